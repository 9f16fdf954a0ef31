//! Animation hooks, easing and interpolation.

use gloo::render::request_animation_frame;
use yew::prelude::*;

use crate::browser;
use crate::plot::Point;

/// Returns the fraction of `duration_seconds` elapsed since `start_time`, and re-renders the
/// component on every frame until it is 1. It is always 1 if the user prefers reduced motion.
#[hook]
pub fn use_animation_progress(start_time: f64, duration_seconds: f64) -> f64 {
    let update = use_force_update();
    let progress = (browser::now() - start_time) / duration_seconds;
    let is_animating = progress < 1.0 && !browser::prefers_reduced_motion();
    use_effect(move || {
        let request = is_animating.then(|| request_animation_frame(move |_| update.force_update()));
        move || drop(request)
    });
    if is_animating { progress } else { 1.0 }
}

/// Returns a value that starts at `initial_value` and moves toward `target_value` at one unit per
/// `seconds_per_unit`.
#[hook]
pub fn use_linear_transition(initial_value: f64, target_value: f64, seconds_per_unit: f64) -> f64 {
    let current_value = use_mut_ref(|| initial_value);
    let (start_value, start_time) =
        *use_memo(target_value, |_| (*current_value.borrow(), browser::now()));
    let change = target_value - start_value;
    let progress = use_animation_progress(start_time, change.abs() * seconds_per_unit);
    let value = start_value + change * progress;
    current_value.replace(value);
    value
}

/// Computes the eased progress of `phase` through `start..end`, clamped to [0, 1].
pub fn compute_smoothstep(phase: f64, start: f64, end: f64) -> f64 {
    let fraction = ((phase - start) / (end - start)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Divides [0, 1] into `segment_count` equal segments. Returns the index of the one that contains
/// `phase`, and the progress within it.
pub fn locate_segment(phase: f64, segment_count: usize) -> (usize, f64) {
    let position = phase * segment_count as f64;
    let index = (position as usize).min(segment_count.saturating_sub(1));
    (index, position - index as f64)
}

/// Interpolates linearly from `start` (`fraction` = 0) to `end` (`fraction` = 1).
pub fn interpolate_point(start: Point, end: Point, fraction: f64) -> Point {
    (start.0 + (end.0 - start.0) * fraction, start.1 + (end.1 - start.1) * fraction)
}

/// Returns the prefix of `path` traversed at `phase`. Each segment takes the same time.
pub fn truncate_path(path: &[Point], phase: f64) -> Vec<Point> {
    let (index, progress) = locate_segment(phase, path.len() - 1);
    let fraction = compute_smoothstep(progress, 0.0, 1.0);
    let mut points = path[..=index].to_vec();
    points.push(interpolate_point(path[index], path[index + 1], fraction));
    points
}
