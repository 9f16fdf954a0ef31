//! Stevens' method for weighted sampling without replacement.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::categorical::Categorical;
use crate::source::UniformSource;
use crate::weights::{WeightsError, normalize_weights, validate_sample_size};

/// Items of consecutive rank, which have the same inclusion probability.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bucket {
    /// The bucket's index range in [`StevensSampler::ranking`].
    pub ranks: Range<usize>,
    /// The sum of its items' normalized weights.
    pub mass: f64,
}

/// Draws N distinct items of M (Stevens 1958, "Sampling without replacement with probability
/// proportional to size").
///
/// Items are sorted by weight and partitioned into buckets of N. Then N buckets are drawn by mass,
/// with replacement, and each bucket that was drawn c times contributes c distinct items, uniformly.
/// An item's inclusion probability is therefore N × its bucket's mass / its bucket's size.
///
/// Items of weight zero are excluded. A last bucket with fewer than N items is merged into the
/// previous one, since it could otherwise be drawn more times than it has items.
///
/// ```
/// use sampling::{Generator, StevensSampler};
///
/// let mut sampler = StevensSampler::new(&[1.0, 3.0, 0.0, 3.0, 1.0], 2)?;
/// assert_eq!(sampler.compute_inclusion_probabilities(), [0.25, 0.75, 0.0, 0.75, 0.25]);
/// assert_eq!(sampler.sample(&mut Generator::new(1, 0)).len(), 2);
/// # Ok::<(), sampling::WeightsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct StevensSampler {
    sample_size: usize,
    normalized_weights: Vec<f64>,
    ranking: Vec<usize>,
    buckets: Vec<Bucket>,
    bucket_distribution: Categorical,
    /// `ranking`, partially shuffled within each bucket as items are selected.
    permutation: Vec<usize>,
    /// The number of items that each bucket has contributed to the current sample.
    selected_counts: Vec<usize>,
    drawn_buckets: Vec<usize>,
    selected_items: Vec<usize>,
}

impl StevensSampler {
    /// Creates a sampler of `sample_size` items per sample.
    ///
    /// # Errors
    ///
    /// Returns a [`WeightsError`] if `weights` are invalid, or `sample_size` is zero or exceeds the
    /// number of positive weights.
    pub fn new(weights: &[f64], sample_size: usize) -> Result<Self, WeightsError> {
        let normalized_weights = normalize_weights(weights)?;
        validate_sample_size(weights, sample_size)?;
        let mut ranking: Vec<usize> =
            (0..weights.len()).filter(|&item| weights[item] > 0.0).collect();
        ranking.sort_by(|&left, &right| weights[right].total_cmp(&weights[left]));
        let buckets = partition_into_buckets(&ranking, &normalized_weights, sample_size);
        let masses: Vec<f64> = buckets.iter().map(|bucket| bucket.mass).collect();
        Ok(Self {
            sample_size,
            bucket_distribution: Categorical::new(&masses)?,
            permutation: ranking.clone(),
            selected_counts: vec![0; buckets.len()],
            drawn_buckets: Vec::new(),
            selected_items: Vec::new(),
            normalized_weights,
            ranking,
            buckets,
        })
    }

    /// The number of items per sample, N.
    pub fn sample_size(&self) -> usize {
        self.sample_size
    }

    /// Each item's weight divided by the total weight.
    pub fn normalized_weights(&self) -> &[f64] {
        &self.normalized_weights
    }

    /// The items of positive weight, stably sorted by descending weight.
    pub fn ranking(&self) -> &[usize] {
        &self.ranking
    }

    /// The buckets, in rank order. With a single bucket, the sample is uniform.
    pub fn buckets(&self) -> &[Bucket] {
        &self.buckets
    }

    /// Computes each item's probability of being in a sample.
    pub fn compute_inclusion_probabilities(&self) -> Vec<f64> {
        let mut probabilities = vec![0.0; self.normalized_weights.len()];
        for Bucket { ranks, mass } in &self.buckets {
            for &item in &self.ranking[ranks.clone()] {
                probabilities[item] = self.sample_size as f64 * mass / ranks.len() as f64;
            }
        }
        probabilities
    }

    /// Draws distinct indices into the weights, in the order in which their buckets were drawn.
    pub fn sample(&mut self, source: &mut impl UniformSource) -> &[usize] {
        self.drawn_buckets.clear();
        self.drawn_buckets
            .extend((0..self.sample_size).map(|_| self.bucket_distribution.sample(source)));
        self.selected_items.clear();
        for &bucket in &self.drawn_buckets {
            // One Fisher-Yates step over the bucket's unselected items.
            let bucket_items = &mut self.permutation[self.buckets[bucket].ranks.clone()];
            let unselected = &mut bucket_items[self.selected_counts[bucket]..];
            unselected.swap(0, source.draw_index(unselected.len() as u32) as usize);
            self.selected_items.push(unselected[0]);
            self.selected_counts[bucket] += 1;
        }
        for &bucket in &self.drawn_buckets {
            self.selected_counts[bucket] = 0;
        }
        &self.selected_items
    }
}

/// Partitions `ranking` into buckets of `bucket_size` items. The last includes the remainder.
fn partition_into_buckets(
    ranking: &[usize],
    normalized_weights: &[f64],
    bucket_size: usize,
) -> Vec<Bucket> {
    let bucket_count = ranking.len() / bucket_size;
    let create_bucket = |index: usize| {
        let end = if index + 1 == bucket_count { ranking.len() } else { (index + 1) * bucket_size };
        let ranks = index * bucket_size..end;
        let mass = ranking[ranks.clone()].iter().map(|&item| normalized_weights[item]).sum();
        Bucket { ranks, mass }
    };
    (0..bucket_count).map(create_bucket).collect()
}
