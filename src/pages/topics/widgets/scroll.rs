//! Keeps a token of a `ColoredText` visible.

use web_sys::Element;
use yew::prelude::*;

/// The number of positions to search: removed tokens have no element.
const MAX_POSITION_SEARCH: u32 = 20;

/// A reference for the scroll container of a `ColoredText`. When `token`, a `(document, position)`
/// pair, changes, the container scrolls to it. The page does not scroll.
#[hook]
pub fn use_scroll_to_token(token: Option<(u32, u32)>) -> NodeRef {
    let container = use_node_ref();
    use_effect_with((container.clone(), token), |(container, token)| {
        if let Some((container, (_, position))) = container.cast().zip(*token) {
            scroll_to_token(&container, position);
        }
    });
    container
}

/// Scrolls to the first token element at or after `position`, or to the top if there is none.
fn scroll_to_token(container: &Element, position: u32) {
    let find_token =
        |position| container.query_selector(&format!("[data-position='{position}']")).ok()?;
    let Some(token) = (position..position + MAX_POSITION_SEARCH).find_map(find_token) else {
        return container.set_scroll_top(0);
    };
    let token_bounds = token.get_bounding_client_rect();
    let viewport = container.get_bounding_client_rect();
    if token_bounds.top() < viewport.top() || token_bounds.bottom() > viewport.bottom() {
        let offset = token_bounds.top() - viewport.top() - viewport.height() / 3.0;
        container.set_scroll_top(container.scroll_top() + offset as i32);
    }
}
