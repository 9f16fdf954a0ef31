//! Infers the topics of a new document under the current model.

use app_state::numbers::{format_count, format_count_with_noun, format_percent};
use app_state::topics::TopicsEvent;
use gloo::events::EventListenerPhase;
use protocol::topics::Snapshot;
use protocol::topics::evaluation::{InferTopics, InferenceResult};
use web_sys::{DataTransfer, FileList, HtmlElement};
use yew::prelude::*;

use super::layout::render_section;
use crate::components::{
    ColoredText, Icon, create_file_input_handler, read_input_value, render_mixture_bar,
    render_topic_tag,
};
use crate::hooks::{use_dispatch, use_selector};
use crate::pages::topics::hooks::{FAST_REFRESH_MS, use_chain_query, use_snapshot};
use crate::pages::topics::widgets::{render_caption, render_card, render_placeholder};
use crate::services::file_drop::{list_files, listen_to_file_drag};

#[component]
pub fn InferenceSection() -> Html {
    let snapshot = use_snapshot();
    let dispatch = use_dispatch();
    let on_files = use_text_import();
    let file_input = use_node_ref();
    let text = use_selector(|state| AttrValue::from(state.topics.inference_text.clone()));
    let prefix = &text[..text.floor_char_boundary(InferTopics::MAX_TEXT_BYTES)];
    let query = use_chain_query(InferTopics(prefix.to_owned()), FAST_REFRESH_MS);
    let oninput = dispatch
        .callback(|event: InputEvent| TopicsEvent::SetInferenceText(read_input_value(&event)));
    let onchange = create_file_input_handler(on_files);
    let open_file_dialog = {
        let file_input = file_input.clone();
        move |_| file_input.cast::<HtmlElement>().iter().for_each(HtmlElement::click)
    };
    let controls = html! {
        <>
            <h2>{"Try the model on new text"}</h2>
            <textarea data-testid="new-text" aria-label="New text" dir="auto" value={text.clone()} {oninput}
                placeholder="Type or paste a document, or drop a file on this page. The model stays as it is." />
            <input ref={file_input} data-testid="new-text-file" type="file" hidden=true {onchange} />
            <button onclick={open_file_dialog}>{Icon::Open.to_html()}{"Choose a file"}</button>
            if prefix.len() < text.len() {
                <small>{format!("Only the first {} kB are used.", InferTopics::MAX_TEXT_BYTES / 1000)}</small>
            }
        </>
    };
    let render_empty_card =
        |text| render_card("", "Its topics", Html::default(), render_placeholder(text));
    let result = query.as_ref().and_then(|query| query.response.as_ref().ok());
    let results = match result.filter(|result| result.token_count > 0) {
        None => render_empty_card("The text’s topics appear here as you type."),
        Some(result) if result.known_token_count == 0 => {
            render_empty_card("The model knows none of these words.")
        }
        Some(result) => render_inference_result(result, &snapshot),
    };
    render_section("tune-inference", controls, results)
}

/// Returns a callback that imports files as the new document. While the component is
/// mounted, dropped files go to that callback instead of replacing the corpus.
#[hook]
fn use_text_import() -> Callback<FileList> {
    let dispatch = use_dispatch();
    let on_files = use_callback(dispatch, |files: FileList, dispatch| {
        dispatch.send(TopicsEvent::ImportInferenceText(list_files(&files)));
    });
    use_effect_with(on_files.clone(), |on_files| {
        let on_drop = on_files.filter_reform(|transfer: DataTransfer| transfer.files());
        let on_drop = Callback::from(move |transfer| on_drop.emit(transfer).unwrap_or_default());
        let listeners =
            [("dragover", Callback::noop()), ("drop", on_drop)].map(|(event, callback)| {
                listen_to_file_drag(event, EventListenerPhase::Capture, callback)
            });
        move || drop(listeners)
    });
    on_files
}

fn render_inference_result(result: &InferenceResult, snapshot: &Snapshot) -> Html {
    const MIN_LISTED_FRACTION: f64 = 0.03;
    let InferenceResult { passage, mixture, token_count, known_token_count } = result;
    let listed_topics = mixture
        .components()
        .enumerate()
        .filter(|(rank, (_, fraction))| *rank == 0 || *fraction >= MIN_LISTED_FRACTION);
    let proportions = html! {
        <>
            {render_mixture_bar(mixture, snapshot)}
            <ul class="tune-proportions" data-testid="new-text-topics">
                for (_, (topic, fraction)) in listed_topics {
                    <li>{render_topic_tag(snapshot, topic)}<strong>{format_percent(fraction)}</strong></li>
                }
            </ul>
        </>
    };
    let mut caption = format!(
        "The model knows {} of {}",
        format_count(*known_token_count),
        format_count_with_noun(*token_count, "token")
    );
    if passage.words().count() < *token_count as usize {
        caption += "; the first are shown";
    }
    let colored_text = html! {
        <div class="tune-passage" tabindex="0" role="group" aria-label="The text in colour">
            <ColoredText passage={passage.clone()} />
        </div>
    };
    let title = if snapshot.capabilities.uses_labels { "Its label scores" } else { "Its topics" };
    html! {
        <>
            {render_card("", title, Html::default(), proportions)}
            {render_card("", "Each word’s likeliest topic", render_caption(&caption), colored_text)}
        </>
    }
}
