//! The log-log chart of the error against the number of draws.

use app_state::numbers::format_compact;
use lessons::LessonSnapshot;
use yew::Html;

use super::chart::render_chart;
use super::marks::{DRAWS, THEORY, create_dots, create_line};
use crate::plot::{Axis, Figure, Point};

/// Renders the error trace with the expected error of independent draws, a line of slope −½.
pub fn render_error_chart(
    snapshot: &LessonSnapshot,
    target_step_count: u64,
    step_name: &str,
) -> Html {
    let max_count = (target_step_count as f64).max(10.0);
    let compute_expected_error = |draw_count: f64| snapshot.error_constant / draw_count.sqrt();
    let final_error = compute_expected_error(max_count);
    let min_error = 10f64.powf((0.6 * final_error).clamp(1e-6, 0.1).log10().floor());
    let points: Vec<Point> = snapshot
        .error_trace
        .iter()
        .map(|&[draw_count, error]| (draw_count, error.max(min_error)))
        .collect();
    let expected_line = vec![(1.0, compute_expected_error(1.0)), (max_count, final_error)];
    let title = format!("{}{}s counted", step_name[..1].to_uppercase(), &step_name[1..]);
    let figure = Figure::new(
        Axis::new_logarithmic(title, 1.0..max_count * 1.15),
        Axis::new_logarithmic("Error", min_error..1.2),
    )
    .with_marks([
        create_line(expected_line, THEORY.with_opacity(0.7), 1.5),
        create_dots(points.last().copied().into_iter().collect(), DRAWS, 3.5),
        create_line(points, DRAWS, 2.5),
    ])
    .with_legend_entry(DRAWS, "This run")
    .with_legend_entry(THEORY.with_opacity(0.7), "Ideal");
    let draw_count = snapshot.error_trace.last().map_or(1.0, |[draw_count, _]| *draw_count);
    let description = format!(
        "The error, as total variation distance from theory, is {}. Independent draws would give about {}.",
        snapshot.latest_error().map_or_else(|| "not yet known".to_owned(), format_compact),
        format_compact(compute_expected_error(draw_count).min(1.0)),
    );
    render_chart("error", "The error as draws grow", figure, description)
}
