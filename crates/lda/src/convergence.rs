//! A plateau test on the log-likelihood trace. It can show that a chain has not converged, but not
//! that it has, because a chain can remain in one of many modes for a long time.

use sampling::stats::Moments;
use serde::{Deserialize, Serialize};

/// The minimum number of sweeps that the test needs.
pub const MIN_SWEEP_COUNT: u32 = 100;

/// The largest change in log-likelihood per token that is always treated as a plateau.
pub const TOLERANCE: f64 = 0.005;

/// The maximum number of trace values in one mean, which bounds the time for a long trace.
const MAX_SAMPLE_SIZE: usize = 500;

/// The result of the plateau test.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConvergenceStatus {
    /// The trace is too short to test.
    #[default]
    TooEarly,
    Rising,
    Falling,
    Plateau,
}

/// Tests the log-likelihoods per token `values`, recorded at `sweeps`, from `first_sweep` onward.
///
/// The trace is at a plateau if the means of its last two quarters differ by less than
/// [`TOLERANCE`], or by less than twice the standard deviation of the last quarter. A linear trend
/// gives a difference of √12 standard deviations.
///
/// ```
/// use lda::convergence::ConvergenceStatus::{Plateau, Rising, TooEarly};
/// use lda::convergence::assess_convergence;
///
/// let sweeps: Vec<u32> = (0..=400).collect();
/// let values: Vec<f64> = (0..=400).map(|sweep| -8.0 - 0.97f64.powi(sweep)).collect();
/// let assess_prefix = |last: usize| assess_convergence(&sweeps[..=last], &values[..=last], 0);
/// assert_eq!([50, 150, 400].map(assess_prefix), [TooEarly, Rising, Plateau]);
/// ```
pub fn assess_convergence(sweeps: &[u32], values: &[f64], first_sweep: u32) -> ConvergenceStatus {
    let sweep_count = sweeps.last().map_or(0, |last| last.saturating_sub(first_sweep));
    if sweep_count < MIN_SWEEP_COUNT {
        return ConvergenceStatus::TooEarly;
    }
    let [third_start, fourth_start] = [2, 3].map(|quarter_count| {
        sweeps.partition_point(|&sweep| sweep <= first_sweep + sweep_count * quarter_count / 4)
    });
    let third_quarter = compute_moments(&values[third_start..fourth_start]);
    let fourth_quarter = compute_moments(&values[fourth_start..]);
    let (Some(previous_mean), Some(mean), Some(variance)) =
        (third_quarter.mean(), fourth_quarter.mean(), fourth_quarter.variance())
    else {
        return ConvergenceStatus::TooEarly;
    };
    let change = mean - previous_mean;
    if change.abs() < TOLERANCE.max(2.0 * libm::sqrt(variance)) {
        ConvergenceStatus::Plateau
    } else if change > 0.0 {
        ConvergenceStatus::Rising
    } else {
        ConvergenceStatus::Falling
    }
}

/// Returns the moments of at most [`MAX_SAMPLE_SIZE`] evenly spaced `values`.
fn compute_moments(values: &[f64]) -> Moments {
    let mut moments = Moments::with_origin(values.first().copied().unwrap_or_default());
    for &value in values.iter().step_by(1 + values.len() / MAX_SAMPLE_SIZE) {
        moments.add_value(value);
    }
    moments
}
