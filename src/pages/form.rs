//! Connects form fields to the application state.

use app_state::Event;
use yew::prelude::*;

use crate::components::Form;
use crate::hooks::{use_dispatch, use_selector};

/// The current URL, with a callback that dispatches [`Event::UrlEdited`].
#[hook]
pub fn use_form() -> Form {
    let url_state = use_selector(|state| state.url.clone());
    let dispatch = use_dispatch();
    let on_change = use_callback(dispatch, |url, dispatch| dispatch.send(Event::UrlEdited(url)));
    Form { url_state, on_change }
}
