//! The Documents tab: a searchable, sortable list, and the selected document.

mod viewer;

use app_state::selection::Navigation;
use protocol::topics::explore::{FindDocuments, ReadDocument};
use viewer::DocumentViewer;
use yew::prelude::*;

use crate::components::{Icon, read_input_value};
use crate::pages::topics::hooks::use_settings;
use crate::pages::topics::navigation::{use_navigator, use_selected_topic};
use crate::pages::topics::widgets::{PassageList, TopicSelect};

#[component]
pub fn DocumentsTab() -> Html {
    let settings = use_settings();
    let topic = use_selected_topic();
    let navigator = use_navigator();
    // The search text may be private, so it is not stored in the URL.
    let search_text = use_state_eq(String::new);
    let selection = &settings.selection;
    let oninput = {
        let search_text = search_text.setter();
        navigator.create_callback(move |event: InputEvent| {
            search_text.set(read_input_value(&event));
            Navigation::default().without_document()
        })
    };
    let render_detail = {
        let query = (*search_text).clone();
        let selected_token = selection.document.map(|document| (document, selection.position));
        Callback::from(move |first_token: Option<(u32, u32)>| {
            selected_token.or(first_token).map_or_default(|(document, position)| {
                let request = ReadDocument { document, position, query: query.clone() };
                html! { <DocumentViewer {request} /> }
            })
        })
    };
    let request =
        FindDocuments { query: (*search_text).clone(), topic, group: selection.group(), offset: 0 };
    html! {
        <div class="pane">
            <div class="toolbar">
                <input type="search" name="search" aria-label="Search" value={(*search_text).clone()} {oninput}
                    placeholder="Search words, names and labels" autocomplete="off" maxlength="200" />
                <TopicSelect label="Sort by" hint="Puts documents with most of a topic first."
                    empty_label={Some("Their own order")} />
                if request.group.is_some() {
                    <button onclick={navigator.create_click_handler(Navigation::default().without_group())}>
                        {Icon::Close.to_html()}{format!("Any {}", selection.column)}
                    </button>
                }
            </div>
            <div class="documents-tab">
                <PassageList {request} current_document={selection.document} {render_detail} />
            </div>
        </div>
    }
}
