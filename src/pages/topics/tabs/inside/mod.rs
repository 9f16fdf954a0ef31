//! The Inside a sweep tab: the sampler's computation, demonstrated on the current chain.

mod conditional;
mod count_tables;
mod ground_truth;
mod narration;
mod simplex;
mod stage;
mod stepper;

use app_state::selection::{INSIDE_SECTION, InsideSection};
use yew::prelude::*;

use crate::pages::form::use_form;
use crate::pages::topics::hooks::use_settings;
use crate::pages::topics::models::describe_derivation_difference;

#[component]
pub fn InsideTab() -> Html {
    let settings = use_settings();
    let form = use_form();
    let section = settings.inside.section;
    let content = match section {
        InsideSection::Step => html! { <stepper::Stepper /> },
        InsideSection::Tables => html! { <count_tables::CountTables /> },
        InsideSection::Model => {
            let difference = describe_derivation_difference(settings.run_config.model.variant.kind);
            Html::from_html_unchecked([difference, include_str!("model.html")].concat().into())
        }
        InsideSection::Prior => html! { <simplex::SimplexSection /> },
        InsideSection::GroundTruth => html! { <ground_truth::GroundTruthSection /> },
    };
    html! {
        <div class="pane inside">
            <div class="toolbar">
                <nav class="subtabs" aria-label="Parts">{form.render_segmented_control(&INSIDE_SECTION, section)}</nav>
                <p class="muted">{describe_section(section)}</p>
            </div>
            {content}
        </div>
    }
}

fn describe_section(section: InsideSection) -> &'static str {
    match section {
        InsideSection::Step => {
            "A sweep does this once for every word. These steps change the live chain."
        }
        InsideSection::Tables => {
            "All that the sampler remembers: each word’s topic, and three tallies of them."
        }
        InsideSection::Model => {
            "How LDA says that text is made, and how that gives the sampler its formula."
        }
        InsideSection::Prior => {
            "Before it reads a word, α tells the model what mixtures to expect."
        }
        InsideSection::GroundTruth => {
            "The text was made from known topics. The sampler sees only its words."
        }
    }
}
