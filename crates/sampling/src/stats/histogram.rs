//! A histogram of continuous draws, compared with their expected distribution.

use super::frequency_table::FrequencyTable;

/// Equal-width bins over a range, plus an underflow bin and an overflow bin.
///
/// ```
/// let mut histogram = sampling::stats::Histogram::new(0.0, 1.0, 2, |x| x);
/// [0.1, 0.2, 0.7, 9.0].into_iter().for_each(|x| histogram.add_value(x));
/// assert_eq!(histogram.compute_densities(), [1.0, 0.5]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Histogram {
    min: f64,
    max: f64,
    bins_per_unit: f64,
    frequency_table: FrequencyTable,
}

impl Histogram {
    /// Creates `bin_count` bins from `min` to `max`, with expected probabilities from `cdf`.
    pub fn new(min: f64, max: f64, bin_count: usize, cdf: impl Fn(f64) -> f64) -> Self {
        let bins_per_unit = bin_count as f64 / (max - min);
        let cdf_at_edges =
            (0..=bin_count).map(|edge| cdf(min + edge as f64 / bins_per_unit).clamp(0.0, 1.0));
        let cumulative: Vec<f64> = [0.0].into_iter().chain(cdf_at_edges).chain([1.0]).collect();
        let probabilities =
            cumulative.array_windows().map(|[lower, upper]| upper - lower).collect();
        Self { min, max, bins_per_unit, frequency_table: FrequencyTable::new(probabilities) }
    }

    /// Increments the count of the bin that contains `x`.
    #[inline]
    pub fn add_value(&mut self, x: f64) {
        // The cast saturates, so every value below `min` maps to the underflow bin.
        let bin = ((x - self.min) * self.bins_per_unit + 1.0) as i32;
        let overflow_bin = self.frequency_table.outcome_count() - 1;
        self.frequency_table.add_outcome((bin.max(0) as usize).min(overflow_bin));
    }

    /// The lower and upper bounds of the equal-width bins.
    pub fn range(&self) -> [f64; 2] {
        [self.min, self.max]
    }

    /// Computes the empirical probability density in each equal-width bin.
    pub fn compute_densities(&self) -> Vec<f64> {
        let frequencies = self.frequency_table.compute_frequencies();
        let interior = &frequencies[1..frequencies.len() - 1];
        interior.iter().map(|frequency| frequency * self.bins_per_unit).collect()
    }

    /// The counts of all bins, including underflow and overflow.
    pub fn frequency_table(&self) -> &FrequencyTable {
        &self.frequency_table
    }
}
