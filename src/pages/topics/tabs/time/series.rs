//! One topic's row of a [`Prevalence`] over time.

use app_state::numbers::format_percent;
use protocol::topics::explore::Prevalence;

use crate::pages::topics::widgets::find_scale_maximum;
use crate::plot::Point;

pub struct TimeSeries<'a> {
    pub topic: u32,
    pub prevalence: &'a Prevalence,
    /// The topic's fraction of each period's tokens; NaN if the period has no modeled token.
    pub fractions: &'a [f64],
}

impl TimeSeries<'_> {
    /// The `(time, fraction)` pairs, without the NaN fractions.
    pub fn collect_points(&self) -> Vec<Point> {
        let points = self.prevalence.times.iter().copied().zip(self.fractions.iter().copied());
        points.filter(|(_, fraction)| !fraction.is_nan()).collect()
    }

    pub fn max_fraction(&self) -> f64 {
        find_scale_maximum(self.fractions.iter().copied())
    }

    /// The index of the first period with the maximum fraction.
    pub fn find_peak_period(&self) -> usize {
        let max_fraction = self.max_fraction();
        self.fractions.iter().position(|&fraction| fraction == max_fraction).unwrap_or(0)
    }

    /// The start times of the first and last periods, in years.
    pub fn time_range(&self) -> (f64, f64) {
        (self.prevalence.times[0], self.prevalence.times[self.fractions.len() - 1])
    }

    pub fn describe_period(&self, period: usize) -> String {
        let fraction = self.fractions[period];
        let value =
            if fraction.is_nan() { "no tokens".to_owned() } else { format_percent(fraction) };
        format!("{}: {value}", self.prevalence.groups[period])
    }
}
