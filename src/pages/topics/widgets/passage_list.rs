//! A paginated list of documents, each with its most relevant passage.

use app_state::numbers::{format_count_with_noun, format_percent};
use app_state::selection::{Navigation, Tab};
use protocol::topics::Snapshot;
use protocol::topics::explore::{DocumentPage, Excerpt, FindDocuments};
use yew::prelude::*;

use super::card::{read_response, render_card, render_placeholder};
use crate::components::{ColoredText, render_mixture_bar, render_pager};
use crate::pages::topics::hooks::{SLOW_REFRESH_MS, use_chain_query, use_snapshot};
use crate::pages::topics::navigation::{Navigator, use_navigator};

/// A `topic_filter` that matches no topic, so that no token is colored.
const NO_TOPIC: u32 = u32::MAX;

#[derive(PartialEq, Properties)]
pub struct PassageListProps {
    /// The request for the first page.
    pub request: FindDocuments,
    /// The document to mark as current.
    #[prop_or_default]
    pub current_document: Option<u32>,
    /// Renders the list's next sibling, given the `(document, position)` of its first passage.
    #[prop_or_default]
    pub render_detail: Option<Callback<Option<(u32, u32)>, Html>>,
}

#[component]
pub fn PassageList(props: &PassageListProps) -> Html {
    let snapshot = use_snapshot();
    let navigator = use_navigator();
    // The pager's offset applies only while the rest of the request is unchanged.
    let paged_request = use_state_eq(FindDocuments::default);
    let is_same_search = FindDocuments { offset: 0, ..(*paged_request).clone() } == props.request;
    let request = if is_same_search { &*paged_request } else { &props.request };
    let query = use_chain_query(request.clone(), SLOW_REFRESH_MS);
    let (request, page) = match read_response(&query) {
        Ok(response) => response,
        Err(placeholder) => {
            return render_card("passages", "Documents", Html::default(), placeholder);
        }
    };
    let on_page = {
        let request = request.clone();
        Callback::from(move |offset| paged_request.set(FindDocuments { offset, ..request.clone() }))
    };
    let title = format_list_title(request, page);
    let body = if page.total_count == 0 {
        render_placeholder("No document matches.")
    } else {
        // A new key resets the scroll position.
        let key = format!("{} {title}", request.offset);
        let items = page.excerpts.iter().map(|excerpt| {
            let is_current = props.current_document == Some(excerpt.document);
            render_passage(excerpt, request, is_current, &snapshot, &navigator)
        });
        html! {
            <div class="contents">
                <ol {key} class="scrollable" data-testid="passages" data-total={page.total_count.to_string()}>
                    {for items}
                </ol>
            </div>
        }
    };
    let page_size = FindDocuments::PAGE_SIZE;
    let pager = render_pager("Documents", request.offset, page_size, page.total_count, &on_page);
    let first_token = page.excerpts.first().map(|first| (first.document, first.first_position));
    html! {
        <>
            {render_card("passages", title, pager, body)}
            {props.render_detail.as_ref().map(|render_detail| render_detail.emit(first_token))}
        </>
    }
}

fn format_list_title(request: &FindDocuments, page: &DocumentPage) -> String {
    let subject = match request.topic {
        Some(topic) => format!("Richest in topic {}", topic + 1),
        None => format_count_with_noun(page.total_count, "document"),
    };
    match &page.group {
        Some(group) => format!("{subject}, {group}"),
        None => subject,
    }
}

/// Opens `excerpt` in the Documents tab, with the group and topic of `request`.
fn build_document_navigation(excerpt: &Excerpt, request: &FindDocuments) -> Navigation {
    let mut navigation = Navigation::from_tab(Tab::Documents).without_group();
    if let Some(group) = &request.group {
        navigation = navigation.with_group(&group.column, group.index);
    }
    if let Some(topic) = request.topic {
        navigation = navigation.with_topic(topic);
    }
    navigation.with_token(excerpt.document, excerpt.first_position)
}

fn render_passage(
    excerpt: &Excerpt,
    request: &FindDocuments,
    is_current: bool,
    snapshot: &Snapshot,
    navigator: &Navigator,
) -> Html {
    let end_position = excerpt.first_position + excerpt.passage.words().count() as u32;
    let class = classes!(
        (excerpt.first_position > 0).then_some("truncated-start"),
        (end_position < excerpt.token_count).then_some("truncated-end"),
    );
    let onclick = navigator.create_click_handler(build_document_navigation(excerpt, request));
    html! {
        <li {class} aria-current={is_current.then_some("true")}>
            <header>
                <button class="link" title={excerpt.name.clone()} {onclick}>
                    <bdi>{format_document_name(excerpt)}</bdi>
                </button>
                <strong>{excerpt.topic_fraction.map(format_percent)}</strong>
                if !excerpt.mixture.topics.is_empty() { {render_mixture_bar(&excerpt.mixture, snapshot)} }
            </header>
            <ColoredText passage={excerpt.passage.clone()} topic_filter={request.topic.unwrap_or(NO_TOPIC)} />
        </li>
    }
}

/// The document's name, or its number if the name is empty.
pub fn format_document_name(excerpt: &Excerpt) -> String {
    if excerpt.name.is_empty() {
        format!("Document {}", excerpt.document + 1)
    } else {
        excerpt.name.clone()
    }
}
