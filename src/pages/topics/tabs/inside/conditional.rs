//! A token's conditional distribution as a table, and the draw from it.

use app_state::numbers::{format_compact, format_count, format_count_with_noun, format_fixed};
use protocol::topics::Snapshot;
use protocol::topics::inspection::{ConditionalTerm, TokenStep};
use protocol::topics::variant::ModelKind;
use yew::prelude::*;

use super::narration::describe_stage;
use super::stage::Stage;
use crate::components::{format_color_class, render_bar_segment, render_topic_tag};
use crate::pages::topics::models::describe_weight_factors;
use crate::pages::topics::widgets::{find_scale_maximum, render_bar};

/// Topics with a lower probability have no segment in the cumulative bar, unless they are drawn.
const MIN_SEGMENT_PROBABILITY: f64 = 0.002;

/// `stage` is `None` for a preview, in which no topic has been drawn.
pub fn render_conditional(
    step: &TokenStep,
    stage: Option<Stage>,
    snapshot: &Snapshot,
    model_kind: ModelKind,
) -> Html {
    let samples_parameters = snapshot.capabilities.samples_parameters;
    let [document_formula, word_formula] = describe_weight_factors(model_kind);
    let max_factors = [0, 1, 2]
        .map(|index| find_scale_maximum(step.terms.iter().map(|term| term.factors[index])));
    let visible_draw = step.drawn.filter(|_| matches!(stage, Some(Stage::Draw | Stage::Add)));
    let render_row = |term: &ConditionalTerm| {
        let is_drawn = visible_draw.is_some_and(|(_, topic)| topic == term.topic);
        let count_change = match stage {
            Some(Stage::Remove) if term.topic == step.previous_topic => Some("−1"),
            Some(Stage::Add) if is_drawn => Some("+1"),
            _ => None,
        };
        let is_selected = is_drawn || count_change.is_some();
        // α_dk is zero for a topic that the document's labels exclude.
        let probability = (term.priors[0] > 0.0).then(|| step.probabilities[term.topic as usize]);
        html! {
            <tr class={classes!(format_color_class(term.topic), is_selected.then_some("selected"))}
                data-topic={(term.topic + 1).to_string()}>
                <th scope="row"><div>
                    {render_topic_tag(snapshot, term.topic)}
                    if let Some(count_change) = count_change { <mark>{count_change}</mark> }
                </div></th>
                {render_factor_cells(term, max_factors, samples_parameters.then_some(step.previous_topic))}
                {render_probability_cell(probability)}
            </tr>
        }
    };
    let render_header = |title: String, formula: &'static str| {
        let formula = Html::from_html_unchecked(formula.into());
        html! { <th scope="col" colspan="2"><span>{title}</span><span class="factor">{formula}</span></th> }
    };
    html! {
        <>
            <p class="description" aria-live={stage.map(|_| "polite")}>{describe_stage(step, stage, samples_parameters)}</p>
            <div class="scrollable" tabindex="0" role="group" aria-label="Each topic’s weight">
                <table>
                    <thead><tr>
                        <th scope="col">{"Topic k"}</th>
                        {render_header("Document likes topic".to_owned(), document_formula)}
                        {render_header(format!("× topic likes “{}”", step.word), word_formula)}
                        <th scope="col">{"= weight"}</th>
                        <th scope="col" class="probability">{"Chance"}</th>
                    </tr></thead>
                    <tbody>{for step.terms.iter().map(render_row)}{render_remainder_row(step)}</tbody>
                </table>
            </div>
            {render_cumulative_bar(step, visible_draw, snapshot)}
        </>
    }
}

/// The document factor and the word factor, each with its counts, and then their product.
///
/// `counted_topic` is set for an uncollapsed sampler. The token then stays in that topic's counts,
/// and the sums are the Dirichlet parameters from which the factors are drawn.
fn render_factor_cells(
    term: &ConditionalTerm,
    max_factors: [f64; 3],
    counted_topic: Option<u32>,
) -> Html {
    let own_count = u32::from(counted_topic == Some(term.topic));
    let [document_sum, word_sum, total_sum] = [0, 1, 2].map(|index| {
        html! {
            <>
                <b>{format_count(term.counts[index] as u32 + own_count)}</b>
                {" + "}{format_compact(term.priors[index])}
            </>
        }
    });
    let [document_factor, word_factor, weight] = [0, 1, 2].map(|index| {
        let value = term.factors[index];
        html! {
            <td class="result"><div class="meter">
                <span class="bar-track">{render_bar("", value / max_factors[index])}</span>
                <span data-value={value.to_string()}>{format_factor(value)}</span>
            </div></td>
        }
    });
    html! {
        <>
            <td class="sum">{document_sum}{counted_topic.map(|_| " ⇝")}</td>
            {document_factor}
            if counted_topic.is_some() {
                <td class="sum">{word_sum}{" of "}{total_sum}{" ⇝"}</td>
            } else {
                <td class="sum">{"("}{word_sum}{") / ("}{total_sum}{")"}</td>
            }
            {word_factor}
            {weight}
        </>
    }
}

/// Three significant digits, without an exponent down to 1e-6, so that a column is easy to compare.
fn format_factor(value: f64) -> String {
    match value {
        1e-6..0.1 => format_fixed(value, (2.0 - value.log10().floor()) as usize),
        _ => format_compact(value),
    }
}

/// `probability` is `None` for a topic that the token cannot take.
fn render_probability_cell(probability: Option<f64>) -> Html {
    let text = match probability {
        None => "ruled out".to_owned(),
        Some(..0.0005) => "<0.1%".to_owned(),
        Some(0.9995..) => ">99.9%".to_owned(),
        Some(probability) => format!("{}%", format_fixed(100.0 * probability, 1)),
    };
    html! { <td class="result probability"><span>{text}</span></td> }
}

/// The total probability of the topics that have no row, if there are any.
fn render_remainder_row(step: &TokenStep) -> Option<Html> {
    let unlisted_count = (step.probabilities.len() - step.terms.len()) as u32;
    let listed_probability: f64 =
        step.terms.iter().map(|term| step.probabilities[term.topic as usize]).sum();
    (unlisted_count > 0).then(|| html! {
        <tr>
            <th scope="row" colspan="6" class="muted">{format_count_with_noun(unlisted_count, "lighter topic")}</th>
            {render_probability_cell(Some(1.0 - listed_probability))}
        </tr>
    })
}

/// The cumulative distribution, with a marker at the uniform variate of `draw`.
fn render_cumulative_bar(step: &TokenStep, draw: Option<(f64, u32)>, snapshot: &Snapshot) -> Html {
    let drawn_topic = draw.map(|(_, topic)| topic);
    let mut segments = Vec::new();
    let mut start = 0.0;
    for (topic, &probability) in (0..).zip(&step.probabilities) {
        if probability >= MIN_SEGMENT_PROBABILITY || drawn_topic == Some(topic) {
            let title = snapshot.topic_label(topic);
            segments.push(render_bar_segment(topic, start, probability, &title));
        }
        start += probability;
    }
    html! {
        <div class="cumulative-bar" role="img" aria-label="The chances laid end to end, from 0 to 1">
            <span>{"0"}</span>
            <div>
                <div class="mixture result">{for segments}</div>
                if let Some((uniform, _)) = draw {
                    <div class="draw-marker" data-value={uniform.to_string()} style={format!("left:{:.2}%", 100.0 * uniform)}>
                        <span>{format!("u = {uniform:.3}")}</span>
                    </div>
                }
            </div>
            <span>{"1"}</span>
        </div>
    }
}
