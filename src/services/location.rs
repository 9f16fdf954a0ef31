//! The address bar.

use app_state::url_state::UrlState;
use gloo::utils::window;
use wasm_bindgen::JsValue;

pub fn read_url() -> UrlState {
    UrlState::parse(&window().location().hash().unwrap_or_default())
}

/// Replaces the current history entry, so that Back does not restart a run.
pub fn write_url(url: &UrlState) {
    if let Ok(history) = window().history() {
        // Browsers reject very frequent calls, as in a drag. The next call writes the whole URL.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url.to_string()));
    }
}
