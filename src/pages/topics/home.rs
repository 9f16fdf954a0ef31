//! The Topics page without a run.

use std::rc::Rc;

use app_state::numbers::{format_compact, format_count_with_noun};
use app_state::settings::TopicsSettings;
use app_state::url_state::Choice;
use yew::prelude::*;

use super::input_picker::InputPicker;
use super::settings::SettingsPanel;
use super::stored_runs::StoredRuns;
use crate::pages::form::use_form;

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    /// The last input was rejected. This expands the settings, which may be the cause.
    pub has_failed: bool,
}

#[component]
pub fn Home(HomeProps { has_failed }: &HomeProps) -> Html {
    let form = use_form();
    html! {
        <div class="home">
            <h1>{"Drop in some text, and watch its topics emerge."}</h1>
            <InputPicker />
            <StoredRuns />
            if let Ok(settings) = TopicsSettings::from_url(&form.url_state) {
                <details class="home-settings" open={*has_failed}>
                    <summary>{summarize_settings(&settings)}</summary>
                    <SettingsPanel settings={Rc::new(settings)} />
                </details>
            }
        </div>
    }
}

/// The main settings that the next input will be modeled with.
fn summarize_settings(settings: &TopicsSettings) -> String {
    let model = &settings.run_config.model;
    let kind = model.variant.kind;
    let topics = if kind.capabilities().has_configurable_topic_count {
        format_count_with_noun(model.topic_count, "topic")
    } else {
        kind.label().to_owned()
    };
    format!(
        "Settings: {topics}, α = {}, β = {}, {}",
        format_compact(model.alpha),
        format_compact(model.beta),
        format_count_with_noun(settings.target_sweep, "sweep"),
    )
}
