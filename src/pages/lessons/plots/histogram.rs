//! The histogram of scalar draws, over the true density.

use std::ops::Range;

use app_state::numbers::{format_compact, format_count_with_noun};
use lessons::ExperimentView;
use lessons::marginals::MarginalSummary;
use yew::Html;

use super::chart::{
    STACKED_CHART_MARGIN, compute_axis_limit, compute_width, find_max_height, render_chart,
};
use super::marks::{
    CURRENT_STEP, DRAWS, THEORY, create_line, create_marker, create_polygon, create_rectangle,
};
use crate::pages::lessons::animation::compute_smoothstep;
use crate::pages::lessons::formula::format_estimate;
use crate::pages::lessons::scene::{Frame, StatisticsTable, build_row};
use crate::plot::{Axis, Figure, Point};

/// Bar heights are normalized by at least this many draws. The first draws therefore accumulate
/// under the density curve instead of exceeding it many times over.
const MIN_NORMALIZATION_COUNT: f64 = 200.0;

/// The animation phase at which the latest draw starts moving into the histogram.
pub const HISTOGRAM_ENTRY_PHASE: f64 = 0.75;

/// The caption of the lessons that draw scalars.
pub const ERROR_CAPTION: &str = "The error is the share of draws in the wrong bin. Ideally, 100 times the draws give a tenth of it.";

/// The true distribution of a scalar, as plotted.
pub struct ScalarDistribution {
    /// The range of the horizontal axis.
    pub range: Range<f64>,
    pub density_curve: Vec<Point>,
    pub mean: f64,
    pub std_dev: f64,
}

/// Computes the interval and the height of each bar after `draw_count` draws.
pub fn compute_bars(
    marginal: &MarginalSummary,
    draw_count: f64,
) -> impl Iterator<Item = (Range<f64>, f64)> {
    let [min, max] = marginal.range;
    let bin_count = marginal.densities.len() as f64;
    let compute_edge = move |index: usize| min + (max - min) * index as f64 / bin_count;
    let scale = (draw_count / MIN_NORMALIZATION_COUNT).min(1.0);
    let densities = marginal.densities.iter().enumerate();
    densities.map(move |(bin, density)| (compute_edge(bin)..compute_edge(bin + 1), density * scale))
}

/// Renders the histogram, and animates `latest_draw` into its bin.
pub fn render_histogram(
    distribution: &ScalarDistribution,
    frame: &Frame,
    latest_draw: Option<f64>,
) -> Option<Html> {
    let ExperimentView::Scalar(view) = &frame.completed.view else { return None };
    let draw_count = frame.completed.step_count as f64;
    let bars: Vec<_> = compute_bars(&view.marginal, draw_count).collect();
    let max_density = find_max_height(distribution.density_curve.iter().map(|&(_, y)| y));
    let max_bar_height = find_max_height(bars.iter().map(|&(_, height)| height));
    let y_max = compute_axis_limit(1.3 * max_density, max_bar_height);
    let draws_label = if draw_count < MIN_NORMALIZATION_COUNT {
        "Draws (the first 200 fill the curve)"
    } else {
        "Draws"
    };
    let mut figure = Figure::new(
        Axis::new("Value x", distribution.range.clone()),
        Axis::new("Density", 0.0..y_max),
    )
    .with_marks([create_polygon(distribution.density_curve.clone(), THEORY.with_opacity(0.16))])
    .with_legend_entry(DRAWS.with_opacity(0.75), draws_label)
    .with_legend_entry(THEORY.with_opacity(0.4), "True density");
    figure.min_left_margin = STACKED_CHART_MARGIN;

    let animated_draw = latest_draw.zip(frame.phase);
    let mut current_bar_height = 0.0;
    for (bin, height) in bars {
        let is_current = animated_draw.is_some_and(|(x, _)| bin.contains(&x));
        if is_current {
            current_bar_height = height;
        }
        let color = if is_current && frame.phase == Some(1.0) { CURRENT_STEP } else { DRAWS };
        let gap = 0.05 * compute_width(&bin);
        let paint = color.with_opacity(0.75);
        figure.marks.push(create_rectangle((bin.start + gap, 0.0), (bin.end - gap, height), paint));
    }
    figure.marks.push(create_line(distribution.density_curve.clone(), THEORY, 2.0));
    if let Some((x, phase @ HISTOGRAM_ENTRY_PHASE..1.0)) = animated_draw {
        let progress = compute_smoothstep(phase, HISTOGRAM_ENTRY_PHASE, 1.0);
        let y = y_max + (current_bar_height - y_max) * progress;
        figure.marks.extend(create_marker((x, y), CURRENT_STEP));
    }
    let description = format!(
        "A histogram of {} over the true density. Their mean is {}, against {} in theory.",
        format_count_with_noun(frame.completed.step_count, "draw"),
        format_estimate(view.marginal.mean, distribution.std_dev),
        format_compact(distribution.mean),
    );
    Some(render_chart("histogram", "Draws and the true density", figure, description))
}

/// Builds the table of estimated and true moments.
pub fn build_moments_table(
    distribution: &ScalarDistribution,
    frame: &Frame,
) -> Option<StatisticsTable> {
    let ExperimentView::Scalar(view) = &frame.completed.view else { return None };
    let format_value = |value| format_estimate(value, distribution.std_dev);
    let compare_values = |name, estimate, truth| {
        build_row([name, &format_value(estimate), &format_value(Some(truth))])
    };
    Some(vec![
        build_row(["", "Draws", "Theory"]),
        compare_values("Mean", view.marginal.mean, distribution.mean),
        compare_values(
            "Std. deviation",
            view.marginal.variance.map(f64::sqrt),
            distribution.std_dev,
        ),
    ])
}
