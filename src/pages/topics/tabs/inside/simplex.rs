//! Draws from a Dirichlet prior over three topics, with an adjustable α.

use std::rc::Rc;

use app_state::numbers::{format_compact, format_percent};
use app_state::selection::{SIMPLEX_ALPHA, SIMPLEX_ALPHA_RANGE};
use protocol::topics::inspection::DrawMixtures;
use yew::prelude::*;

use crate::components::{Chart, ChartPointerEvent, PointerPhase, Slider, render_bar_segment};
use crate::pages::form::use_form;
use crate::pages::topics::hooks::{use_corpus_query, use_settings};
use crate::pages::topics::widgets::{read_response, render_card};
use crate::plot::{Align, Axis, Color, Figure, Mark, Point, Ticks};

/// One value for each of the three topics: α, or a mixture θ.
type Vector3 = [f64; 3];

/// The position of each topic's vertex in the equilateral triangle.
const VERTICES: [Point; 3] = [(0.5, 0.866), (0.0, 0.0), (1.0, 0.0)];

const PRESETS: [(&str, Vector3); 4] =
    [("Sparse", [0.1; 3]), ("Flat", [1.0; 3]), ("Even", [10.0; 3]), ("Uneven", [5.0, 1.0, 0.3])];

const MIXTURE_BAR_COUNT: usize = 8;

#[component]
pub fn SimplexSection() -> Html {
    let url_alpha = use_settings().inside.simplex_alpha;
    let set_url_alpha = use_form().create_setter(SIMPLEX_ALPHA.name);
    // Browsers rate-limit history updates, so α is written to the URL only when a drag ends.
    let dragged_alpha = use_state_eq(|| None::<Vector3>);
    let alpha = dragged_alpha.unwrap_or(url_alpha);
    let query = use_corpus_query(DrawMixtures(alpha));
    let draws: &[Vector3] =
        read_response(&query).map_or(&[], |(_, samples)| samples.0.as_chunks().0);
    let on_alpha = Callback::from(move |(alpha, is_final): (Vector3, bool)| {
        let (min, max) = SIMPLEX_ALPHA_RANGE.into_inner();
        let alpha = alpha.map(|component| component.clamp(min, max));
        if is_final {
            set_url_alpha.emit(alpha.map(format_compact).join(","));
        }
        dragged_alpha.set((!is_final).then_some(alpha));
    });
    // Dragging moves the mean α / Σα, and preserves the concentration Σα.
    let on_pointer = on_alpha.reform(move |event: ChartPointerEvent| {
        let concentration: f64 = alpha.iter().sum();
        let mean = to_barycentric(event.position);
        (mean.map(|fraction| fraction * concentration), event.phase == PointerPhase::Release)
    });
    let parameters = alpha.map(format_compact).join(", ");
    let title = format!("{} documents from Dirichlet({parameters})", draws.len());
    let description = format!("{title}, as dots in a triangle. {}", describe_alpha(alpha));
    let plot = html! {
        <>
            <Chart title={title.clone()} figure={Rc::new(build_figure(alpha, draws))} {description} {on_pointer} />
            <small>{"Each dot is one document’s mixture θ: the nearer a corner, the more of that topic. \
                Drag the ring to move their mean."}</small>
        </>
    };
    let mixtures = draws.iter().take(MIXTURE_BAR_COUNT).map(render_mixture).collect();
    html! {
        <div class="simplex">
            {render_card("simplex-plot", title, Html::default(), plot)}
            {render_card("alpha-controls", "Choose α", Html::default(), render_alpha_controls(alpha, &on_alpha))}
            {render_card("mixture-samples", "The first eight, as mixtures", Html::default(), mixtures)}
        </div>
    }
}

fn to_cartesian(mixture: Vector3) -> Point {
    let weighted_vertices = || mixture.iter().zip(VERTICES);
    (
        weighted_vertices().map(|(fraction, (x, _))| fraction * x).sum(),
        weighted_vertices().map(|(fraction, (_, y))| fraction * y).sum(),
    )
}

/// The inverse of [`to_cartesian`], clamped to the interior of the triangle.
fn to_barycentric((x, y): Point) -> Vector3 {
    let top = y / VERTICES[0].1;
    normalize_vector([top, 1.0 - x - top / 2.0, x - top / 2.0].map(|fraction| fraction.max(0.01)))
}

/// Scales `vector` to sum to 1.
fn normalize_vector(vector: Vector3) -> Vector3 {
    let sum: f64 = vector.iter().sum();
    vector.map(|component| component / sum)
}

