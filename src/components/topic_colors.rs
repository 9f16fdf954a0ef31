//! Elements in a topic's color. Each also displays the topic's number, because colors repeat and
//! not every user can distinguish them.

use app_state::numbers::format_percent;
use protocol::topics::{Mixture, Passage, PassageToken, Snapshot};
use web_sys::Element;
use yew::prelude::*;

use crate::plot::Color;

/// The smallest topic proportion that has a segment in a mixture bar.
const MIN_VISIBLE_FRACTION: f64 = 0.01;
/// The smallest proportion in a mixture bar's accessible label, apart from the first topic's.
const MIN_LABELED_FRACTION: f64 = 0.05;

/// Returns the CSS class that sets `--series` to the color of `topic`.
pub fn format_color_class(topic: u32) -> String {
    format!("series-{}", topic as usize % Color::SERIES_COUNT)
}

/// Renders a topic's number in its color.
pub fn render_topic_badge(topic: u32) -> Html {
    html! { <span class={classes!("badge", format_color_class(topic))}>{topic + 1}</span> }
}

/// Renders a topic's badge, followed by its name or, if it has none, its top words.
pub fn render_topic_tag(snapshot: &Snapshot, topic: u32) -> Html {
    let title = snapshot.topic_title(topic).to_owned();
    html! {
        <span class="topic-tag" title={title.clone()}>{render_topic_badge(topic)}{" "}<span>{title}</span></span>
    }
}

/// Renders a document's topic proportions as a stacked bar.
pub fn render_mixture_bar(mixture: &Mixture, snapshot: &Snapshot) -> Html {
    let visible_components: Vec<_> =
        mixture.components().filter(|&(_, fraction)| fraction >= MIN_VISIBLE_FRACTION).collect();
    let mut segments = Vec::new();
    let mut labels = Vec::new();
    for &(topic, fraction) in &visible_components {
        // Segments are positioned by topic index, so their order is stable as proportions change.
        let preceding = visible_components.iter().filter(|&&(other_topic, _)| other_topic < topic);
        let start = preceding.map(|&(_, fraction)| fraction).sum();
        let title = format!("{}: {}", snapshot.topic_label(topic), format_percent(fraction));
        segments.push(render_bar_segment(topic, start, fraction, &title));
        if fraction >= MIN_LABELED_FRACTION || labels.is_empty() {
            labels.push(title);
        }
    }
    let label = if labels.is_empty() { "No topic has 1%".to_owned() } else { labels.join("; ") };
    html! { <div class="mixture" role="img" aria-label={label}>{for segments}</div> }
}

/// Renders one topic's segment of a stacked bar, from `start` to `start + fraction` of its width.
pub fn render_bar_segment(topic: u32, start: f64, fraction: f64, title: &str) -> Html {
    let style = format!("left:{:.2}%;width:{:.2}%", 100.0 * start, 100.0 * fraction);
    html! {
        <span class={format_color_class(topic)} {style} title={title.to_owned()}><span>{topic + 1}</span></span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ColoredTextProps {
    pub passage: Passage,
    /// If set, only the tokens of this topic are colored.
    #[prop_or_default]
    pub topic_filter: Option<u32>,
    /// The position of a token to highlight, and the topic that overrides its color.
    #[prop_or_default]
    pub current_token: Option<(u32, Option<u32>)>,
    /// Receives the position of a clicked token.
    #[prop_or_default]
    pub on_token_click: Option<Callback<u32>>,
}

/// The original text of a passage, with each token in the color of its assigned topic.
#[component]
pub fn ColoredText(props: &ColoredTextProps) -> Html {
    let text = &props.passage.text;
    let mut nodes = Vec::new();
    let mut offset = 0;
    for token in props.passage.words().filter(|token| token.topic.is_some() || token.is_match) {
        nodes.push(Html::from(&text[offset..token.span.start]));
        nodes.push(render_token(&token, props));
        offset = token.span.end;
    }
    nodes.push(Html::from(&text[offset..]));
    // One delegated handler serves all tokens, because a passage may have thousands.
    let onclick = props.on_token_click.clone().map(|on_token_click| {
        move |event: MouseEvent| {
            let position = event.target_unchecked_into::<Element>().get_attribute("data-position");
            if let Some(position) = position.and_then(|position| position.parse().ok()) {
                on_token_click.emit(position);
            }
        }
    });
    let class = classes!(
        "token-text",
        props.topic_filter.map(|_| "single-topic"),
        props.on_token_click.as_ref().map(|_| "clickable")
    );
    html! { <p {class} dir="auto" {onclick}>{for nodes}</p> }
}

fn render_token(token: &PassageToken, props: &ColoredTextProps) -> Html {
    let current_token = props.current_token.filter(|&(position, _)| position == token.position);
    let topic = current_token.map_or(token.topic.map(u32::from), |(_, topic)| topic);
    let topic = topic.filter(|&topic| props.topic_filter.is_none_or(|filter| filter == topic));
    let class = classes!(
        topic.map(format_color_class),
        current_token.map(|_| "current"),
        token.is_match.then_some("search-match")
    );
    html! {
        <span {class} data-topic={topic.map(|topic| (topic + 1).to_string())}
            data-position={token.position.to_string()}>{&props.passage.text[token.span.clone()]}</span>
    }
}
