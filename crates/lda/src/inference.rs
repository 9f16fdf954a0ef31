//! Inference of the topic mixture of a document outside the training corpus.

use std::ops::Range;

use sampling::UniformSource;
use wide::f32x4;

use crate::estimates::{Estimates, compute_posterior_mean};
use crate::topic::{Topic, UNASSIGNED};

const SIMD_LANES: usize = 4;

/// Weights are computed in blocks of four vectors, whose products are independent.
const BLOCK_SIZE: usize = 4 * SIMD_LANES;

/// Gibbs sampling over one document with φ fixed: each token draws topic k with probability
/// proportional to (n_dk + α_k) φ_kw. The counts are averaged over the sweeps after a burn-in.
pub struct Inference {
    alpha: Vec<f64>,
    /// φ_kw, with a row of whole blocks for each distinct word of the document.
    phi_rows: Vec<f32>,
    /// The row index of each token.
    token_rows: Vec<u32>,
    assignments: Vec<Topic>,
    counts: Vec<u32>,
    /// n_dk + α_k, padded with zeros to whole blocks.
    document_factors: Vec<f32>,
    /// During a draw, the total weight of each SIMD lane before each block.
    prefix_sums: Vec<f32x4>,
    count_sums: Vec<u64>,
    sweep_count: u32,
}

impl Inference {
    /// The number of initial sweeps that are discarded.
    pub const BURN_IN_SWEEPS: u32 = 20;

    /// The number of sweeps that are averaged.
    pub const SAMPLE_SWEEPS: u32 = 30;

    /// Starts inference on a document of `words`, with every token unassigned.
    pub fn new(estimates: &Estimates, words: &[u32]) -> Self {
        let alpha = estimates.prior().alpha().to_vec();
        let mut distinct_words = words.to_vec();
        distinct_words.sort_unstable();
        distinct_words.dedup();
        let row_length = alpha.len().next_multiple_of(BLOCK_SIZE);
        let mut phi_rows = vec![0.0; distinct_words.len() * row_length];
        for (row, &word) in phi_rows.chunks_mut(row_length).zip(&distinct_words) {
            copy_as_f32(&estimates.compute_phi(word), row);
        }
        let mut document_factors = vec![0.0; row_length];
        copy_as_f32(&alpha, &mut document_factors);
        let find_row = |word| distinct_words.partition_point(|other| other < word) as u32;
        Self {
            phi_rows,
            token_rows: words.iter().map(find_row).collect(),
            assignments: vec![UNASSIGNED; words.len()],
            counts: vec![0; alpha.len()],
            document_factors,
            prefix_sums: vec![f32x4::ZERO; row_length / BLOCK_SIZE],
            count_sums: vec![0; alpha.len()],
            sweep_count: 0,
            alpha,
        }
    }

    /// Resamples the topic of every token once.
    // Browsers switch to optimized code only between calls, so this must not inline into long loops.
    #[inline(never)]
    pub fn run_sweep(&mut self, source: &mut impl UniformSource) {
        for token in 0..self.token_rows.len() {
            let uniform = source.draw_uniform() as f32;
            if self.sweep_count == 0 {
                let topic = self.select_topic(token, uniform);
                self.assign_topic(token, topic);
            } else {
                self.resample_token(token, uniform);
            }
        }
        self.sweep_count += 1;
        if self.sweep_count > Self::BURN_IN_SWEEPS {
            for (sum, &count) in self.count_sums.iter_mut().zip(&self.counts) {
                *sum += u64::from(count);
            }
        }
    }

    /// Whether all burn-in and sample sweeps have run.
    pub fn is_finished(&self) -> bool {
        self.sweep_count >= Self::BURN_IN_SWEEPS + Self::SAMPLE_SWEEPS
    }

    /// Runs the remaining sweeps.
    pub fn finish_sampling(&mut self, source: &mut impl UniformSource) {
        while !self.is_finished() {
            self.run_sweep(source);
        }
    }

    /// Returns θ_k = (n_dk + α_k) / (n_d + Σα), with the mean counts after the burn-in.
    pub fn compute_mixture(&self) -> Vec<f64> {
        let sample_count = f64::from(self.sweep_count.saturating_sub(Self::BURN_IN_SWEEPS).max(1));
        let counts = self.count_sums.iter().map(|&sum| sum as f64 / sample_count);
        compute_posterior_mean(counts, &self.alpha)
    }

