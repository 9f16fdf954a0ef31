//! The vocabulary as a searchable, sortable table.

use app_state::numbers::format_count;
use app_state::topics::TopicsEvent;
use protocol::topics::Snapshot;
use protocol::topics::words::{ListWords, VocabularyEntry, WordOrder};
use yew::prelude::*;

use crate::components::{read_input_value, render_pager, render_topic_badge};
use crate::hooks::{Dispatch, use_dispatch};
use crate::pages::topics::hooks::{use_snapshot, use_vocabulary_query};
use crate::pages::topics::navigation::use_topic_count;
use crate::pages::topics::widgets::read_response;

const MAX_CELL_TOPICS: usize = 3;
const MAX_TOOLTIP_TOPICS: usize = 30;

/// The table's current request, and the setter that replaces it.
struct RequestEditor {
    request: ListWords,
    setter: UseStateSetter<ListWords>,
}

impl RequestEditor {
    /// A callback that returns to the first page and then applies `edit_request`.
    fn create_callback<I>(
        &self,
        edit_request: impl Fn(&mut ListWords, I) + 'static,
    ) -> Callback<I> {
        let first_page = ListWords { offset: 0, ..self.request.clone() };
        let setter = self.setter.clone();
        Callback::from(move |input| {
            let mut request = first_page.clone();
            edit_request(&mut request, input);
            setter.set(request);
        })
    }
}

#[component]
pub fn VocabularyCard() -> Html {
    let snapshot = use_snapshot();
    let topic_count = use_topic_count();
    let dispatch = use_dispatch();
    let stored_request = use_state_eq(ListWords::default);
    // K may have decreased since the sort topic was chosen.
    let is_order_stale =
        matches!(stored_request.order, WordOrder::Topic(topic) if topic >= topic_count);
    let order = if is_order_stale { WordOrder::Count } else { stored_request.order };
    let request = ListWords { order, ..(*stored_request).clone() };
    use_effect_with(is_order_stale, {
        let request = request.clone();
        let setter = stored_request.setter();
        move |_| setter.set(request)
    });
    let query = use_vocabulary_query(request.clone());
    let Ok((_, page)) = read_response(&query) else { return Html::default() };

    let editor = RequestEditor { request, setter: stored_request.setter() };
    let on_search = editor
        .create_callback(|request, event: InputEvent| request.search = read_input_value(&event));
    let on_toggle_removed = editor.create_callback(|request, _| request.removed ^= true);
    let on_sort_by_topic = editor.create_callback(|request, event: Event| {
        request.order = read_input_value(&event).parse().map_or(WordOrder::Count, WordOrder::Topic);
        request.reversed = false;
    });
    let on_page = editor.create_callback(|request, offset| request.offset = offset);
    let rows = page.entries.iter().map(|entry| render_word_row(entry, order, &snapshot, &dispatch));
    let hint =
        if page.total_count == 0 { "No word matches." } else { "Click a word to stop or keep it." };
    html! {
        <section class="card vocabulary" data-testid="vocabulary">
            <header>
                <h2>{"Vocabulary"}</h2>
                <input type="search" placeholder="Search" aria-label="Search the vocabulary" oninput={on_search} />
                <label><input type="checkbox" onchange={on_toggle_removed} />{"Removed"}</label>
            </header>
            <table>
                <thead><tr>
                    {render_sort_header("Word", WordOrder::Word, &editor)}
                    {render_sort_header("Count", WordOrder::Count, &editor)}
                    {render_sort_header("Docs", WordOrder::Documents, &editor)}
                    <th>
                        <select aria-label="Sort by a topic" onchange={on_sort_by_topic}>
                            <option selected={!matches!(order, WordOrder::Topic(_))}>{"By topic"}</option>
                            for topic in 0..topic_count {
                                <option value={topic.to_string()}>{format!("Most in topic {}", topic + 1)}</option>
                            }
                        </select>
                    </th>
                </tr></thead>
                <tbody>{for rows}</tbody>
            </table>
            <footer>
                <span class="muted">{hint}</span>
                {render_pager("Words", page.offset, ListWords::PAGE_SIZE, page.total_count, &on_page)}
            </footer>
        </section>
    }
}

/// A column header that sorts by `order`, or reverses the sort if that is the current order.
fn render_sort_header(label: &'static str, order: WordOrder, editor: &RequestEditor) -> Html {
    let is_current = editor.request.order == order;
    // By default, words are ascending and counts are descending.
    let is_ascending = editor.request.reversed != (order == WordOrder::Word);
    let direction = if is_ascending { "ascending" } else { "descending" };
    let onclick = editor.create_callback(move |request, _| {
        request.order = order;
        request.reversed = is_current && !request.reversed;
    });
    html! {
        <th aria-sort={is_current.then_some(direction)}>
            <button class="borderless" {onclick}>{label}</button>
        </th>
    }
}

fn render_word_row(
    entry: &VocabularyEntry,
    order: WordOrder,
    snapshot: &Snapshot,
    dispatch: &Dispatch,
) -> Html {
    let topic_counts: &[[u32; 2]] = entry.topic_counts.as_chunks().0;
    let tooltip: String = topic_counts
        .iter()
        .take(MAX_TOOLTIP_TOPICS)
        .map(|&[topic, count]| {
            format!("{}: {}\n", snapshot.topic_label(topic), format_count(count))
        })
        .collect();
    // The sort topic comes first, so that its count is always visible.
    let mut visible_counts = topic_counts.to_vec();
    visible_counts.sort_by_key(|&[topic, _]| order != WordOrder::Topic(topic));
    visible_counts.truncate(MAX_CELL_TOPICS);
    let hidden_topic_count = topic_counts.len() - visible_counts.len();
    let is_removed = !entry.removal_reason.is_empty();
    let word = entry.word.clone();
    let onclick = dispatch.callback(move |_| TopicsEvent::SelectWord {
        word: word.clone(),
        is_removed,
        topic: None,
    });
    html! {
        <tr>
            <th scope="row">
                <button class="borderless" data-word={if is_removed { "removed" } else { "kept" }} {onclick}>{&entry.word}</button>
            </th>
            <td>{format_count(entry.count)}</td>
            <td>{format_count(entry.document_count)}</td>
            <td title={tooltip}>
                <span class="muted">{&entry.removal_reason}</span>
                for [topic, count] in visible_counts {
                    <span class="topic-count">{render_topic_badge(topic)}{" "}{format_count(count)}</span>
                }
                if hidden_topic_count > 0 {
                    <span class="muted">{format!("+{hidden_topic_count}")}</span>
                }
            </td>
        </tr>
    }
}
