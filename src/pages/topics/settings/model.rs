//! The fields for K, the priors and the chain.

use app_state::Event;
use app_state::settings::TopicsSettings;
use app_state::settings::model::{
    ALPHA, AVERAGE_FROM, BETA, BURN_IN, CONVERGE, HOLDOUT, INITIALIZATION, K, LEARN, LearningMode,
    SWEEPS,
};
use app_state::url_state::{Choice, SEED};
use protocol::topics::ModelSettings;
use yew::prelude::*;

use crate::components::{Form, Icon};
use crate::hooks::use_dispatch;

struct Preset {
    label: &'static str,
    hint: &'static str,
    parameters: &'static [(&'static str, &'static str)],
}

const PRESETS: [Preset; 2] = [
    Preset {
        label: "K = 6, α = 5, β = 2",
        hint: "Strong priors for a large corpus. They blur one as small as the sonnets.",
        parameters: &[(K.name, "6"), (ALPHA.name, "5"), (BETA.name, "2"), (LEARN.name, "off")],
    },
    Preset {
        label: "α = 50/K, β = 0.01",
        hint: "A common choice in the literature.",
        parameters: &[(ALPHA.name, "50/K"), (BETA.name, "0.01"), (LEARN.name, "off")],
    },
];

pub(super) fn render_model_fields(settings: &TopicsSettings, form: &Form) -> Html {
    let model = &settings.run_config.model;
    // The reducer generates a seed for a URL that has none.
    html! {
        <>
            <fieldset>
                <legend>{"Topics and priors"}</legend>
                {render_topic_count_field(model, form)}
                {render_prior_fields(model, form)}
                if model.variant.kind.capabilities().has_configurable_topic_count {
                    {for PRESETS.iter().map(|preset| render_preset_button(preset, form))}
                }
            </fieldset>
            <fieldset>
                <legend>{"Chain"}</legend>
                {form.render_text_field(&SWEEPS, &settings.target_sweep)}
                {form.render_checkbox(&CONVERGE, settings.stop_on_convergence)}
                {form.render_text_field(&HOLDOUT, &model.holdout.map_or(0.0, |holdout| holdout.fraction))}
                {render_average_field(model, form)}
                {form.render_select(&INITIALIZATION, model.initialization)}
                {form.render_text_field(&SEED, &model.seed)}
                <NewSeedButton />
            </fieldset>
        </>
    }
}

/// `None` if the model determines K.
pub fn render_topic_count_field(model: &ModelSettings, form: &Form) -> Option<Html> {
    let is_configurable = model.variant.kind.capabilities().has_configurable_topic_count;
    is_configurable.then(|| form.render_text_field(&K, &model.topic_count))
}

pub fn render_prior_fields(model: &ModelSettings, form: &Form) -> Html {
    // The URL's text keeps a spelling such as `50/K`.
    let alpha =
        form.url_state.get(ALPHA.name).map_or_else(|| model.alpha.to_string(), str::to_owned);
    html! {
        <>
            {form.render_text_field(&ALPHA, &alpha)}
            {form.render_text_field(&BETA, &model.beta)}
            if model.variant.kind.capabilities().learns_priors {
                {form.render_select(&LEARN, LearningMode::from_model(model))}
            } else {
                <small>{format!("In {} the priors stay fixed.", model.variant.kind.label())}</small>
            }
            if model.variant.kind.capabilities().uses_labels {
                <small>{"The labels decide K."}</small>
            }
            if let Some(learning) = model.learning {
                if !model.variant.seed_words.is_empty() {
                    <small>{"With seed words, only α is learned."}</small>
                }
                {form.render_text_field(&BURN_IN, &learning.burn_in)}
            }
        </>
    }
}

pub fn render_average_field(model: &ModelSettings, form: &Form) -> Html {
    let text = model.average_from.map_or_default(|sweep| sweep.to_string());
    form.render_text_field(&AVERAGE_FROM, &text)
}

fn render_preset_button(preset: &Preset, form: &Form) -> Html {
    let parameters = preset.parameters.iter();
    let url = parameters.fold(form.url_state.clone(), |url, (name, value)| url.with(name, value));
    html! {
        <div class="field">
            <button onclick={form.create_url_edit_handler(url)}>{"Preset: "}{preset.label}</button>
            <small>{preset.hint}</small>
        </div>
    }
}

#[component]
fn NewSeedButton() -> Html {
    let dispatch = use_dispatch();
    let onclick = dispatch.callback(|_| Event::GenerateSeed);
    html! { <button {onclick}>{Icon::Dice.to_html()}{"New seed"}</button> }
}