    /// Returns the most probable topic of each token under the [mixture](Self::compute_mixture).
    pub fn find_most_probable_topics(&self) -> Vec<Topic> {
        let theta = self.compute_mixture();
        let find_topic = |token: usize| {
            let phi = &self.phi_rows[self.row_range(token)];
            let weights = theta.iter().zip(phi).map(|(theta, &phi)| theta * f64::from(phi));
            let maximum = weights.enumerate().max_by(|left, right| left.1.total_cmp(&right.1));
            maximum.map_or(0, |(topic, _)| topic as Topic)
        };
        (0..self.token_rows.len()).map(find_topic).collect()
    }

    fn row_range(&self, token: usize) -> Range<usize> {
        let start = self.token_rows[token] as usize * self.document_factors.len();
        start..start + self.document_factors.len()
    }

    /// Most tokens keep their topic. That branch has no data dependency on the draw, so the
    /// processor can speculatively start the next token.
    #[inline(always)]
    fn resample_token(&mut self, token: usize, uniform: f32) {
        let old_topic = usize::from(self.assignments[token]);
        let old_factor = self.document_factors[old_topic];
        self.update_count(old_topic, -1);
        let topic = self.select_topic(token, uniform);
        if topic == old_topic {
            self.counts[old_topic] += 1;
            self.document_factors[old_topic] = old_factor;
        } else {
            self.assign_topic(token, topic);
        }
    }

    fn assign_topic(&mut self, token: usize, topic: usize) {
        self.update_count(topic, 1);
        self.assignments[token] = topic as Topic;
    }

    fn update_count(&mut self, topic: usize, change: i32) {
        self.counts[topic] = self.counts[topic].wrapping_add_signed(change);
        self.document_factors[topic] = self.counts[topic] as f32 + self.alpha[topic] as f32;
    }

    /// Topic k is in SIMD lane k mod 4. This selects a lane by its sum, then a block in that lane,
    /// then a topic in that block. Regardless of rounding, the result has a nonzero weight.
    #[inline(always)]
    fn select_topic(&mut self, token: usize, uniform: f32) -> usize {
        let factors = &self.document_factors[..];
        let phi = &self.phi_rows[self.row_range(token)];
        let mut sums = f32x4::ZERO;
        let blocks = factors.as_chunks().0.iter().zip(phi.as_chunks().0);
        for (prefix_sum, (factors, phi)) in self.prefix_sums.iter_mut().zip(blocks) {
            *prefix_sum = sums;
            sums += sum_block_weights(factors, phi);
        }
        let sums = sums.to_array();
        let ends = [sums[0], sums[0] + sums[1], sums[0] + sums[1] + sums[2]];
        let target = uniform * (ends[2] + sums[3]);
        let lane = ends.iter().filter(|&&end| end <= target).count().min(self.alpha.len() - 1);
        let offset = target - [0.0, ends[0], ends[1], ends[2]][lane];

        let is_before = |prefix_sum: &&f32x4| prefix_sum.as_array()[lane] <= offset;
        let block = self.prefix_sums[1..].iter().filter(is_before).count();
        let mut sum = self.prefix_sums[block].as_array()[lane];
        let first_topic = block * BLOCK_SIZE + lane;
        let mut topic = first_topic;
        for candidate in [first_topic, first_topic + SIMD_LANES, first_topic + 2 * SIMD_LANES] {
            sum += factors[candidate] * phi[candidate];
            topic += SIMD_LANES * usize::from(sum <= offset);
        }
        topic.min((self.alpha.len() - 1 - lane) / SIMD_LANES * SIMD_LANES + lane)
    }
}

/// Returns the total weight of each SIMD lane in one block.
#[inline]
fn sum_block_weights(factors: &[f32; BLOCK_SIZE], phi: &[f32; BLOCK_SIZE]) -> f32x4 {
    let factors = factors.as_chunks::<SIMD_LANES>().0;
    let phi = phi.as_chunks::<SIMD_LANES>().0;
    let multiply_vectors = |index: usize| f32x4::from(factors[index]) * f32x4::from(phi[index]);
    (multiply_vectors(0) + multiply_vectors(1)) + (multiply_vectors(2) + multiply_vectors(3))
}

fn copy_as_f32(source: &[f64], destination: &mut [f32]) {
    for (element, &value) in destination.iter_mut().zip(source) {
        *element = value as f32;
    }
}
