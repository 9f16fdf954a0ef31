//! Observed counts of discrete outcomes, compared with their expected probabilities.

use std::f64::consts::TAU;

/// The observed count and the expected probability of each outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct FrequencyTable {
    counts: Vec<u64>,
    expected_probabilities: Vec<f64>,
}

impl FrequencyTable {
    /// Creates an empty table with one outcome per element of `expected_probabilities`.
    pub fn new(expected_probabilities: Vec<f64>) -> Self {
        Self { counts: vec![0; expected_probabilities.len()], expected_probabilities }
    }

    /// The number of distinct outcomes.
    #[inline]
    pub fn outcome_count(&self) -> usize {
        self.counts.len()
    }

    /// Increments the count of `outcome`.
    #[inline]
    pub fn add_outcome(&mut self, outcome: usize) {
        self.counts[outcome] += 1;
    }

    /// Computes each outcome's relative frequency. All are zero while the table is empty.
    pub fn compute_frequencies(&self) -> Vec<f64> {
        let total = (self.counts.iter().sum::<u64>() as f64).max(1.0);
        self.counts.iter().map(|&count| count as f64 / total).collect()
    }

    /// Computes the total variation distance from the expected probabilities.
    pub fn compute_error(&self) -> f64 {
        self.compute_distance(&self.expected_probabilities)
    }

    /// Computes the total variation distance from `probabilities`, ½ Σ |frequency − probability|.
    pub fn compute_distance(&self, probabilities: &[f64]) -> f64 {
        let differences = self
            .compute_frequencies()
            .into_iter()
            .zip(probabilities)
            .map(|(frequency, probability)| (frequency - probability).abs());
        0.5 * differences.sum::<f64>()
    }

    /// Computes c such that the expected error after n independent draws is asymptotically c / √n.
    pub fn compute_error_constant(&self) -> f64 {
        self.expected_probabilities.iter().map(|p| (p * (1.0 - p) / TAU).sqrt()).sum()
    }
}
