//! Grid search: held-out perplexity for every combination of K, α and β.

mod charts;
mod fields;
mod heat_map;
mod recommendation;

use app_state::tuning::grid::GridPlan;
use protocol::Blob;
use yew::prelude::*;

use super::job_controls::JobControls;
use super::layout::render_section;
use crate::components::Icon;
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{use_session_selector, use_settings};
use crate::services::downloads::download_blob;

#[component]
pub fn GridSection() -> Html {
    let settings = use_settings();
    let form = use_form();
    let finished_trials =
        use_session_selector(|session| session.data.tuning.finished_trials().clone());
    let model = &settings.run_config.model;
    let plan = GridPlan::new(&settings);
    let results = use_memo((plan.clone(), finished_trials), |(plan, finished_trials)| {
        plan.collect_results(finished_trials)
    });
    let download_csv = {
        let plan = plan.clone();
        let results = results.clone();
        move |_| download_blob("tuning.csv", Blob::from_bytes(plan.format_csv(&results).into()))
    };
    let trial_count = results.cells.len() * plan.settings.seed_count;
    let controls = html! {
        <>
            {fields::render_grid_fields(&plan, model, &form)}
            <JobControls label="Run the grid" pending_trials={results.pending_trials.clone()} {trial_count} />
            <button data-testid="export-tuning" disabled={results.test_set().is_none()} onclick={download_csv}>
                {Icon::Download.to_html()}{"Results as CSV"}
            </button>
        </>
    };
    let varies_topic_count = plan.settings.topic_counts.len() > 1;
    let varies_priors = plan.settings.alphas.len() * plan.settings.betas.len() > 1;
    let charts = html! {
        <>
            {recommendation::render_recommendation(&plan, &results, &form)}
            if varies_priors || !varies_topic_count {
                {charts::render_alpha_chart(&plan, &results)}
                {heat_map::render_heat_map(&plan, &results, model, &form)}
            }
            if varies_topic_count { {charts::render_topic_count_charts(&plan, &results)} }
        </>
    };
    render_section("tune-grid", controls, charts)
}
