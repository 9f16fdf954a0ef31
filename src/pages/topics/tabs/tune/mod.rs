//! The Tune tab: model selection, and diagnostics of the chain and its topics.

mod convergence;
mod grid;
mod inference;
mod job_controls;
mod layout;
mod priors;
mod quality;

use app_state::settings::tuning::{SECTION, TuningSection};
use yew::prelude::*;

use crate::pages::form::use_form;
use crate::pages::topics::hooks::use_settings;

#[component]
pub fn TuneTab() -> Html {
    let section = use_settings().tuning.section;
    let form = use_form();
    let content = match section {
        TuningSection::Grid => html! { <grid::GridSection /> },
        TuningSection::Convergence => html! { <convergence::ConvergenceSection /> },
        TuningSection::Priors => html! { <priors::PriorsSection /> },
        TuningSection::Quality => html! { <quality::QualitySection /> },
        TuningSection::Inference => html! { <inference::InferenceSection /> },
    };
    html! {
        <div class="tune">
            <nav class="subtabs" aria-label="Tuning">
                {form.render_segmented_control(&SECTION, section)}
            </nav>
            {content}
        </div>
    }
}
