//! The colors and marks of the lessons' figures.
//!
//! The true distribution is drawn muted behind the draws, and the accent color is reserved for the
//! current step.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::plot::{Align, Color, Mark, Paint, Point};

pub const THEORY: Color = Color::Muted;
pub const DRAWS: Color = Color::Series(0);
pub const CURRENT_STEP: Color = Color::Series(1);
pub const REJECTED: Color = Color::Series(3);

pub fn create_line(points: Vec<Point>, paint: impl Into<Paint>, width: f64) -> Mark {
    Mark::Line { points, paint: paint.into(), width }
}

pub fn create_polygon(points: Vec<Point>, paint: impl Into<Paint>) -> Mark {
    Mark::Polygon { points, paint: paint.into() }
}

pub fn create_rectangle(corner: Point, opposite_corner: Point, paint: impl Into<Paint>) -> Mark {
    Mark::Rectangle { corners: [corner, opposite_corner], paint: paint.into() }
}

pub fn create_dots(points: Vec<Point>, paint: impl Into<Paint>, radius: f64) -> Mark {
    Mark::Scatter { points, paint: paint.into(), radius }
}

/// Creates dots whose radius and opacity decrease with the number of `points`.
pub fn create_scatter(points: Vec<Point>, color: Color) -> Mark {
    let density = (points.len() as f64 / 600.0).min(1.0).sqrt();
    create_dots(points, color.with_opacity(0.85 - 0.4 * density), 3.6 - 1.7 * density)
}

pub fn create_label(position: Point, text: impl Into<String>, color: Color, align: Align) -> Mark {
    Mark::Label { position, text: text.into(), paint: color.into(), align }
}

/// Creates a large dot with an outline in the surface color.
pub fn create_marker(position: Point, color: Color) -> [Mark; 2] {
    [create_dots(vec![position], Color::Surface, 8.0), create_dots(vec![position], color, 6.0)]
}

/// Creates the path of the current step, with a marker at its end.
pub fn create_step_path(path: Vec<Point>) -> Vec<Mark> {
    let marker = path.last().map(|&end| create_marker(end, CURRENT_STEP));
    let mut marks = vec![create_line(path, CURRENT_STEP, 2.5)];
    marks.extend(marker.into_iter().flatten());
    marks
}

/// Evaluates the parametric `curve` at evenly spaced values in `domain`, including both ends.
pub fn evaluate_curve(domain: &Range<f64>, curve: impl Fn(f64) -> Point) -> Vec<Point> {
    const SEGMENT_COUNT: u8 = 120;
    let width = domain.end - domain.start;
    (0..=SEGMENT_COUNT)
        .map(|index| curve(domain.start + width * f64::from(index) / f64::from(SEGMENT_COUNT)))
        .collect()
}

pub fn compute_circle_points(center: Point, radius: f64) -> Vec<Point> {
    evaluate_curve(&(0.0..TAU), |angle| {
        (center.0 + radius * angle.cos(), center.1 + radius * angle.sin())
    })
}
