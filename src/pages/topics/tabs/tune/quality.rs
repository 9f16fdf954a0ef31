//! The coherence and exclusivity of each topic.

use app_state::numbers::{format_count_with_noun, format_fixed, format_percent};
use app_state::tuning::grid_results::compute_mean;
use lda::quality::{Quality, TOP_WORD_COUNT};
use protocol::topics::evaluation::GetTopicQuality;
use yew::prelude::*;

use super::layout::{render_section, render_topic_table};
use crate::components::render_topic_tag;
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{FAST_REFRESH_MS, use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::settings::render_average_field;
use crate::pages::topics::widgets::{
    render_caption, render_card, render_chart, render_placeholder,
};
use crate::plot::{Align, Axis, Color, Figure, Mark, Point, Ticks};

#[component]
pub fn QualitySection() -> Html {
    let settings = use_settings();
    let snapshot = use_snapshot();
    let form = use_form();
    let page_offset = use_state(|| 0);
    let query = use_chain_query(GetTopicQuality, FAST_REFRESH_MS);
    let scores =
        query.as_ref().and_then(|query| query.response.as_deref().ok()).unwrap_or_default();
    let estimate_source = match snapshot.evaluation.averaged_sweep_count {
        0 => "θ and φ now come from the last sweep.".to_owned(),
        count => {
            format!("θ and φ are now averaged over {}.", format_count_with_noun(count, "sweep"))
        }
    };
    let controls = html! {
        <>
            <h2>{"Which topics are good?"}</h2>
            <p>
                <strong>{"Coherence"}</strong>
                {format!(" (NPMI) is how far a topic’s top {TOP_WORD_COUNT} words turn up in the same documents: −1 if never, 0 by chance, 1 if always.")}
            </p>
            <p><strong>{"Exclusivity"}</strong>{" is how far those words belong to this topic alone."}</p>
            {render_average_field(&settings.run_config.model, &form)}
            <p data-testid="averaged">{estimate_source}</p>
        </>
    };
    let render_row = |topic: u32| {
        let score = scores[topic as usize];
        html! {
            <>
                <th scope="row">{render_topic_tag(&snapshot, topic)}</th>
                <td data-testid="coherence">{score.map_or("–".to_owned(), |score| format_fixed(score.coherence, 3))}</td>
                <td>{score.map_or("–".to_owned(), |score| format_percent(score.exclusivity))}</td>
            </>
        }
    };
    let headings = ["Topic", "Coherence", "Exclusivity"];
    let table = render_topic_table(&headings, scores.len(), &page_offset, render_row);
    let coherences: Vec<f64> = scores.iter().flatten().map(|score| score.coherence).collect();
    let summary =
        compute_mean(&coherences).map(|mean| format!("Mean coherence {}", format_fixed(mean, 3)));
    let caption = render_caption("The best are at the top right");
    let results = html! {
        <>
            {render_card("", "Exclusivity against coherence", caption, render_scatter_plot(scores))}
            {render_card("", "Each topic", html! { <small>{summary}</small> }, table)}
        </>
    };
    render_section("tune-two-column", controls, results)
}

fn render_scatter_plot(scores: &[Option<Quality>]) -> Html {
    const MAX_LABELED_TOPICS: usize = 50;
    let points: Vec<(usize, Point)> = (0..)
        .zip(scores)
        .filter_map(|(topic, score)| {
            score.map(|score| (topic, (score.coherence, score.exclusivity)))
        })
        .collect();
    let Some((best_topic, _)) =
        points.iter().max_by(|(_, left), (_, right)| left.0.total_cmp(&right.0))
    else {
        return render_placeholder(if scores.is_empty() { "" } else { "No topic has two words." });
    };
    // Bounds that are multiples of 0.1 rarely change while the chain runs.
    let round_outward = |value: f64| [(value * 10.0).floor() / 10.0, (value * 10.0).ceil() / 10.0];
    let x_values = points.iter().flat_map(|(_, point)| round_outward(point.0));
    let y_values = points.iter().flat_map(|(_, point)| round_outward(point.1));
    let x_axis = Axis::from_values("Coherence (NPMI)", x_values);
    let y_axis = Axis::from_values("Exclusivity", y_values).with_ticks(Ticks::Percent);
    let normalized_points: Vec<Point> = points
        .iter()
        .map(|(_, point)| (x_axis.normalize_value(point.0), y_axis.normalize_value(point.1)))
        .collect();
    let mut figure = Figure::new(x_axis, y_axis);
    for (&(topic, position), &normalized) in points.iter().zip(&normalized_points) {
        let paint = Color::Series(topic).into();
        figure.marks.push(Mark::Scatter { points: vec![position], paint, radius: 4.5 });
        if scores.len() <= MAX_LABELED_TOPICS {
            let align = select_label_side(normalized, &normalized_points);
            figure.marks.push(Mark::Label {
                position,
                text: (topic + 1).to_string(),
                paint,
                align,
            });
        }
    }
    let description =
        format!("Topic {} is the most coherent. The table has every score.", best_topic + 1);
    render_chart("Exclusivity against coherence", figure, description)
}

/// The side of `point` that is farthest from the other `points`. Coordinates are in [0, 1].
fn select_label_side(point: Point, points: &[Point]) -> Align {
    const OFFSET: f64 = 0.04;
    let compute_clearance = |(_, (x, y)): &(Align, Point)| {
        let others = points.iter().filter(|&&other| other != point);
        let distances = others.map(|other| (point.0 + x - other.0).hypot(point.1 + y - other.1));
        distances.fold(2.0 * OFFSET, f64::min)
    };
    let sides = [
        (Align::Below, (0.0, -OFFSET)),
        (Align::Above, (0.0, OFFSET)),
        (Align::Left, (-OFFSET, 0.0)),
        (Align::Right, (OFFSET, 0.0)),
    ];
    sides
        .into_iter()
        .max_by(|left, right| compute_clearance(left).total_cmp(&compute_clearance(right)))
        .map_or(Align::Right, |(align, _)| align)
}
