//! The categorical distribution.

use crate::source::UniformSource;
use crate::weights::{WeightsError, normalize_weights};

/// Draws index i with probability wᵢ / Σw.
///
/// A draw is a binary search for a uniform value in the cumulative weights. An index of weight zero
/// is never drawn.
///
/// ```
/// use sampling::{Categorical, Generator};
///
/// let distribution = Categorical::new(&[0.0, 3.0, 1.0])?;
/// assert_ne!(distribution.sample(&mut Generator::new(1, 0)), 0);
/// # Ok::<(), sampling::WeightsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Categorical {
    /// Prefix sums of the normalized weights.
    cumulative_weights: Vec<f64>,
}

impl Categorical {
    /// Creates the distribution. `weights` need not sum to one.
    ///
    /// # Errors
    ///
    /// Returns a [`WeightsError`] if a weight is negative or not finite, or none is positive.
    pub fn new(weights: &[f64]) -> Result<Self, WeightsError> {
        let mut cumulative_weights = normalize_weights(weights)?;
        for index in 1..cumulative_weights.len() {
            cumulative_weights[index] += cumulative_weights[index - 1];
        }
        Ok(Self { cumulative_weights })
    }

    /// Draws an index into the weights.
    pub fn sample(&self, source: &mut impl UniformSource) -> usize {
        let total = self.cumulative_weights[self.cumulative_weights.len() - 1];
        // Since u ≤ 1 − 2⁻⁵³, `threshold` rounds to less than `total`, so the index is in range.
        let threshold = source.draw_uniform() * total;
        self.cumulative_weights.partition_point(|&cumulative| cumulative <= threshold)
    }
}
