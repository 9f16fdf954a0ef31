//! Axes and captions for the traces that several tabs plot.

use app_state::numbers::{format_compact, format_count_with_noun};
use app_state::selection::SweepAxis;
use protocol::topics::Trace;
use protocol::topics::evaluation::TestSetSummary;

use crate::plot::{Axis, Point, Ticks};

/// An x axis that covers sweeps up to `sweep_count`, and at least 10.
pub fn build_sweep_axis(scale: SweepAxis, sweep_count: u32) -> Axis {
    let end = f64::from(sweep_count.max(10)) * 1.02;
    match scale {
        SweepAxis::Linear => Axis::new("Sweep", -0.02 * end..end).with_ticks(Ticks::Integer),
        SweepAxis::Log => Axis::new_logarithmic("Sweep", 0.9..1.1 * end),
    }
}

/// The points of `trace`. A logarithmic `scale` omits sweep 0.
pub fn collect_points(scale: SweepAxis, trace: &Trace) -> Vec<Point> {
    trace
        .points()
        .filter(|(sweep, _)| scale == SweepAxis::Linear || *sweep > 0)
        .map(|(sweep, value)| (sweep.into(), value))
        .collect()
}

pub fn describe_test_set(test_set: TestSetSummary) -> String {
    format!(
        "Unigram baseline {}. Tested on {}; {} dropped.",
        format_compact(test_set.unigram_perplexity),
        format_count_with_noun(test_set.document_count, "document"),
        format_count_with_noun(test_set.dropped_token_count, "unseen token"),
    )
}
