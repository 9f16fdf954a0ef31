//! Successive weighted sampling without replacement.

use crate::source::UniformSource;
use crate::weights::{WeightsError, normalize_weights, validate_sample_size};

/// Draws an item in proportion to its weight, removes it, and repeats until the sample has N items.
///
/// Only the first draw is proportional to the original weights, so the inclusion probability of a
/// high-weight item is below N × its normalized weight. The M weights are the leaves of a sum tree,
/// so a draw takes O(log M) time.
///
/// ```
/// use sampling::{Generator, SuccessiveSampler};
///
/// let mut sampler = SuccessiveSampler::new(&[1e9, 0.0, 1.0], 2)?;
/// assert_eq!(sampler.sample(&mut Generator::new(1, 0)), [0, 2]);
/// # Ok::<(), sampling::WeightsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SuccessiveSampler {
    sample_size: usize,
    normalized_weights: Vec<f64>,
    /// Node n is the sum of nodes 2n and 2n + 1. The root is node 1, and item i is node M + i.
    sum_tree: Vec<f64>,
    selected_items: Vec<usize>,
}

impl SuccessiveSampler {
    /// Creates a sampler of `sample_size` items per sample.
    ///
    /// # Errors
    ///
    /// Returns a [`WeightsError`] if `weights` are invalid, or `sample_size` is zero or exceeds the
    /// number of positive weights.
    pub fn new(weights: &[f64], sample_size: usize) -> Result<Self, WeightsError> {
        let normalized_weights = normalize_weights(weights)?;
        validate_sample_size(weights, sample_size)?;
        let sum_tree = vec![0.0; 2 * weights.len()];
        let mut sampler =
            Self { sample_size, normalized_weights, sum_tree, selected_items: Vec::new() };
        for item in 0..weights.len() {
            sampler.restore_weight(item);
        }
        Ok(sampler)
    }

    /// Draws distinct indices into the weights, in draw order.
    pub fn sample(&mut self, source: &mut impl UniformSource) -> &[usize] {
        while let Some(item) = self.selected_items.pop() {
            self.restore_weight(item);
        }
        for _ in 0..self.sample_size {
            let item = self.find_item(source.draw_uniform() * self.sum_tree[1]);
            self.set_weight(item, 0.0);
            self.selected_items.push(item);
        }
        &self.selected_items
    }

    /// Finds the item whose interval of the remaining cumulative weight contains `threshold`.
    fn find_item(&self, mut threshold: f64) -> usize {
        let item_count = self.normalized_weights.len();
        let mut node = 1;
        while node < item_count {
            let left_sum = self.sum_tree[2 * node];
            let right_sum = self.sum_tree[2 * node + 1];
            // The second condition keeps rounding error from selecting an empty subtree.
            let is_right = threshold >= left_sum && right_sum > 0.0;
            threshold -= if is_right { left_sum } else { 0.0 };
            node = 2 * node + usize::from(is_right);
        }
        node - item_count
    }

    fn restore_weight(&mut self, item: usize) {
        self.set_weight(item, self.normalized_weights[item]);
    }

    /// Recomputes each ancestor from its children. Subtracting the old weight instead would lose
    /// small weights to cancellation.
    fn set_weight(&mut self, item: usize, weight: f64) {
        let mut node = self.normalized_weights.len() + item;
        let mut sum = weight;
        while node > 1 {
            self.sum_tree[node] = sum;
            sum += self.sum_tree[node ^ 1];
            node /= 2;
        }
        self.sum_tree[1] = sum;
    }
}
