//! One topic: its title, its fraction of the tokens, and its top words.

use app_state::numbers::format_percent;
use app_state::selection::{Navigation, Tab, WordStyle};
use app_state::topics::TopicsEvent;
use protocol::topics::TopicWords;
use yew::prelude::*;

use crate::components::word_cloud::{UpdateMode, WordCloud};
use crate::components::{format_color_class, render_topic_badge};
use crate::hooks::use_dispatch;
use crate::pages::topics::navigation::use_navigator;
use crate::pages::topics::widgets::{render_bar, render_pixel_grid, render_placeholder};

const MAX_BAR_COUNT: usize = 10;

#[derive(PartialEq, Properties)]
pub struct TopicCardProps {
    pub topic_words: TopicWords,
    /// The fraction of all tokens that are assigned to the topic.
    pub token_fraction: f64,
    pub name: Option<String>,
    pub word_style: WordStyle,
    pub update_mode: UpdateMode,
    /// The words are the pixels of the bars example, whose grid replaces the cloud.
    pub is_pixel_grid: bool,
}

#[component]
pub fn TopicCard(props: &TopicCardProps) -> Html {
    let TopicWords { topic, words, weights } = &props.topic_words;
    let topic = *topic;
    let on_open =
        use_navigator().create_click_handler(Navigation::from_tab(Tab::Explore).with_topic(topic));
    let dispatch = use_dispatch();
    // Memoized, so that the cloud's properties change only when its words do.
    let on_word_click = use_callback((dispatch, topic), |word, (dispatch, topic)| {
        dispatch.send(TopicsEvent::SelectWord { word, is_removed: false, topic: Some(*topic) });
    });
    html! {
        <article class={classes!("card", "topic", format_color_class(topic))} data-testid="topic">
            <header>
                <h2>
                    <button class="link" title="Its words, passages and neighbours" onclick={on_open}>
                        if let Some(name) = &props.name {
                            {render_topic_badge(topic)}{" "}{name}
                        } else {
                            <span class="swatch" aria-hidden="true" />{"Topic "}{topic + 1}
                        }
                    </button>
                </h2>
                <span class="muted">{format_percent(props.token_fraction)}{" of tokens"}</span>
            </header>
            if words.is_empty() {
                {render_placeholder("No word has this topic now.")}
            } else if props.word_style == WordStyle::Bars {
                {render_word_bars(&props.topic_words, &on_word_click)}
            } else if props.is_pixel_grid {
                {render_pixel_grid(words, weights.iter().copied().map(f64::from), Some(&on_word_click))}
            } else {
                <WordCloud words={words.clone()} weights={weights.clone()}
                    update_mode={props.update_mode} {on_word_click} />
            }
        </article>
    }
}

fn render_word_bars(topic_words: &TopicWords, on_word_click: &Callback<String>) -> Html {
    let TopicWords { words, weights, .. } = topic_words;
    let render_row = |(word, &weight): (&String, &f32)| {
        let clicked_word = word.clone();
        let onclick = on_word_click.reform(move |_| clicked_word.clone());
        html! {
            <li>
                <span class="term" data-testid="word" title={word.clone()} {onclick}>{word}</span>
                {render_bar("", (weight / weights[0]).into())}
                <span class="muted">{format_percent(weight.into())}</span>
            </li>
        }
    };
    let rows = words.iter().zip(weights).take(MAX_BAR_COUNT).map(render_row);
    html! { <ol class="bar-list">{for rows}</ol> }
}
