//! A topic's words, ranked by relevance at an adjustable λ.

use app_state::numbers::{format_compact, format_count, format_fixed};
use app_state::selection::LAMBDA;
use protocol::topics::explore::{RankWords, RankedWords};
use yew::prelude::*;

use crate::components::Slider;
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{use_chain_query, use_settings};
use crate::pages::topics::widgets::{
    find_scale_maximum, read_response, render_bar, render_card, render_placeholder,
};

const REFRESH_MS: u32 = 400;

#[derive(PartialEq, Properties)]
pub struct RankedWordsCardProps {
    pub topic: u32,
}

#[component]
pub fn RankedWordsCard(&RankedWordsCardProps { topic }: &RankedWordsCardProps) -> Html {
    let lambda = use_settings().lambda;
    let query = use_chain_query(RankWords { topic, lambda }, REFRESH_MS);
    let on_lambda =
        use_form().create_setter(LAMBDA.name).reform(|(lambda, _): (f64, bool)| lambda.to_string());
    let slider = Slider {
        label: LAMBDA.label,
        range: 0.0..=1.0,
        step: 0.05,
        value: lambda,
        value_text: format_fixed(lambda, 2),
    };
    let bars = match read_response(&query) {
        Ok((request, ranked)) => render_word_bars(request, ranked),
        Err(placeholder) => placeholder,
    };
    let body = html! { <>{slider.into_html(&on_lambda)}<small>{LAMBDA.hint}</small>{bars}</> };
    let legend = html! {
        <small class="series-legend"><i /> {"in this topic"} <i class="overall" /> {"in all"}</small>
    };
    render_card("ranked-words", "Words", legend, body)
}

fn render_word_bars(request: &RankWords, ranked: &RankedWords) -> Html {
    if ranked.words.is_empty() {
        return render_placeholder("No word has this topic now.");
    }
    let max_count = find_scale_maximum(ranked.corpus_counts.iter().copied().map(f64::from));
    let render_row = |(index, word): (usize, &String)| {
        let topic_count = ranked.topic_counts[index];
        let corpus_count = ranked.corpus_counts[index];
        html! {
            <li>
                <span data-testid="ranked-word" title={word.clone()}>{word}</span>
                <span class="bar-track">
                    {render_bar("overall", f64::from(corpus_count) / max_count)}
                    {render_bar("", f64::from(topic_count) / max_count)}
                </span>
                <small>{format_count(topic_count)}{" of "}{format_count(corpus_count)}</small>
            </li>
        }
    };
    let figure_name =
        format!("Words of topic {}, at λ = {}", request.topic + 1, format_compact(request.lambda));
    let rows = ranked.words.iter().enumerate().map(render_row);
    html! { <ol class="bar-list" data-figure={figure_name}>{for rows}</ol> }
}
