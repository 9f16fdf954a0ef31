//! The topic sizes n_k, and the bounds on them that make a round's proposals independent.

use std::sync::Arc;

use super::count::to_f32;
use super::lane_set::LANE_COUNT;
use super::table::TopicTable;
use crate::prior::{Labels, Prior};

/// How many of a token's 32 random bits start its acceptance test. The rest select its proposal.
pub const TEST_BITS: u32 = 9;

/// The values of one topic that a draw reads, stored contiguously.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct TopicEntry {
    /// n_k.
    size: u32,
    /// While n_k is in `min_size..=max_size`, the bounds remain valid for another round.
    min_size: u32,
    max_size: u32,
    /// α_k.
    alpha: f32,
    /// 1 / F_k.
    scale: f32,
    /// Lower bound on the acceptance probability F_k / (n_k + Vβ).
    min_acceptance: f32,
    /// `min_acceptance` as a fixed-point fraction of [`TEST_BITS`] bits, rounded down.
    min_acceptance_bits: u32,
    /// Vβ plus the topic's seed pseudocounts.
    beta_sum: f32,
}

impl TopicEntry {
    /// F_k: a lower bound on n_k + Vβ throughout any round that starts with n_k ≥ `min_size`.
    fn min_denominator(&self) -> f32 {
        to_f32(self.min_size.saturating_sub(LANE_COUNT as u32)) + self.beta_sum
    }
}

/// The topic sizes n_k, their priors, and a lower bound F_k on each denominator n_k + Vβ.
///
/// A proposal divides by F_k, which rarely changes. Accepting it with probability F_k / (n_k + Vβ)
/// makes it a draw from the exact conditional distribution.
#[derive(Default)]
pub struct TopicSizes {
    /// K.
    pub topic_count: usize,
    /// ⌈K / 4⌉.
    pub group_count: usize,
    pub beta: f32,
    /// False if the bounds must be recomputed before the next round.
    has_valid_bounds: bool,
    entries: TopicTable<TopicEntry>,
    /// Copies of each entry's `alpha` and `scale`, for vector loads.
    pub alpha: TopicTable<f32>,
    pub scales: TopicTable<f32>,
    pub labels: Option<Arc<Labels>>,
}

impl TopicSizes {
    pub fn set_prior(&mut self, prior: &Prior, vocabulary_size: usize) {
        self.topic_count = prior.topic_count();
        self.group_count = self.topic_count.div_ceil(4);
        self.beta = prior.beta() as f32;
        self.labels = prior.labels().cloned();
        for (topic, &alpha) in prior.alpha().iter().enumerate() {
            self.alpha[topic] = alpha as f32;
            self.entries[topic].alpha = alpha as f32;
            self.entries[topic].beta_sum = prior.beta_sum(vocabulary_size, topic) as f32;
        }
        self.invalidate_bounds();
    }

    /// n_k.
    pub fn size(&self, topic: usize) -> u32 {
        self.entries[topic].size
    }

    #[inline(always)]
    pub fn increment_size(&mut self, topic: usize) {
        let entry = &mut self.entries[topic];
        entry.size += 1;
        if entry.size > entry.max_size {
            std::hint::cold_path();
            self.invalidate_bounds();
        }
    }

    #[inline(always)]
    pub fn decrement_size(&mut self, topic: usize) {
        let entry = &mut self.entries[topic];
        entry.size -= 1;
        if entry.size < entry.min_size {
            std::hint::cold_path();
            self.invalidate_bounds();
        }
    }

    /// Returns q_k = (n_dk + α_k) / F_k for n_dk = `document_count`.
    #[inline(always)]
    pub fn compute_weight(&self, topic: usize, document_count: u32) -> f32 {
        (to_f32(document_count) + self.entries[topic].alpha) * self.scale(topic)
    }

    /// 1 / F_k, the contribution of one token to q_k.
    #[inline(always)]
    pub fn scale(&self, topic: usize) -> f32 {
        self.entries[topic].scale
    }

    /// Lower bound on the acceptance probability of `topic` throughout the round.
    #[inline(always)]
    pub fn min_acceptance(&self, topic: usize) -> f32 {
        self.entries[topic].min_acceptance
    }

    /// Whether every uniform variate whose leading [`TEST_BITS`] bits are `test_bits` is accepted.
    #[inline(always)]
    pub fn is_always_accepted(&self, topic: usize, test_bits: u32) -> bool {
        test_bits < self.entries[topic].min_acceptance_bits
    }

    /// Whether a proposal of `topic` passes the acceptance test with the variate `uniform`.
    pub fn is_accepted(&self, topic: usize, uniform: f32) -> bool {
        let entry = &self.entries[topic];
        let denominator = to_f32(entry.size) + entry.beta_sum;
        debug_assert!(
            (entry.min_acceptance..=1.0).contains(&(entry.min_denominator() / denominator))
        );
        uniform * denominator < entry.min_denominator()
    }

    pub fn invalidate_bounds(&mut self) {
        self.has_valid_bounds = false;
    }

    pub fn has_valid_bounds(&self) -> bool {
        self.has_valid_bounds
    }

    /// Sets an interval around each n_k. While n_k is inside it, both bounds on the denominator hold
    /// through the next round, even if every token of that round leaves or enters the topic.
    pub fn update_bounds(&mut self) {
        for topic in 0..self.topic_count {
            let entry = &mut self.entries[topic];
            let margin = 4 + (0.5 * to_f32(entry.size).sqrt()) as u32;
            entry.min_size = entry.size.saturating_sub(margin);
            entry.max_size = entry.size + margin;
            let max_denominator = to_f32(entry.max_size + LANE_COUNT as u32) + entry.beta_sum;
            entry.scale = 1.0 / entry.min_denominator();
            entry.min_acceptance = entry.min_denominator() / max_denominator;
            entry.min_acceptance_bits = (entry.min_acceptance * to_f32(1 << TEST_BITS)) as u32;
            self.scales[topic] = entry.scale;
        }
        self.has_valid_bounds = true;
    }
}
