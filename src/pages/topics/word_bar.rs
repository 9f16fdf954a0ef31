//! The actions on the selected word: stop it, keep it, pin it to a topic, and undo.

use app_state::settings::pinning::is_pinned;
use app_state::topics::{TopicsEvent, WordEdit, WordSelection};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::hooks::{use_session_selector, use_settings, use_snapshot, use_word_selection};
use crate::components::read_input_value;
use crate::hooks::use_dispatch;

#[component]
pub fn WordBar() -> Html {
    let dispatch = use_dispatch();
    let selection = use_word_selection();
    let accepts_pinned_words =
        use_session_selector(|session| session.run.snapshot().capabilities.accepts_pinned_words);
    let primary_button = use_node_ref();
    use_effect_with(selection.as_ref().map(|selection| selection.word.clone()), {
        let primary_button = primary_button.clone();
        move |_| {
            if let Some(button) = primary_button.cast::<HtmlElement>() {
                let _ = button.focus();
            }
        }
    });
    let Some(selection) = selection else { return Html::default() };
    let (action_label, edit) = match selection.applied_edit() {
        Some(_) => ("Undo", None),
        None if selection.is_removed => ("Keep it", Some(WordEdit::Keep)),
        None => ("Make it a stop word", Some(WordEdit::Stop)),
    };
    let on_action =
        dispatch.callback(move |_| edit.map_or(TopicsEvent::UndoWordEdit, TopicsEvent::EditWord));
    let on_close = dispatch.callback(|_| TopicsEvent::DeselectWord);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.prevent_default();
            dispatch.send(TopicsEvent::DeselectWord);
        }
    };
    html! {
        <div class="word-bar" data-testid="word-bar" {onkeydown}>
            <span role="status">
                <strong>{"“"}{&selection.word}{"”"}</strong>{describe_word_status(&selection)}
            </span>
            <button ref={primary_button} class="primary" onclick={on_action}>{action_label}</button>
            if accepts_pinned_words && edit == Some(WordEdit::Stop) {
                <PinControls word={selection.word.clone()} topic={selection.topic} />
            }
            <button class="borderless" onclick={on_close}>{"Close"}</button>
        </div>
    }
}

/// The predicate of a sentence whose subject is the word.
fn describe_word_status(selection: &WordSelection) -> String {
    match selection.applied_edit() {
        Some(WordEdit::Stop) => " is now a stop word.".to_owned(),
        Some(WordEdit::Keep) => " is now kept.".to_owned(),
        Some(WordEdit::Pin(topic)) => format!(" is now pinned to topic {}.", topic + 1),
        Some(WordEdit::Unpin) => " is no longer pinned.".to_owned(),
        None if selection.is_removed => " is removed.".to_owned(),
        None => String::new(),
    }
}

#[derive(PartialEq, Properties)]
struct PinControlsProps {
    word: String,
    /// The topic in whose card the word was clicked.
    topic: Option<u32>,
}

/// A button that unpins `word` or pins it to `topic`, and a menu of all topics.
#[component]
fn PinControls(PinControlsProps { word, topic }: &PinControlsProps) -> Html {
    let dispatch = use_dispatch();
    let settings = use_settings();
    let snapshot = use_snapshot();
    let button = if is_pinned(&settings.run_config, word) {
        Some(("Unpin it".to_owned(), WordEdit::Unpin))
    } else {
        topic.map(|topic| (format!("Pin it to topic {}", topic + 1), WordEdit::Pin(topic)))
    };
    let onchange = dispatch.callback(|event: Event| {
        let edit = read_input_value(&event).parse().map_or(WordEdit::Unpin, WordEdit::Pin);
        TopicsEvent::EditWord(edit)
    });
    let prompt = if button.is_some() { "Another topic…" } else { "Pin it to a topic…" };
    html! {
        <>
            if let Some((label, edit)) = button {
                <button data-testid="pin" onclick={dispatch.callback(move |_| TopicsEvent::EditWord(edit))}>{label}</button>
            }
            <select data-testid="pin-to" aria-label="Pin it to a topic" {onchange}>
                <option value="" selected=true hidden=true>{prompt}</option>
                for topic in 0..snapshot.topic_sizes.len() as u32 {
                    <option value={topic.to_string()}>{snapshot.topic_label(topic)}</option>
                }
            </select>
        </>
    }
}
