//! A document's original text, with each token in its topic's color.

use app_state::numbers::format_percent;
use app_state::selection::Navigation;
use protocol::topics::Snapshot;
use protocol::topics::explore::{Excerpt, ReadDocument};
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::components::{ColoredText, render_mixture_bar, render_pager, render_topic_tag};
use crate::pages::topics::hooks::{use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::navigation::use_navigator;
use crate::pages::topics::widgets::{
    format_document_name, read_response, render_card, use_scroll_to_token,
};

const REFRESH_MS: u32 = 250;
const MAX_FILTER_TOPICS: usize = 6;

/// The smallest θ for which a topic other than the largest gets a filter button.
const MIN_FILTER_FRACTION: f64 = 0.03;

/// Must match the breakpoint below which `.documents-tab` has one column.
const SINGLE_COLUMN_MEDIA_QUERY: &str = "(width < 60rem)";

#[derive(PartialEq, Properties)]
pub struct DocumentViewerProps {
    pub request: ReadDocument,
}

#[component]
pub fn DocumentViewer(DocumentViewerProps { request }: &DocumentViewerProps) -> Html {
    let snapshot = use_snapshot();
    let selected_document = use_settings().selection.document;
    let navigator = use_navigator();
    let requested_filter = use_state_eq(|| None::<u32>);
    let query = use_chain_query(request.clone(), REFRESH_MS);
    let response = read_response(&query);
    let token = response.as_ref().ok().map(|(request, _)| (request.document, request.position));
    let text_container = use_scroll_to_token(token);
    let selected_token = token.filter(|(document, _)| selected_document == Some(*document));
    use_effect_with((text_container.clone(), selected_token), |(text_container, token)| {
        if token.is_some() {
            scroll_card_into_view(text_container);
        }
    });
    let excerpt = match response {
        Ok((_, excerpt)) => excerpt,
        Err(placeholder) => {
            return render_card("document-viewer", "Document", Html::default(), placeholder);
        }
    };
    let Excerpt { document, first_position, token_count, .. } = *excerpt;
    let on_page = navigator
        .create_callback(move |position| Navigation::default().with_token(document, position));
    let on_explain = navigator
        .create_click_handler(Navigation::new_stepper().with_token(document, first_position));
    let is_modeled = !excerpt.mixture.topics.is_empty();
    let topic_filter = requested_filter
        .filter(|&filter| iter_main_topics(excerpt).any(|(topic, _)| topic == filter));
    let stepper_link = html! {
        if is_modeled { <button class="link" onclick={on_explain}>{"Why these topics?"}</button> }
    };
    let body = html! {
        <>
            <small>{&excerpt.metadata}</small>
            if is_modeled {
                {render_mixture_bar(&excerpt.mixture, &snapshot)}
                {render_topic_filter(excerpt, topic_filter, &requested_filter.setter(), &snapshot)}
            } else {
                <p class="muted">{"This document has no topics: it is held out, or cleaning left none of its words."}</p>
            }
            <div ref={text_container} class="scrollable" tabindex="0" role="group" aria-label="Text" data-testid="document">
                <ColoredText passage={excerpt.passage.clone()} {topic_filter} />
            </div>
            {render_pager("Words", first_position, ReadDocument::PAGE_TOKEN_COUNT, token_count, &on_page)}
        </>
    };
    render_card("document-viewer", format_document_name(excerpt), stepper_link, body)
}

/// In the single-column layout, the viewer is below the list and may be outside the viewport.
fn scroll_card_into_view(text_container: &NodeRef) {
    if browser::matches_media(SINGLE_COLUMN_MEDIA_QUERY)
        && let Some(card) = text_container.cast::<Element>().and_then(|text| text.parent_element())
    {
        card.scroll_into_view();
    }
}

/// The topics that get a filter button, with their θ, in descending order.
fn iter_main_topics(excerpt: &Excerpt) -> impl Iterator<Item = (u32, f64)> {
    let components = excerpt.mixture.components().take(MAX_FILTER_TOPICS).enumerate();
    components
        .filter(|(rank, (_, fraction))| *rank == 0 || *fraction >= MIN_FILTER_FRACTION)
        .map(|(_, component)| component)
}

/// Toggle buttons, each of which restricts the coloring to one topic.
fn render_topic_filter(
    excerpt: &Excerpt,
    topic_filter: Option<u32>,
    setter: &UseStateSetter<Option<u32>>,
    snapshot: &Snapshot,
) -> Html {
    let render_button = |(topic, fraction): (u32, f64)| {
        let is_pressed = topic_filter == Some(topic);
        let setter = setter.clone();
        let onclick = move |_| setter.set((!is_pressed).then_some(topic));
        html! {
            <button aria-pressed={is_pressed.to_string()} {onclick}>
                {render_topic_tag(snapshot, topic)}<strong>{format_percent(fraction)}</strong>
            </button>
        }
    };
    html! {
        <div class="topic-filter" role="group" aria-label="Show one topic’s words">
            {for iter_main_topics(excerpt).map(render_button)}
        </div>
    }
}
