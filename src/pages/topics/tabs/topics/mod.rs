//! The Topics tab: a card for each topic, and the convergence charts.

mod charts;
mod topic_card;

use app_state::pace::Pace;
use app_state::selection::{DisplaySettings, PAGE, WORD_STYLE, WordStyle};
use charts::{render_likelihood_card, render_perplexity_card, render_topic_size_card};
use protocol::topics::TOPICS_PER_PAGE;
use topic_card::TopicCard;
use yew::prelude::*;

use crate::components::Form;
use crate::components::word_cloud::UpdateMode;
use crate::pages::form::use_form;
use crate::pages::topics::baseline::use_baseline_trace;
use crate::pages::topics::hooks::{use_is_running, use_settings, use_snapshot};

#[component]
pub fn TopicsTab() -> Html {
    let snapshot = use_snapshot();
    let settings = use_settings();
    let is_running = use_is_running();
    let baseline = use_baseline_trace();
    let form = use_form();
    let update_mode = match settings.pace {
        _ if !is_running || snapshot.sweep_count == 0 => UpdateMode::Immediate,
        Pace::Full => UpdateMode::Throttled,
        _ => UpdateMode::Animated,
    };
    let DisplaySettings { word_style, sweep_axis, .. } = settings.display;
    let is_pixel_grid = settings.synthetic_corpus.is_some_and(|config| config.is_bars);
    // The Export menu renders word clouds itself, and converts the other styles from the DOM.
    let figure_name = (is_pixel_grid || word_style == WordStyle::Bars).then_some("All topics");
    html! {
        <div class="topics-tab">
            <div class="topic-grid" data-figure={figure_name}>
                for topic_words in &snapshot.topics {
                    <TopicCard key={topic_words.topic} topic_words={topic_words.clone()}
                        token_fraction={snapshot.topic_fraction(topic_words.topic as usize)}
                        name={snapshot.topic_name(topic_words.topic).map(str::to_owned)}
                        {word_style} {update_mode} {is_pixel_grid} />
                }
            </div>
            <aside aria-label="Convergence">
                <div class="toolbar">
                    {form.render_segmented_control(&WORD_STYLE, word_style)}
                    {render_page_select(settings.display, snapshot.topic_sizes.len(), &form)}
                </div>
                {render_likelihood_card(&snapshot, baseline.as_ref(), sweep_axis, &form)}
                {render_perplexity_card(&snapshot, sweep_axis)}
                {render_topic_size_card(&snapshot)}
            </aside>
        </div>
    }
}

/// `None` if all topics fit on one page.
fn render_page_select(display: DisplaySettings, topic_count: usize, form: &Form) -> Option<Html> {
    let build_option = |(page_index, first): (usize, usize)| {
        let last = topic_count.min(first + TOPICS_PER_PAGE - 1);
        ((page_index + 1).to_string(), format!("{first} to {last}"))
    };
    let options: Vec<_> =
        (1..=topic_count).step_by(TOPICS_PER_PAGE).enumerate().map(build_option).collect();
    let page_number = display.page_index(topic_count as u32) + 1;
    (options.len() > 1)
        .then(|| form.render_select_with_options(&PAGE, &page_number.to_string(), options))
}
