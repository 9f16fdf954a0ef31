//! The sources of input: dropping, choosing, pasting, and the examples.

use app_state::settings::example::Example;
use app_state::topics::{Input, TopicsEvent};
use app_state::url_state::Choice;
use gloo::events::EventListenerPhase;
use gloo::utils::document;
use protocol::Blob;
use protocol::reader::InputFile;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::components::{Icon, create_file_input_handler};
use crate::hooks::{Dispatch, use_dispatch};
use crate::services::file_drop::{collect_dropped_files, list_files, listen_to_file_drag};

const FILE_INPUT_ID: &str = "files";
const DIRECTORY_INPUT_ID: &str = "directory";

/// The hidden file and directory inputs, and the handler for drops on any page.
#[component]
pub fn FileReceiver() -> Html {
    let dispatch = use_dispatch();
    let is_dragging = use_state_eq(|| false);
    use_effect_with(dispatch.clone(), {
        let setter = is_dragging.setter();
        move |dispatch| {
            let on_files = create_files_callback(dispatch.clone());
            let set_dragging = Callback::from(move |is_dragging| setter.set(is_dragging));
            let on_drop = set_dragging.reform(move |transfer| {
                collect_dropped_files(&transfer, on_files.clone());
                false
            });
            let listeners = [
                ("dragover", set_dragging.reform(|_| true)),
                ("dragleave", set_dragging.reform(|_| false)),
                ("drop", on_drop),
            ]
            .map(|(event, callback)| {
                listen_to_file_drag(event, EventListenerPhase::Bubble, callback)
            });
            move || drop(listeners)
        }
    });
    let on_files = create_files_callback(dispatch);
    let onchange = create_file_input_handler(on_files.reform(|list: FileList| list_files(&list)));
    html! {
        <>
            <input id={FILE_INPUT_ID} data-testid="files" type="file" multiple=true hidden=true onchange={onchange.clone()} />
            <input id={DIRECTORY_INPUT_ID} data-testid="folder" type="file" webkitdirectory=true hidden=true {onchange} />
            if *is_dragging {
                <div class="drop-overlay">{"Drop to find the topics"}</div>
            }
        </>
    }
}

#[component]
pub fn InputPicker() -> Html {
    let text_area = use_node_ref();
    let dispatch = use_dispatch();
    let on_paste = create_files_callback(dispatch).reform({
        let text_area = text_area.clone();
        move |_| {
            let text = text_area.cast::<HtmlTextAreaElement>().map_or_default(|area| area.value());
            let contents = Blob::from(web_sys::Blob::from(gloo::file::Blob::new(text.as_str())));
            vec![InputFile { path: "Pasted text".to_owned(), contents }]
        }
    });
    html! {
        <div class="input-sources">
            <div class="drop-zone">
                {Icon::Upload.to_html()}
                <p>{"Drop files or a folder here"}</p>
                <small class="muted">{"Text, PDF, Word, CSV, Excel or JSON, zipped or not"}</small>
                <div class="file-pickers">
                    <button class="primary" onclick={|_| click_element(FILE_INPUT_ID)}>{"Choose files"}</button>
                    <button onclick={|_| click_element(DIRECTORY_INPUT_ID)}>{"Choose a folder"}</button>
                </div>
                <details>
                    <summary>{"or paste text"}</summary>
                    <textarea ref={text_area} rows="5" aria-label="Text to model"
                        placeholder="A document on each line, or in each paragraph" />
                    <button onclick={on_paste}>{"Find its topics"}</button>
                </details>
            </div>
            <ul class="card-list" aria-label="Examples">
                for example in Example::VARIANTS {
                    <li>
                        <a href={example.to_url().to_string()}>
                            <strong>{example.label()}</strong><span>{example.description()}</span>
                        </a>
                    </li>
                }
            </ul>
            <p class="privacy-note">{Icon::Lock.to_html()}{"Your files never leave this computer."}</p>
        </div>
    }
}

/// A callback that opens its files as the new input, unless there are none.
fn create_files_callback(dispatch: Dispatch) -> Callback<Vec<InputFile>> {
    Callback::from(move |files: Vec<InputFile>| {
        if !files.is_empty() {
            dispatch.send(TopicsEvent::OpenInput(Input::Files(files.into())));
        }
    })
}

fn click_element(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.unchecked_ref::<HtmlElement>().click();
    }
}
