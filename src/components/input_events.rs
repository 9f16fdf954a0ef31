//! Reads values from the events of form elements.

use js_sys::Reflect;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

/// Returns the value of the `input`, `textarea` or `select` element that is the event's target.
pub fn read_input_value(event: &Event) -> String {
    let value = event.target().and_then(|field| Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// Creates the `change` handler of a file input. It clears the input afterwards, because otherwise
/// choosing the same file again would fire no event.
pub fn create_file_input_handler(on_files: Callback<FileList>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            on_files.emit(files);
        }
        input.set_value("");
    })
}
