//! Pagination of a long list, so that only the visible items are requested and rendered.

use app_state::numbers::format_count;
use yew::prelude::*;

/// Renders "‹ Documents 21–40 of 154 ›" for the page whose first item has the index `offset`.
/// `on_offset_change` receives the offset of another page. Renders nothing for a single page.
pub fn render_pager(
    item_label: &str,
    offset: u32,
    page_size: u32,
    item_count: u32,
    on_offset_change: &Callback<u32>,
) -> Html {
    if item_count <= page_size {
        return Html::default();
    }
    let last_offset = (item_count - 1) / page_size * page_size;
    let render_button = |symbol: &'static str, name: &str, target_offset: u32| {
        let label = format!("{item_label}: {name}");
        let onclick = on_offset_change.reform(move |_| target_offset);
        // With `disabled`, the button would lose keyboard focus on reaching the first or last page.
        html! {
            <button class="borderless" aria-label={label.clone()} title={label}
                aria-disabled={(target_offset == offset).to_string()} {onclick}>{symbol}</button>
        }
    };
    let mut range = format_count(offset + 1);
    if page_size > 1 {
        range = format!("{range}–{}", format_count(item_count.min(offset + page_size)));
    }
    let has_end_buttons = item_count > 4 * page_size;
    html! {
        <div class="pager" role="group" aria-label={item_label.to_owned()}>
            {has_end_buttons.then(|| render_button("«", "first", 0))}
            {render_button("‹", "previous", offset.saturating_sub(page_size))}
            <span>{format!("{item_label} {range} of {}", format_count(item_count))}</span>
            {render_button("›", "next", last_offset.min(offset + page_size))}
            {has_end_buttons.then(|| render_button("»", "last", last_offset))}
        </div>
    }
}
