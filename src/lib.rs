//! The Gibbs Lab page: views and browser effects. `app_state` holds the state and its rules, and
//! workers do the sampling.

mod app;
pub mod browser;
pub mod components;
pub mod hooks;
mod pages;
pub mod plot;
pub mod services;

use gloo::utils::document;

/// Replaces the loading notice of `index.html` with the app.
pub fn start_app() {
    let root = document().get_element_by_id("app").expect("index.html has an element with id app");
    root.set_text_content(None);
    yew::set_custom_panic_hook(Box::new(report_panic));
    let props = app::AppProps { store: services::store::Store::new() };
    yew::Renderer::<app::App>::with_root_and_props(root, props).render();
    services::service_worker::schedule_registration();
}

/// Nothing can be rendered after a panic, so `index.html` reserves an element for this notice.
fn report_panic(panic: &std::panic::PanicHookInfo) {
    gloo::console::error!(panic.to_string());
    if let Some(notice) = document().get_element_by_id("crashed") {
        let _ = notice.set_attribute("role", "alert");
        notice
            .set_text_content(Some("Gibbs Lab has hit an internal error. Please reload the page."));
    }
}
