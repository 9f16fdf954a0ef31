//! The traces of log-likelihood and held-out perplexity, and the bar chart of topic sizes.

use app_state::numbers::{format_compact, format_fixed, format_percent};
use app_state::selection::{SWEEP_AXIS, SweepAxis};
use lda::convergence::ConvergenceStatus;
use protocol::topics::{Snapshot, Trace};
use yew::prelude::*;

use crate::components::Form;
use crate::pages::topics::convergence::{build_sweep_axis, collect_points, describe_test_set};
use crate::pages::topics::widgets::{render_card, render_chart};
use crate::plot::{Align, Axis, Color, Figure, Mark, Ticks};

/// Up to this K, every bar of the topic size chart has a tick label.
const MAX_LABELED_TOPICS: usize = 12;

/// `baseline` is the collapsed sampler's trace, which is plotted up to the chain's current sweep.
pub fn render_likelihood_card(
    snapshot: &Snapshot,
    baseline: Option<&Trace>,
    scale: SweepAxis,
    form: &Form,
) -> Html {
    let trace = &snapshot.log_likelihood;
    let sweep_count = snapshot.sweep_count;
    let points = collect_points(scale, trace);
    let mut baseline_points = baseline.map_or_default(|trace| collect_points(scale, trace));
    baseline_points.retain(|(sweep, _)| *sweep <= f64::from(sweep_count));

    let baseline_values = baseline_points.iter().map(|(_, value)| *value);
    let y_axis =
        Axis::from_values("Per token", trace.values.iter().copied().chain(baseline_values));
    let mut figure = Figure::new(build_sweep_axis(scale, sweep_count), y_axis);
    let format_value = |value: Option<&f64>| format_fixed(value.copied().unwrap_or(f64::NAN), 3);
    let first = format_value(trace.values.first());
    let last = format_value(trace.values.last());
    let mut description =
        format!("Log-likelihood per token went from {first} to {last} in {sweep_count} sweeps.");
    let paint = Color::Accent.into();
    if let Some(&(sweep, value)) = baseline_points.last() {
        description += &format!(" Collapsed, it was {} after {sweep}.", format_fixed(value, 3));
        let line = Mark::Line { points: baseline_points, paint: Color::Muted.into(), width: 1.5 };
        figure = figure
            .with_legend_entry(paint, "Uncollapsed")
            .with_legend_entry(Color::Muted, "Collapsed")
            .with_marks([line]);
    }
    let last_point = points.last().copied().into_iter().collect();
    let figure = figure.with_marks([
        Mark::Line { points, paint, width: 2.0 },
        Mark::Scatter { points: last_point, paint, radius: 3.5 },
    ]);

    let body = html! {
        <>
            {render_chart("Log-likelihood", figure, description)}
            <footer>
                <small data-testid="verdict">{describe_convergence(snapshot.evaluation.convergence)}</small>
                {form.render_segmented_control(&SWEEP_AXIS, scale)}
            </footer>
        </>
    };
    let value = html! { <strong data-testid="log-likelihood">{last}</strong> };
    render_card("", "Log-likelihood", value, body)
}

fn describe_convergence(status: ConvergenceStatus) -> &'static str {
    match status {
        ConvergenceStatus::TooEarly => "It will level off as the topics settle.",
        ConvergenceStatus::Rising => "Still rising: not converged.",
        ConvergenceStatus::Falling => "Still falling: not converged.",
        ConvergenceStatus::Plateau => "Level: it may have converged.",
    }
}

/// `None` until held-out documents have been scored.
pub fn render_perplexity_card(snapshot: &Snapshot, scale: SweepAxis) -> Option<Html> {
    const TITLE: &str = "Held-out perplexity";
    let held_out = snapshot.evaluation.held_out.as_ref()?;
    let (sweep, latest) = held_out.perplexity.last()?;
    let unigram = held_out.test_set.unigram_perplexity;
    let points = collect_points(scale, &held_out.perplexity);

    let x_axis = build_sweep_axis(scale, snapshot.sweep_count);
    let values = held_out.perplexity.values.iter().copied();
    let y_axis = Axis::from_values("Perplexity", values.chain([unigram]));
    let unigram_line = vec![(x_axis.range.start, unigram), (x_axis.range.end, unigram)];
    let accent = Color::Accent.into();
    let muted = Color::Muted.into();
    let figure = Figure { has_label_backgrounds: true, ..Figure::new(x_axis, y_axis) };
    let figure = figure.with_marks([
        Mark::Label {
            position: unigram_line[1],
            text: "unigram".to_owned(),
            paint: muted,
            align: Align::Below,
        },
        Mark::Line { points: unigram_line, paint: muted, width: 1.0 },
        Mark::Line { points: points.clone(), paint: accent, width: 2.0 },
        Mark::Scatter { points, paint: accent, radius: 2.5 },
    ]);

    let latest = format_compact(latest);
    let description = format!(
        "Held-out perplexity was {latest} at sweep {sweep}. The unigram baseline is {}.",
        format_compact(unigram)
    );
    let value = html! {
        <strong data-testid="perplexity" title={format!("At sweep {sweep}")}>{latest}</strong>
    };
    let body = html! {
        <>
            {render_chart(TITLE, figure, description)}
            <small data-testid="test-set">{describe_test_set(held_out.test_set)}</small>
        </>
    };
    Some(render_card("perplexity", TITLE, value, body))
}

pub fn render_topic_size_card(snapshot: &Snapshot) -> Html {
    let token_count = f64::from(snapshot.topic_sizes.iter().sum::<u32>());
    let fractions: Vec<f64> =
        snapshot.topic_sizes.iter().map(|&size| f64::from(size) / token_count).collect();
    let topic_count = fractions.len();
    let max_fraction = fractions.iter().copied().fold(0.0, f64::max);

    let ticks = if topic_count <= MAX_LABELED_TOPICS {
        Ticks::Labeled((1..=topic_count).map(|topic| (topic as f64, topic.to_string())).collect())
    } else {
        Ticks::Integer
    };
    let x_axis = Axis::new("Topic", 0.4..topic_count as f64 + 0.6).with_ticks(ticks);
    // The y range is rounded up to a multiple of 1 / (2K), so that it rarely changes.
    let y_step = 0.5 / topic_count as f64;
    let y_max = (max_fraction / y_step).ceil().max(3.0) * y_step;
    let y_axis = Axis::new("Share", 0.0..y_max).with_ticks(Ticks::Percent);
    let bars = fractions.iter().enumerate().map(|(topic, &fraction)| Mark::Rectangle {
        corners: [(topic as f64 + 0.6, 0.0), (topic as f64 + 1.4, fraction)],
        paint: Color::Series(topic).into(),
    });
    let figure = Figure::new(x_axis, y_axis).with_marks(bars);

    let description = format!(
        "The largest of {topic_count} topics has {} of the tokens.",
        format_percent(max_fraction)
    );
    let chart = render_chart("Topic sizes", figure, description);
    render_card("", "Topic sizes", Html::default(), chart)
}
