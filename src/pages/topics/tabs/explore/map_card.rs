//! The topic map, with the selected topic's neighbors and quality scores.

use app_state::numbers::{format_fixed, format_percent};
use app_state::selection::Navigation;
use protocol::topics::Snapshot;
use protocol::topics::explore::{GetTopicMap, TopicMap};
use yew::prelude::*;

use super::topic_map::{TopicMapView, iter_neighbors};
use crate::components::render_topic_tag;
use crate::pages::topics::hooks::{SLOW_REFRESH_MS, use_chain_query, use_snapshot};
use crate::pages::topics::navigation::{Navigator, use_navigator};
use crate::pages::topics::widgets::{read_response, render_caption, render_card};

#[derive(PartialEq, Properties)]
pub struct MapCardProps {
    pub topic: u32,
}

#[component]
pub fn MapCard(&MapCardProps { topic }: &MapCardProps) -> Html {
    let snapshot = use_snapshot();
    let navigator = use_navigator();
    let query = use_chain_query(GetTopicMap(topic), SLOW_REFRESH_MS);
    let body = match read_response(&query) {
        Ok((&GetTopicMap(selected_topic), map)) => html! {
            <>
                <TopicMapView map={map.clone()} {selected_topic} />
                {render_related_topics(map, &snapshot, &navigator)}
                {render_scores(map)}
            </>
        },
        Err(placeholder) => placeholder,
    };
    render_card("map-card", "Map", render_caption("Near is alike; large is common"), body)
}

fn render_related_topics(map: &TopicMap, snapshot: &Snapshot, navigator: &Navigator) -> Html {
    let render_neighbor = |(topic, similarity): (u32, f64)| {
        let onclick = navigator.create_click_handler(Navigation::default().with_topic(topic));
        html! {
            <button class="borderless" {onclick}>
                {render_topic_tag(snapshot, topic)}<small>{format_percent(similarity)}</small>
            </button>
        }
    };
    html! {
        <div class="related-topics" role="group" aria-label="Related topics">
            <h3>{"Related topics"}<small title="One minus the Jensen–Shannon divergence, in bits">{"similarity"}</small></h3>
            {for iter_neighbors(map).map(render_neighbor)}
        </div>
    }
}

fn render_scores(map: &TopicMap) -> Html {
    let render_score = |name: &'static str, value: Option<String>, description: &'static str| {
        let value = value.unwrap_or_else(|| "none".to_owned());
        html! { <p>{name}{" "}<strong>{value}</strong><br /><small>{description}</small></p> }
    };
    let coherence = map.coherence.map(|coherence| format_fixed(coherence, 3));
    html! {
        <footer class="topic-scores">
            {render_score("Coherence", coherence, "Its words co-occur (−1 to 1)")}
            {render_score("Exclusivity", map.exclusivity.map(format_percent), "Its words are its own")}
        </footer>
    }
}
