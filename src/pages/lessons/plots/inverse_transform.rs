//! The scene of inverse transform sampling: a CDF that maps u to x, above the histogram.

use lessons::ExperimentView;
use lessons::experiments::scalar::{DrawHistory, ScalarView};
use yew::prelude::*;

use super::chart::{STACKED_CHART_MARGIN, compute_width, render_chart};
use super::histogram::{
    ERROR_CAPTION, HISTOGRAM_ENTRY_PHASE, ScalarDistribution, build_moments_table, render_histogram,
};
use super::marks::{
    CURRENT_STEP, DRAWS, THEORY, create_label, create_line, create_scatter, create_step_path,
    evaluate_curve,
};
use crate::pages::lessons::animation::truncate_path;
use crate::pages::lessons::formula::format_estimate;
use crate::pages::lessons::scene::{Frame, SceneContent};
use crate::plot::{Align, Axis, Figure};

/// The number of recent draws in the rug plots along the two axes.
const RUG_LENGTH: usize = 150;

/// The vertical position of the rug plot of x.
const RUG_Y: f64 = -0.04;

/// Renders the scene. `format_formulas` receives the latest u and x.
pub fn render_inverse_transform(
    distribution: &ScalarDistribution,
    cdf: impl Fn(f64) -> f64,
    frame: &Frame,
    format_formulas: impl FnOnce(Option<f64>, Option<f64>) -> Vec<String>,
) -> Option<SceneContent> {
    let ExperimentView::Scalar(ScalarView {
        history: DrawHistory::InverseTransform(draws), ..
    }) = &frame.latest.view
    else {
        return None;
    };
    let (u, x) = draws.last().map(|&[u, x]| (u, x)).unzip();
    let range = &distribution.range;
    let rug_x = range.start + 0.012 * compute_width(range);
    let rug_points = draws
        .iter()
        .rev()
        .skip(usize::from(frame.phase.is_some()))
        .take(RUG_LENGTH)
        .flat_map(|&[u, x]| [(rug_x, u), (x, RUG_Y)])
        .collect();
    let mut figure =
        Figure::new(Axis::new("Value x", range.clone()), Axis::new("Uniform draw u", -0.08..1.05))
            .with_marks([
                create_line(evaluate_curve(range, |x| (x, cdf(x))), THEORY, 2.5),
                create_scatter(rug_points, DRAWS),
            ])
            .with_legend_entry(THEORY, "CDF: the chance of a value below x")
            .with_legend_entry(DRAWS, "Recent u and x");
    figure.min_left_margin = STACKED_CHART_MARGIN;

    let u_text = format_estimate(u, 1.0);
    let x_text = format_estimate(x, distribution.std_dev);
    if let (Some(u), Some(x), Some(phase)) = (u, x, frame.phase) {
        let progress = (phase / HISTOGRAM_ENTRY_PHASE).min(1.0);
        let path = truncate_path(&[(rug_x, u), (x, u), (x, RUG_Y)], progress);
        figure.marks.extend(create_step_path(path));
        let mut add_label = |position, text: String| {
            figure.marks.push(create_label(position, text, CURRENT_STEP, Align::Right));
        };
        let label_offset = if u > 0.85 { -0.08 } else { 0.08 };
        add_label((rug_x, u + label_offset), format!("u = {u_text}"));
        if phase >= HISTOGRAM_ENTRY_PHASE {
            add_label((x, 0.06), format!("x = {x_text}"));
        }
    }
    let description = format!("The CDF, which carries the latest u, {u_text}, to x = {x_text}.");
    let cdf_chart = render_chart("method-plot", "From u to x through the CDF", figure, description);
    Some(SceneContent {
        main_plots: Html::from_iter([cdf_chart, render_histogram(distribution, frame, x)?]),
        formulas: format_formulas(u, x),
        statistics: build_moments_table(distribution, frame)?,
        caption: ERROR_CAPTION.to_owned(),
        ..SceneContent::default()
    })
}