fn build_figure(alpha: Vector3, draws: &[Vector3]) -> Figure {
    let outline = Mark::Line {
        points: [0, 1, 2, 0].map(|topic| VERTICES[topic]).to_vec(),
        paint: Color::Muted.into(),
        width: 1.0,
    };
    // Each draw has the color of its largest topic.
    let build_topic_marks = |topic: usize| {
        let is_largest = |draw: &&Vector3| draw.iter().all(|&fraction| fraction <= draw[topic]);
        let points = draws.iter().filter(is_largest).copied().map(to_cartesian).collect();
        let color = Color::Series(topic);
        let label = Mark::Label {
            position: VERTICES[topic],
            text: format!("Only topic {}", topic + 1),
            paint: color.into(),
            align: if topic == 0 { Align::Above } else { Align::Below },
        };
        [Mark::Scatter { points, paint: color.with_opacity(0.55), radius: 3.5 }, label]
    };
    let mean = to_cartesian(normalize_vector(alpha));
    let mean_marker = [(Color::Text, 11.0), (Color::Surface, 7.5)]
        .map(|(color, radius)| Mark::Scatter { points: vec![mean], paint: color.into(), radius });
    let build_axis = |range| Axis::new("", range).with_ticks(Ticks::Hidden);
    let figure = Figure::new(build_axis(-0.1..1.1), build_axis(-0.06..0.93));
    Figure { has_equal_aspect: true, ..figure }
        .with_marks([outline])
        .with_marks((0..3).flat_map(build_topic_marks))
        .with_marks(mean_marker)
}

fn describe_alpha(alpha: Vector3) -> &'static str {
    if alpha.iter().all(|component| (component - 1.0).abs() < 0.01) {
        "At 1, every mixture is as likely as any other."
    } else if alpha.iter().all(|&component| component <= 1.0) {
        "Below 1, mixtures crowd the corners and edges: a document has few topics."
    } else if alpha.iter().all(|&component| component >= 1.0) {
        "Above 1, mixtures gather round the mean: every document has some of every topic."
    } else {
        "Topics with a large α are in most documents, and those with a small α in few."
    }
}

/// `on_alpha` receives the new α, and whether the interaction has ended.
fn render_alpha_controls(alpha: Vector3, on_alpha: &Callback<(Vector3, bool)>) -> Html {
    let render_preset = |(label, preset): (&'static str, Vector3)| {
        html! { <button onclick={on_alpha.reform(move |_| (preset, true))}>{label}</button> }
    };
    html! {
        <>
            {render_alpha_slider(alpha, None, on_alpha)}
            {for (0..3).map(|topic| render_alpha_slider(alpha, Some(topic), on_alpha))}
            <div class="toolbar">{for PRESETS.map(render_preset)}</div>
            <p class="description">{describe_alpha(alpha)}</p>
            <small>{"β does the same for the words of a topic. Nothing here changes the run."}</small>
        </>
    }
}

/// A logarithmic slider for the α of `topic`. If `topic` is `None`, it scales all three.
fn render_alpha_slider(
    alpha: Vector3,
    topic: Option<usize>,
    on_alpha: &Callback<(Vector3, bool)>,
) -> Html {
    let (label, value) = match topic {
        Some(topic) => (format!("Topic {}", topic + 1), alpha[topic]),
        None => ("All three".to_owned(), alpha.iter().sum::<f64>() / 3.0),
    };
    let on_change = on_alpha.reform(move |(exponent, is_final): (f64, bool)| {
        let ratio = 10f64.powf(exponent) / value;
        let scale_component = |index: usize| {
            alpha[index] * if topic.is_none_or(|topic| topic == index) { ratio } else { 1.0 }
        };
        ([0, 1, 2].map(scale_component), is_final)
    });
    let slider = Slider {
        label: &label,
        range: SIMPLEX_ALPHA_RANGE.start().log10()..=SIMPLEX_ALPHA_RANGE.end().log10(),
        step: 0.05,
        value: value.log10(),
        value_text: format_compact(value),
    };
    slider.into_html(&on_change)
}

fn render_mixture(mixture: &Vector3) -> Html {
    let percentages = mixture.map(format_percent);
    let segments = (0..3).map(|topic| {
        let start = mixture[..topic].iter().sum();
        render_bar_segment(topic as u32, start, mixture[topic], &percentages[topic])
    });
    html! { <div class="mixture" role="img" aria-label={percentages.join(", ")}>{for segments}</div> }
}
