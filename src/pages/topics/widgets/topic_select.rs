//! A drop-down list that selects a topic.

use app_state::selection::{Navigation, TOPIC};
use yew::prelude::*;

use crate::components::SelectField;
use crate::pages::topics::hooks::use_snapshot;
use crate::pages::topics::navigation::{use_navigator, use_selected_topic};

#[derive(PartialEq, Properties)]
pub struct TopicSelectProps {
    #[prop_or(TOPIC.label)]
    pub label: &'static str,
    #[prop_or(TOPIC.hint)]
    pub hint: &'static str,
    /// The label of an option that selects no topic. Without it, topic 0 is the default.
    #[prop_or_default]
    pub empty_label: Option<&'static str>,
}

#[component]
pub fn TopicSelect(&TopicSelectProps { label, hint, empty_label }: &TopicSelectProps) -> Html {
    let snapshot = use_snapshot();
    let selected_topic = use_selected_topic().or(empty_label.is_none().then_some(0));
    let navigator = use_navigator();
    let format_value = |topic: u32| (topic + 1).to_string();
    let value = selected_topic.map_or_default(format_value);
    let empty_option = empty_label.map(|label| (String::new(), label.to_owned()));
    let topic_options = (0..snapshot.topic_sizes.len() as u32)
        .map(|topic| (format_value(topic), snapshot.topic_label(topic)));
    let options: Vec<_> = empty_option.into_iter().chain(topic_options).collect();
    let on_select = navigator.create_callback(|value: String| match (TOPIC.parse)(&value) {
        Ok(topic) => Navigation::default().with_topic(topic),
        Err(_) => Navigation::default().without_topic(),
    });
    html! { <SelectField name={TOPIC.name} {label} {hint} {value} {options} {on_select} /> }
}
