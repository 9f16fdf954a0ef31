//! The top bar of presentation mode, and its keyboard shortcuts.

use app_state::Event;
use app_state::presentation::{
    build_slide_url, find_slide_title, read_slide_number, without_presentation,
};
use app_state::url_state::UrlState;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::hooks::{use_dispatch, use_selector};

/// Elements that consume every key.
const TEXT_INPUT_SELECTOR: &str = "input:not([type=range], [type=checkbox]), textarea";

/// Elements that Space activates.
const SPACE_CONTROL_SELECTOR: &str = "button, summary, select, [type=checkbox]";

#[component]
pub fn LectureBar() -> Html {
    let url = use_selector(|state| state.url.clone());
    let dispatch = use_dispatch();
    use_effect_with((), |()| {
        let _ = document_element().set_attribute("data-presenting", "");
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), "keydown", options, |event| {
            handle_shortcut(event.unchecked_ref());
        });
        move || {
            drop(listener);
            let _ = document_element().remove_attribute("data-presenting");
        }
    });
    let render_button = |test_id: &'static str,
                         key: &'static str,
                         label: &'static str,
                         target: Option<UrlState>| {
        let key_label = if key == "escape" { "Esc".to_owned() } else { key.to_uppercase() };
        // The button must not take the focus, or Space would activate it instead of playback.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        let onclick = target.map(|url| dispatch.callback(move |_| Event::Navigated(url.clone())));
        html! {
            <button class="borderless" data-testid={test_id} data-key={key} disabled={onclick.is_none()} {onmousedown} {onclick}>
                <kbd>{key_label}</kbd>{label}
            </button>
        }
    };
    let number = read_slide_number(&url);
    let title = match find_slide_title(number) {
        Some(title) => format!("{number}. {title}"),
        None => "Gibbs Lab".to_owned(),
    };
    html! {
        <header class="top-bar lecture-bar">
            <span class="brand">{title}</span>
            <span class="shortcuts wide-only">
                <kbd>{"Space"}</kbd>{"play"}<kbd>{"S"}</kbd>{"step"}<kbd>{"R"}</kbd>{"restart"}
            </span>
            {render_button("previous-slide", "p", "previous", build_slide_url(number.saturating_sub(1)))}
            {render_button("next-slide", "n", "next", build_slide_url(number + 1))}
            {render_button("stop-presenting", "escape", "leave", Some(without_presentation(&url)))}
        </header>
    }
}

/// Clicks the last button whose `data-key` is the shortcut, so that a tab's own button takes
/// precedence over the playback controls.
fn handle_shortcut(event: &KeyboardEvent) {
    let Some(key) = read_shortcut(event) else { return };
    event.prevent_default();
    if let Ok(buttons) = document().query_selector_all(&format!("[data-key={key}]"))
        && let Some(button) = buttons.length().checked_sub(1).and_then(|last| buttons.get(last))
    {
        button.unchecked_ref::<HtmlElement>().click();
    }
}

/// The `data-key` value for `event`. `None` if it is no shortcut, or its target consumes the key.
fn read_shortcut(event: &KeyboardEvent) -> Option<&'static str> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_inside = |selector| target.closest(selector).is_ok_and(|ancestor| ancestor.is_some());
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if event.default_prevented() || has_modifier || is_inside(TEXT_INPUT_SELECTOR) {
        return None;
    }
    match event.key().to_lowercase().as_str() {
        " " if !is_inside(SPACE_CONTROL_SELECTOR) => Some("space"),
        "n" | "pagedown" => Some("n"),
        "p" | "pageup" => Some("p"),
        "s" => Some("s"),
        "r" => Some("r"),
        "escape" => Some("escape"),
        _ => None,
    }
}
