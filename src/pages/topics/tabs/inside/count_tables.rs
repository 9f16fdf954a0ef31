//! The topic assignments and the three count tables, as heat maps.

use app_state::numbers::format_count;
use app_state::selection::WITH_PRIORS;
use protocol::topics::Snapshot;
use protocol::topics::inspection::{CountTableWindow, DocumentRow, GetCountTables};
use yew::prelude::*;

use crate::components::{render_pager, render_topic_badge, render_topic_tag};
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{
    FAST_REFRESH_MS, use_chain_query, use_corpus_size, use_settings, use_snapshot,
};
use crate::pages::topics::navigation::use_topic_count;
use crate::pages::topics::widgets::{
    find_scale_maximum, read_response, render_card, render_heat_cell,
};

/// The card titles as HTML: without the priors, then with them.
const DOCUMENT_TOPIC_TITLES: [&str; 2] = [
    "<span><b>n<sub>dk</sub></b> Document × topic (A without α)</span>",
    "<span><b>A = n<sub>dk</sub> + α</b> Document × topic</span>",
];
const TOPIC_WORD_TITLES: [&str; 2] = [
    "<span><b>n<sub>kw</sub></b> Topic × word, and <b>n<sub>k</sub></b> its totals (B and BSUM without β)</span>",
    "<span><b>B = n<sub>kw</sub> + β</b> Topic × word, and <b>BSUM = n<sub>k</sub> + Vβ</b> its totals</span>",
];

const ASSIGNMENT_INTENSITY: f64 = 0.3;

#[component]
pub fn CountTables() -> Html {
    let snapshot = use_snapshot();
    let settings = use_settings();
    let topic_count = use_topic_count();
    let document_count = use_corpus_size().document_count;
    let form = use_form();
    // The first page is the one that has the selected document.
    let offsets = use_state_eq(|| {
        let selected = settings.selection.document.filter(|&document| document < document_count);
        let document = selected.unwrap_or(0);
        let first_document = document - document % GetCountTables::MAX_DOCUMENTS;
        GetCountTables { first_document, ..GetCountTables::default() }
    });
    let with_priors = settings.inside.with_priors;
    let query = use_chain_query(GetCountTables { with_priors, ..*offsets }, FAST_REFRESH_MS);
    let (request, window) = match read_response(&query) {
        Ok(response) => response,
        Err(placeholder) => return placeholder,
    };
    let create_page_handler = |set_offset: fn(&mut GetCountTables, u32)| {
        let offsets = offsets.clone();
        Callback::from(move |offset| {
            let mut request = *offsets;
            set_offset(&mut request, offset);
            offsets.set(request);
        })
    };
    let on_document_page = create_page_handler(|request, offset| {
        request.first_document = offset;
        request.first_token = 0;
    });
    let on_token_page = create_page_handler(|request, offset| request.first_token = offset);
    let on_topic_page = create_page_handler(|request, offset| request.first_topic = offset);
    let on_word_page = create_page_handler(|request, offset| request.first_word = offset);
    let render_title = |titles: [&'static str; 2]| {
        Html::from_html_unchecked(titles[usize::from(request.with_priors)].into())
    };
    html! {
        <div class="count-tables">
            {render_card(
                "assignments",
                html! { <span><b>{"Z"}</b>{" Each token’s topic"}</span> },
                render_pager("Tokens", request.first_token, GetCountTables::MAX_TOKENS, window.max_document_length, &on_token_page),
                render_assignments(request, window),
            )}
            {render_card(
                "document-topic-counts",
                render_title(DOCUMENT_TOPIC_TITLES),
                render_pager("Documents", request.first_document, GetCountTables::MAX_DOCUMENTS, window.document_count, &on_document_page),
                render_document_topic_counts(request, window),
            )}
            {render_card(
                "topic-word-counts",
                render_title(TOPIC_WORD_TITLES),
                html! {
                    <div class="toolbar">
                        {form.render_checkbox(&WITH_PRIORS, with_priors)}
                        {render_pager("Topics", request.first_topic, GetCountTables::MAX_TOPICS, topic_count, &on_topic_page)}
                        {render_pager("Words", request.first_word, GetCountTables::MAX_WORDS, window.vocabulary_size, &on_word_page)}
                    </div>
                },
                render_topic_word_counts(request, window, &snapshot),
            )}
        </div>
    }
}

