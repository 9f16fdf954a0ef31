//! The fields that define the grid.

use app_state::numbers::{format_count_with_noun, format_percent};
use app_state::settings::tuning::{
    GRID_ALPHAS, GRID_BETAS, GRID_HOLDOUT, GRID_LEARNS_PRIORS, GRID_SEED_COUNT, GRID_SWEEPS,
    GRID_TOPIC_COUNTS, MAX_WORKER_COUNT,
};
use app_state::tuning::grid::GridPlan;
use app_state::tuning::scope::GridScope;
use protocol::topics::ModelSettings;
use strum::VariantArray;
use yew::prelude::*;

use crate::components::Form;

pub fn render_grid_fields(plan: &GridPlan, model: &ModelSettings, form: &Form) -> Html {
    let capabilities = model.variant.kind.capabilities();
    let settings = &plan.settings;
    let format_values =
        |values: &[f64]| values.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
    html! {
        <>
            <h2>{"Which K, α and β?"}</h2>
            <p>
                {"Each combination is tested on "}{format_percent(plan.holdout_fraction())}
                {" of the documents, and trained on the rest."}
            </p>
            if capabilities.has_configurable_topic_count { {render_scope_buttons(model, form)} }
            <div class="tune-lists">
                if capabilities.has_configurable_topic_count {
                    {form.render_text_field(&GRID_TOPIC_COUNTS, &format_values(&settings.topic_counts))}
                }
                {form.render_text_field(&GRID_ALPHAS, &format_values(&settings.alphas))}
                {form.render_text_field(&GRID_BETAS, &format_values(&settings.betas))}
            </div>
            <details>
                <summary>
                    {format_count_with_noun(settings.seed_count as u64, "seed")}{" and "}
                    {format_count_with_noun(settings.sweep_count, "sweep")}{" each"}
                </summary>
                {form.render_text_field(&GRID_SEED_COUNT, &settings.seed_count)}
                {form.render_text_field(&GRID_SWEEPS, &settings.sweep_count)}
                {form.render_text_field(&GRID_HOLDOUT, &plan.holdout_fraction())}
                {form.render_text_field(&MAX_WORKER_COUNT, &settings.max_worker_count.map_or_default(|count| count.to_string()))}
                if capabilities.learns_priors {
                    {form.render_checkbox(&GRID_LEARNS_PRIORS, settings.learns_priors)}
                }
            </details>
        </>
    }
}

fn render_scope_buttons(model: &ModelSettings, form: &Form) -> Html {
    html! {
        <div class="segmented-control" role="group" aria-label="Search over">
            for scope in GridScope::VARIANTS {
                <button aria-pressed={scope.is_applied(&form.url_state, model).to_string()}
                    onclick={form.create_url_edit_handler(scope.apply_to_url(&form.url_state, model))}>
                    {scope.label()}
                </button>
            }
        </div>
    }
}
