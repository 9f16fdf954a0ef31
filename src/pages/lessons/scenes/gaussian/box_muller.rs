//! The Gaussian by the Box-Muller transform.

use std::f64::consts::TAU;

use lessons::ExperimentView;
use lessons::experiments::scalar::{DrawHistory, ScalarView};
use sampling::gaussian::Gaussian;
use sampling::gaussian::box_muller::BoxMullerPair;
use yew::prelude::*;

use super::distribution::{DEFAULT_MAX_Z_SCORE, build_distribution, format_scaling_formula};
use crate::pages::lessons::animation::{compute_smoothstep, truncate_path};
use crate::pages::lessons::formula::{format_estimate, format_live_value};
use crate::pages::lessons::plots::chart::render_chart;
use crate::pages::lessons::plots::histogram::{
    ERROR_CAPTION, HISTOGRAM_ENTRY_PHASE, build_moments_table, render_histogram,
};
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, DRAWS, THEORY, create_line, create_marker, create_polygon, create_scatter,
    create_step_path, evaluate_curve,
};
use crate::pages::lessons::scene::{Frame, Scene, SceneContent};
use crate::plot::{Axis, Figure, Mark, Point};

/// The number of grid cells along u₁.
const COLUMN_COUNT: f64 = 4.0;

/// The number of grid cells along u₂.
const ROW_COUNT: f64 = 8.0;

/// The extent of the transformed plane on each side of the origin.
const PLANE_EXTENT: f64 = 3.2;

pub struct BoxMullerScene {
    pub gaussian: Gaussian,
}

impl Scene for BoxMullerScene {
    fn description(&self) -> &'static str {
        "A point of the unit square becomes a radius and an angle, so the square’s grid bends into \
         rings and spokes. Both coordinates of the new point are Gaussian, and independent. One \
         step uses its cosine, and the next its sine."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Scalar(ScalarView { history: DrawHistory::BoxMuller(pairs), .. }) =
            &frame.latest.view
        else {
            return None;
        };
        let is_sine = frame.latest.step_count > 0 && frame.latest.step_count.is_multiple_of(2);
        let [square_figure, plane_figure] = build_figures(pairs, frame.phase, is_sine);

        let latest_pair = pairs.last();
        let [u1, u2] = [0, 1].map(|index| latest_pair.map(|pair| pair.u[index]));
        let z = latest_pair.map(|pair| pair.z[usize::from(is_sine)]);
        let radius = u1.map(compute_radius);
        let angle = u2.map(|u2| TAU * u2);
        let square_description = format!(
            "Points of the unit square. The latest is {}, {}.",
            format_estimate(u1, 1.0),
            format_estimate(u2, 1.0),
        );
        let plane_description = format!(
            "The same points in the plane. The latest has radius {} and angle {}.",
            format_estimate(radius, 1.0),
            format_estimate(angle, 1.0),
        );
        let distribution = build_distribution(&self.gaussian, DEFAULT_MAX_Z_SCORE);
        let latest_draw = z.map(|z| self.gaussian.transform_z_score(z));
        let histogram = render_histogram(&distribution, frame, latest_draw)?;
        let main_plots = html! {
            <>
                <div class="side-by-side">
                    {render_chart("", "The unit square", square_figure, square_description)}
                    {render_chart("", "Radius and angle", plane_figure, plane_description)}
                </div>
                {histogram}
            </>
        };

        let polar_formula = format!(
            "r = sqrt {{ − 2 \"~ln ( 1 − u_1 ) }} = {} ; quad θ = 2 π u_2 = {}",
            format_live_value(radius, 1.0),
            format_live_value(angle, 1.0),
        );
        let projection_formula = format!(
            "z = r \"~{}~ θ = {} ; quad {}",
            if is_sine { "sin" } else { "cos" },
            format_live_value(z, 1.0),
            format_scaling_formula(&self.gaussian, z),
        );
        Some(SceneContent {
            main_plots,
            formulas: vec![polar_formula, projection_formula],
            statistics: build_moments_table(&distribution, frame)?,
            caption: ERROR_CAPTION.to_owned(),
            ..SceneContent::default()
        })
    }
}

