//! The runs in the browser's storage, each with Resume and Delete.

use std::rc::Rc;

use app_state::autosave::{PreviousRun, StoredRun, StoredRunEntry};
use app_state::numbers::{format_bytes, format_count_with_noun};
use app_state::topics::{Input, StorageEvent, TopicsEvent};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::components::Icon;
use crate::hooks::{Dispatch, use_dispatch, use_selector, use_size};

/// How long the notice about a previous run is displayed, if the store has that run.
const NOTICE_TIMEOUT_MS: u32 = 15_000;

#[component]
pub fn StoredRuns() -> Html {
    let dispatch = use_dispatch();
    let entries = use_selector(|state| state.topics.stored_runs.clone());
    let container = use_node_ref();
    // Inside a popover, the container has a size only while the popover is open.
    let is_visible = use_size(&container).is_some();
    use_effect_with((is_visible, dispatch.clone()), |(is_visible, dispatch)| {
        if *is_visible {
            dispatch.send(StorageEvent::ListRuns);
        }
    });
    html! {
        <section class="stored-runs" ref={container}>
            if is_visible && !entries.is_empty() {
                <h2>{"Stored in this browser"}</h2>
                <small>{"Each run holds its text, settings, topic names and chain."}</small>
                <ul>
                    for entry in entries.iter() {
                        <li data-testid="stored-run">{render_entry(entry, &dispatch)}</li>
                    }
                </ul>
            }
        </section>
    }
}

/// Offers to resume a run that a reload, a restart or new input has replaced.
#[component]
pub fn PreviousRunNotice() -> Html {
    let dispatch = use_dispatch();
    let previous_run = use_selector(|state| state.topics.previous_run.clone());
    let on_dismiss = dispatch.callback(|()| StorageEvent::DismissPreviousRun);
    let stored_id = previous_run
        .as_ref()
        .filter(|previous| previous.is_stored)
        .map(|previous| previous.run.record.id.clone());
    use_effect_with(stored_id, {
        let on_dismiss = on_dismiss.clone();
        move |stored_id| {
            let timer = stored_id
                .is_some()
                .then(|| Timeout::new(NOTICE_TIMEOUT_MS, move || on_dismiss.emit(())));
            move || drop(timer)
        }
    });
    let Some(PreviousRun { run, is_stored }) = previous_run else { return Html::default() };
    let prefix = if is_stored { "Kept under Open: " } else { "Kept only until you close this: " };
    html! {
        <div class="previous-run" role="status" data-testid="earlier-run">
            {render_run(&run, prefix, &dispatch)}
            <button class="borderless" aria-label="Dismiss" onclick={on_dismiss.reform(drop)}>
                {Icon::Close.to_html()}
            </button>
        </div>
    }
}

fn render_entry(entry: &StoredRunEntry, dispatch: &Dispatch) -> Html {
    match entry {
        StoredRunEntry::Readable(run) => render_run(run, "", dispatch),
        StoredRunEntry::Unreadable { id, name } => html! {
            <>
                <p>
                    <strong>{name.as_deref().unwrap_or("Unnamed run")}</strong>
                    <small>{"This stored run can’t be read: it is damaged, or from a newer Gibbs Lab."}</small>
                </p>
                {render_delete_button(id.clone(), dispatch)}
            </>
        },
    }
}

fn render_run(run: &StoredRun, prefix: &'static str, dispatch: &Dispatch) -> Html {
    let record = &run.record;
    let saved_at = js_sys::Date::new(&record.saved_at.into());
    let details = [
        format_count_with_noun(record.topic_count, "topic"),
        format_count_with_noun(record.sweep_count, "sweep"),
        format_bytes(run.byte_count() as f64),
        saved_at.to_locale_string("default", &JsValue::UNDEFINED).into(),
    ];
    let input = Input::Stored(Rc::new(run.clone()));
    html! {
        <>
            <p>{prefix}<strong>{&record.name}</strong><small>{details.join(" · ")}</small></p>
            <button onclick={dispatch.callback(move |_| TopicsEvent::OpenInput(input.clone()))}>{"Resume"}</button>
            {render_delete_button(record.id.clone(), dispatch)}
        </>
    }
}

fn render_delete_button(id: String, dispatch: &Dispatch) -> Html {
    let onclick = dispatch.callback(move |_| StorageEvent::DeleteRun { id: id.clone() });
    html! { <button {onclick}>{"Delete"}</button> }
}