/// Each item of `rows` is a row's header and its cells.
fn render_heat_table(
    label: &'static str,
    corner_header: &'static str,
    column_headers: impl Iterator<Item = Html>,
    rows: impl Iterator<Item = (Html, Html)>,
) -> Html {
    html! {
        <div class="scrollable" tabindex="0" role="group" aria-label={label}>
            <table class="heat-table" data-figure={label}>
                <thead><tr>
                    <th scope="col">{corner_header}</th>
                    for header in column_headers { <th scope="col">{header}</th> }
                </tr></thead>
                <tbody>for (header, cells) in rows { <tr><th scope="row">{header}</th>{cells}</tr> }</tbody>
            </table>
        </div>
    }
}

/// Document names often share a long prefix, so the header is the number, with the name as tooltip.
fn render_document_header(document: u32, row: &DocumentRow) -> Html {
    html! { <span title={row.name.clone()}>{"Doc "}{document + 1}</span> }
}

/// Displays up to three decimals if `count` is below 1, and otherwise up to two.
fn render_count_cell(topic: u32, count: f64, max_count: f64) -> Html {
    let step: u32 = if count < 1.0 { 1 } else { 10 };
    let thousandths = (count * 1000.0 / f64::from(step)).round() as u64 * u64::from(step);
    let text = format!("{}.{:03}", format_count(thousandths / 1000), thousandths % 1000);
    let text = text.trim_end_matches('0').trim_end_matches('.');
    render_heat_cell(topic, count / max_count, text.into(), None)
}

fn render_assignments(request: &GetCountTables, window: &CountTableWindow) -> Html {
    let render_cell = |(word, &topic): (&String, &u32)| {
        let content = html! { <span title={word.clone()}><b>{topic + 1}</b>{" "}{word}</span> };
        render_heat_cell(topic, ASSIGNMENT_INTENSITY, content, None)
    };
    let rows = (request.first_document..).zip(&window.documents).map(|(document, row)| {
        let cells = row.words.iter().zip(&row.topics).map(render_cell);
        (render_document_header(document, row), cells.collect())
    });
    let headers =
        (1..=GetCountTables::MAX_TOKENS).map(|number| Html::from(request.first_token + number));
    render_heat_table("Each token’s topic", "Token", headers, rows)
}

fn render_document_topic_counts(request: &GetCountTables, window: &CountTableWindow) -> Html {
    let max_count =
        find_scale_maximum(window.documents.iter().flat_map(|row| row.counts.iter().copied()));
    let rows = (request.first_document..).zip(&window.documents).map(|(document, row)| {
        let cells = (request.first_topic..)
            .zip(&row.counts)
            .map(|(topic, &count)| render_count_cell(topic, count, max_count));
        (render_document_header(document, row), cells.collect())
    });
    let headers = (request.first_topic..).take(window.topic_totals.len()).map(render_topic_badge);
    render_heat_table("Counts by document and topic", "Topic", headers, rows)
}

fn render_topic_word_counts(
    request: &GetCountTables,
    window: &CountTableWindow,
    snapshot: &Snapshot,
) -> Html {
    let max_count = find_scale_maximum(window.topic_word.iter().copied());
    let max_total = find_scale_maximum(window.topic_totals.iter().copied());
    let topics = window.topic_word.chunks(window.words.len().max(1)).zip(&window.topic_totals);
    let rows = (request.first_topic..).zip(topics).map(|(topic, (counts, &total))| {
        let cells = counts.iter().map(|&count| render_count_cell(topic, count, max_count));
        let total_cell = render_count_cell(topic, total, max_total);
        (render_topic_tag(snapshot, topic), cells.chain([total_cell]).collect())
    });
    let word_headers =
        window.words.iter().map(|word| html! { <span title={word.clone()}>{word}</span> });
    let total_header = Html::from(if request.with_priors { "BSUM" } else { "All words" });
    let headers = word_headers.chain([total_header]);
    render_heat_table("Counts by topic and word", "Word, by frequency", headers, rows)
}
