//! The scatter plot of two coordinates of a Gaussian, with density contours and marginal histograms.

use std::ops::Range;

use lessons::marginals::{BivariateSummary, MarginalSummary};
use sampling::gaussian::Gaussian;

use super::chart::compute_width;
use super::histogram::compute_bars;
use super::labels::format_coordinate_name;
use super::marks::{
    DRAWS, THEORY, compute_circle_points, create_line, create_polygon, create_rectangle,
    create_scatter, evaluate_curve,
};
use crate::pages::lessons::formula::format_estimate;
use crate::plot::{Axis, Figure, Mark, Point};

/// The height of a marginal density's mode, as a fraction of the plot.
const MARGINAL_HEIGHT: f64 = 0.11;

/// Bars are clipped at this multiple of that height, so that a stuck chain does not hide the points.
const MAX_RELATIVE_BAR_HEIGHT: f64 = 2.5;

/// The ranges of the horizontal and vertical axes.
pub type Viewport = [Range<f64>; 2];

/// The true joint distribution of the two plotted coordinates.
#[derive(Clone, Copy, PartialEq)]
pub struct BivariateGaussian {
    pub marginals: [Gaussian; 2],
    pub correlation: f64,
}

impl BivariateGaussian {
    pub fn mean(&self) -> Point {
        (self.marginals[0].mean(), self.marginals[1].mean())
    }

    /// Maps z to μ + Lz.
    pub fn transform_z_scores(&self, (z1, z2): Point) -> Point {
        let rho = self.correlation;
        let correlated_z = rho * z1 + (1.0 - rho * rho).sqrt() * z2;
        (self.marginals[0].transform_z_score(z1), self.marginals[1].transform_z_score(correlated_z))
    }

    /// Computes a viewport that contains the contours and the marginal histograms. The coordinate
    /// with the smaller standard deviation still appears narrower.
    pub fn compute_viewport(&self) -> Viewport {
        let max_std_dev = self.marginals[0].std_dev().max(self.marginals[1].std_dev());
        self.marginals.map(|marginal| {
            let unit = marginal.std_dev() * (max_std_dev / marginal.std_dev()).sqrt().min(1.5);
            marginal.mean() - 4.8 * unit..marginal.mean() + 4.2 * unit
        })
    }
}

/// Returns the point with `value` on `axis` (0 is horizontal) and `other_value` on the other axis.
pub fn orient_point(axis: usize, value: f64, other_value: f64) -> Point {
    if axis == 0 { (value, other_value) } else { (other_value, value) }
}

/// Computes a Gaussian density curve along `axis`, whose mode is `height` above `baseline`.
pub fn compute_density_curve(
    axis: usize,
    mean: f64,
    std_dev: f64,
    baseline: f64,
    height: f64,
) -> Vec<Point> {
    evaluate_curve(&(-4.0..4.0), |z| {
        orient_point(axis, mean + std_dev * z, baseline + height * (-0.5 * z * z).exp())
    })
}

/// Builds the figure. The histograms of `summary` contain `draw_count` draws, and the scatter
/// contains `points`.
pub fn build_scatter_figure(
    distribution: &BivariateGaussian,
    summary: &BivariateSummary,
    draw_count: u64,
    points: &[[f64; 2]],
    viewport: &Viewport,
) -> Figure {
    let [x_axis, y_axis] = [0, 1]
        .map(|axis| Axis::new(format_coordinate_name(summary.axes[axis]), viewport[axis].clone()));
    let mut figure = Figure::new(x_axis, y_axis)
        .with_legend_entry(DRAWS.with_opacity(0.75), "Draws")
        .with_legend_entry(THEORY.with_opacity(0.4), "Theory: 1, 2, 3 σ");
    for radius in [3.0, 2.0, 1.0] {
        let contour: Vec<Point> = compute_circle_points((0.0, 0.0), radius)
            .into_iter()
            .map(|z| distribution.transform_z_scores(z))
            .collect();
        figure.marks.push(create_polygon(contour.clone(), THEORY.with_opacity(0.08)));
        figure.marks.push(create_line(contour, THEORY.with_opacity(0.7), 1.2));
    }
    for axis in 0..2 {
        figure.marks.extend(create_marginal_histogram(
            axis,
            &distribution.marginals[axis],
            &summary.marginals[axis],
            draw_count,
            &viewport[1 - axis],
        ));
    }
    figure.with_marks([create_scatter(points.iter().copied().map(Point::from).collect(), DRAWS)])
}

/// Creates the bars and the true density along `axis`, at the start of the other axis's range.
fn create_marginal_histogram(
    axis: usize,
    marginal: &Gaussian,
    summary: &MarginalSummary,
    draw_count: u64,
    other_range: &Range<f64>,
) -> Vec<Mark> {
    let baseline = other_range.start;
    let mode_height = MARGINAL_HEIGHT * compute_width(other_range);
    let mode_density = marginal.evaluate_density(marginal.mean());
    let create_bar = |(bin, density): (Range<f64>, f64)| {
        let gap = 0.06 * compute_width(&bin);
        let height = mode_height * (density / mode_density).min(MAX_RELATIVE_BAR_HEIGHT);
        create_rectangle(
            orient_point(axis, bin.start + gap, baseline),
            orient_point(axis, bin.end - gap, baseline + height),
            DRAWS.with_opacity(0.55),
        )
    };
    let curve =
        compute_density_curve(axis, marginal.mean(), marginal.std_dev(), baseline, mode_height);
    let bars = compute_bars(summary, draw_count as f64).map(create_bar);
    bars.chain([create_line(curve, THEORY, 1.5)]).collect()
}

/// Formats the text alternative of the figure.
pub fn describe_scatter_plot(
    distribution: &BivariateGaussian,
    summary: &BivariateSummary,
) -> String {
    let [x_name, y_name] = summary.axes.map(format_coordinate_name);
    format!(
        "Draws of {y_name} against {x_name} on the true ellipses, with a histogram of each. Their correlation is {}, against {} in theory.",
        format_estimate(summary.compute_correlation(), 1.0),
        format_estimate(Some(distribution.correlation), 1.0),
    )
}