/// Builds the figures of the unit square and of the transformed plane. If `phase` is set, the last
/// of `pairs` is being animated.
fn build_figures(pairs: &[BoxMullerPair], phase: Option<f64>, is_sine: bool) -> [Figure; 2] {
    let animated_pair = phase.and(pairs.last());
    let completed_pairs = &pairs[..pairs.len() - usize::from(animated_pair.is_some())];
    let uniform_points = completed_pairs.iter().map(|pair| pair.u.into()).collect();
    let mut square = Figure::new(Axis::new("u₁", 0.0..1.0), Axis::new("u₂", 0.0..1.0))
        .with_marks(create_grid(|point| point, animated_pair))
        .with_marks([create_scatter(uniform_points, DRAWS)]);

    // The radius is infinite at u₁ = 1.
    let transform_point = |(u1, u2): Point| {
        convert_to_cartesian(compute_radius(u1).min(3.0 * PLANE_EXTENT), TAU * u2)
    };
    let gaussian_points = completed_pairs.iter().map(|pair| pair.z.into()).collect();
    let range = -PLANE_EXTENT..PLANE_EXTENT;
    let mut plane = Figure::new(Axis::new("r cos θ", range.clone()), Axis::new("r sin θ", range))
        .with_marks(create_grid(transform_point, animated_pair))
        .with_marks([create_scatter(gaussian_points, DRAWS)]);
    plane.has_equal_aspect = true;

    if let Some((pair, phase)) = animated_pair.zip(phase) {
        square.marks.extend(create_marker(pair.u.into(), CURRENT_STEP));
        plane.marks.extend(animate_pair(pair, phase, is_sine));
    }
    [square, plane]
}

fn compute_radius(u1: f64) -> f64 {
    (-2.0 * (1.0 - u1).max(0.0).ln()).sqrt()
}

fn convert_to_cartesian(radius: f64, angle: f64) -> Point {
    (radius * angle.cos(), radius * angle.sin())
}

/// Creates the image of the unit square's grid under `transform`, and shades the cell that contains
/// `highlighted_pair`.
fn create_grid(
    transform: impl Fn(Point) -> Point,
    highlighted_pair: Option<&BoxMullerPair>,
) -> Vec<Mark> {
    let trace_column_edge = |column: f64, rows| {
        evaluate_curve(&rows, |row| transform((column / COLUMN_COUNT, row / ROW_COUNT)))
    };
    let column_edges =
        (1..=COLUMN_COUNT as u8).map(|column| trace_column_edge(column.into(), 0.0..ROW_COUNT));
    let row_edges = (1..=ROW_COUNT as u8)
        .map(|row| [0.0, 1.0].map(|u1| transform((u1, f64::from(row) / ROW_COUNT))).to_vec());
    let highlighted_cell = highlighted_pair.map(|pair| {
        let column = (pair.u[0] * COLUMN_COUNT).floor();
        let row = (pair.u[1] * ROW_COUNT).floor();
        let left_edge = trace_column_edge(column, row..row + 1.0);
        let right_edge = trace_column_edge(column + 1.0, row + 1.0..row);
        create_polygon([left_edge, right_edge].concat(), CURRENT_STEP.with_opacity(0.2))
    });
    column_edges
        .chain(row_edges)
        .map(|points| create_line(points, THEORY.with_opacity(0.5), 1.0))
        .chain(highlighted_cell)
        .collect()
}

/// Creates the marks of `pair` at `phase`: the radius extends and rotates, and then the point is
/// projected onto an axis. The sine step animates only the projection.
fn animate_pair(pair: &BoxMullerPair, phase: f64, is_sine: bool) -> Vec<Mark> {
    let polar_phase = if is_sine { 1.0 } else { phase };
    let radius = compute_radius(pair.u[0]) * compute_smoothstep(polar_phase, 0.0, 0.2);
    let angle = TAU * pair.u[1] * compute_smoothstep(polar_phase, 0.2, 0.55);
    let point = convert_to_cartesian(radius, angle);
    let arc = evaluate_curve(&(0.0..angle), |angle| convert_to_cartesian(radius, angle));
    let projection = if is_sine { (0.0, point.1) } else { (point.0, 0.0) };
    let projection_start = if is_sine { 0.0 } else { 0.55 };
    let progress = compute_smoothstep(phase, projection_start, HISTOGRAM_ENTRY_PHASE);
    let mut marks = vec![
        create_line(arc, CURRENT_STEP.with_opacity(0.6), 1.5),
        create_line(truncate_path(&[point, projection], progress), CURRENT_STEP, 1.5),
    ];
    if phase >= HISTOGRAM_ENTRY_PHASE {
        marks.push(create_line(vec![(0.0, 0.0), projection], CURRENT_STEP, 5.0));
    }
    marks.extend(create_step_path(vec![(0.0, 0.0), point]));
    marks
}
