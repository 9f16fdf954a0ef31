//! The kernel for small K: every word stores all K counts, processed four at a time.

use seq_macro::seq;
use wide::f32x4;

use super::count::Count;
use super::lane::Lanes;
use super::lane_set::LaneSet;
use super::rows::WordRows;
use crate::corpus::Corpus;
use crate::corpus::token_table::TokenTable;
use crate::topic::Topic;

pub const MAX_TOPICS: usize = 100;

const MAX_GROUPS: usize = MAX_TOPICS.div_ceil(4);

/// n_kw as a dense matrix, with a row of ⌈K / 4⌉ groups per word.
pub struct DenseRows<C> {
    /// The rows, padded so that [`MAX_GROUPS`] groups can be read from the start of any row.
    counts: Vec<[C; 4]>,
    group_count: usize,
}

impl<C: Count> DenseRows<C> {
    const COUNTS_PER_CACHE_LINE: usize = 64 / size_of::<C>();

    pub fn new(tokens: &TokenTable, topic_count: usize, assignments: &[Topic]) -> Self {
        let group_count = topic_count.div_ceil(4);
        assert!(group_count <= MAX_GROUPS, "K = {topic_count} exceeds the dense kernel's limit");
        let counts = vec![[C::ZERO; 4]; tokens.vocabulary_size() * group_count + MAX_GROUPS];
        let mut rows = Self { counts, group_count };
        for (&word, &topic) in tokens.words().iter().zip(assignments) {
            let row = rows.row_mut(word as usize).as_flattened_mut();
            if let Some(count) = row.get_mut(usize::from(topic)) {
                *count += C::from_u32(1);
            }
        }
        rows
    }

    /// Returns the size of the matrix in bytes.
    pub fn estimate_memory(corpus: &Corpus, topic_count: usize) -> u64 {
        let group_count = corpus.vocabulary_size() as u64 * topic_count.div_ceil(4) as u64;
        group_count * size_of::<[C; 4]>() as u64
    }

    #[inline(always)]
    fn row(&self, word: usize) -> &[[C; 4]] {
        &self.counts[word * self.group_count..][..self.group_count]
    }

    #[inline(always)]
    fn row_mut(&mut self, word: usize) -> &mut [[C; 4]] {
        &mut self.counts[word * self.group_count..][..self.group_count]
    }

    /// Reads one count from each cache line of each row, row by row, because adjacent lines load
    /// fastest together. If `line_count` is a constant, the compiler unrolls the inner loop.
    #[inline(always)]
    fn prefetch_lines(&self, words: &[u32], line_count: usize) -> u32 {
        let last_slot = 4 * self.group_count.clamp(1, MAX_GROUPS) - 1;
        let mut checksum = 0;
        for &word in words {
            let row = self.counts[word as usize * self.group_count..][..MAX_GROUPS].as_flattened();
            checksum ^= row[last_slot].to_u32();
            for line in 0..line_count {
                checksum ^= row[line * Self::COUNTS_PER_CACHE_LINE].to_u32();
            }
        }
        checksum
    }
}

/// Returns q_k (n_kw + β) for four topics.
#[inline(always)]
fn compute_group_weights<C: Count>(counts: [C; 4], weights: [f32; 4], beta: f32x4) -> f32x4 {
    (C::convert_group(counts) + beta) * f32x4::from_array(weights)
}

impl<C: Count> WordRows for DenseRows<C> {
    type Count = C;

    const IS_SPARSE: bool = false;

    #[inline(never)]
    fn prefetch_rows(&self, words: &[u32]) -> u32 {
        match (4 * self.group_count).div_ceil(Self::COUNTS_PER_CACHE_LINE) {
            1 => self.prefetch_lines(words, 1),
            2 => self.prefetch_lines(words, 2),
            3 => self.prefetch_lines(words, 3),
            4 => self.prefetch_lines(words, 4),
            line_count => self.prefetch_lines(words, line_count),
        }
    }

    #[inline(always)]
    fn locate_row(&self, word: usize) -> (usize, usize) {
        (word * self.group_count, self.group_count)
    }

    #[inline(never)]
    fn compute_weights(&self, lanes: &mut Lanes, set: LaneSet, beta: f32) -> usize {
        let beta = f32x4::splat(beta);
        let group_count = self.group_count;
        for index in set {
            let lane = &mut lanes[index];
            let row = &self.counts[lane.row_start..][..MAX_GROUPS];
            let weights = lane.weights.groups(MAX_GROUPS);
            let prefix_sums = lane.prefix_sums.groups_mut(MAX_GROUPS);
            let mut column_sums = compute_group_weights(row[0], weights[0], beta);
            // The loop over groups is unrolled so that every address is a constant offset.
            const { assert!(MAX_GROUPS == 25) };
            'row: {
                seq!(group in 1..25 {
                    if group_count <= group {
                        break 'row;
                    }
                    prefix_sums[group] = column_sums.to_array();
                    column_sums += compute_group_weights(row[group], weights[group], beta);
                });
            }
            let word_count = row.as_flattened()[lane.old_topic].to_u32();
            lane.store_weights(column_sums, lane.old_topic, word_count, Self::IS_SPARSE);
        }
        group_count
    }

    #[inline(always)]
    fn entry_mut(&mut self, row_start: usize, slot: usize) -> (usize, &mut C) {
        (slot, &mut self.counts.as_flattened_mut()[4 * row_start + slot])
    }

    #[inline(always)]
    fn add_count(&mut self, word: usize, topic: usize, count: u32) {
        self.counts.as_flattened_mut()[word * self.group_count * 4 + topic] += C::from_u32(count);
    }

    fn remove_token(&mut self, word: usize, topic: usize) {
        self.row_mut(word).as_flattened_mut()[topic] -= C::from_u32(1);
    }

    #[inline(always)]
    fn visit_counts(&self, word: usize, mut visit: impl FnMut(usize, u32)) {
        for (block, groups) in self.row(word).chunks(16).enumerate() {
            let mut nonzero_mask = 0;
            for (group, &counts) in groups.iter().enumerate() {
                let group_mask = C::convert_group(counts).simd_gt(f32x4::ZERO).to_bitmask();
                nonzero_mask |= u64::from(group_mask) << (4 * group);
            }
            while nonzero_mask != 0 {
                let slot = nonzero_mask.trailing_zeros() as usize;
                visit(64 * block + slot, groups.as_flattened()[slot].to_u32());
                nonzero_mask &= nonzero_mask - 1;
            }
        }
    }
}
