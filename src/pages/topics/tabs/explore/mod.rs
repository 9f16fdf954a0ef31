//! The Explore tab: the selected topic's position on the map, its words and its passages.

mod map_card;
mod map_layout;
mod ranked_words;
mod topic_map;

use app_state::numbers::format_percent;
use app_state::topics::TopicsEvent;
use map_card::MapCard;
use protocol::topics::MAX_TOPIC_NAME_LENGTH;
use protocol::topics::explore::FindDocuments;
use ranked_words::RankedWordsCard;
use yew::prelude::*;

use crate::components::{format_color_class, read_input_value};
use crate::hooks::use_dispatch;
use crate::pages::topics::hooks::use_snapshot;
use crate::pages::topics::navigation::use_selected_topic;
use crate::pages::topics::widgets::{PassageList, TopicSelect};

#[component]
pub fn ExploreTab() -> Html {
    let snapshot = use_snapshot();
    let topic = use_selected_topic().unwrap_or(0);
    let initial_name = snapshot.topic_name(topic).unwrap_or_default().to_owned();
    let request = FindDocuments { topic: Some(topic), ..FindDocuments::default() };
    html! {
        <div class={classes!("pane", format_color_class(topic))}>
            <div class="toolbar">
                <TopicSelect />
                <TopicNameField key={topic} {topic} {initial_name} />
                <span class="muted">{format_percent(snapshot.topic_fraction(topic as usize))}{" of tokens"}</span>
            </div>
            <div class="explore-tab">
                <MapCard {topic} />
                <RankedWordsCard {topic} />
                <div class="contents"><PassageList key={topic} {request} /></div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TopicNameFieldProps {
    topic: u32,
    /// Read once, on mount: snapshots lag behind typing.
    initial_name: String,
}

/// Renames the topic on every keystroke, so that leaving the field cannot lose the name.
#[component]
fn TopicNameField(props: &TopicNameFieldProps) -> Html {
    let dispatch = use_dispatch();
    let draft = use_state_eq(|| props.initial_name.clone());
    let oninput = {
        let topic = props.topic;
        let draft = draft.setter();
        move |event: InputEvent| {
            let name = read_input_value(&event);
            draft.set(name.clone());
            dispatch.send(TopicsEvent::RenameTopic { topic, name });
        }
    };
    html! {
        <label class="topic-name-field">
            <span class="muted">{"Name"}</span>
            <input name="topic-name" value={(*draft).clone()} maxlength={MAX_TOPIC_NAME_LENGTH.to_string()}
                placeholder="Give this topic a name" autocomplete="off" {oninput} />
        </label>
    }
}
