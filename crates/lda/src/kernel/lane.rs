//! The state of one document being swept, and of its current token.

use std::hint::select_unpredictable;

use wide::f32x4;

use super::count::{Count, to_f32};
use super::lane_set::LANE_COUNT;
use super::table::TopicTable;
use super::topic_sizes::TopicSizes;
use super::weight_search::{find_slot, sum_elements};
use crate::prior::Labels;
use crate::topic::Topic;

/// A factor that exceeds the rounding error of one update to a running sum.
const ROUND_UP: f32 = 1.0 + 8.0 * f32::EPSILON;

pub type Lanes = [Lane; LANE_COUNT];

/// The scalar inputs of a proposal, laid out for one vector load.
#[derive(Default)]
#[repr(C, align(16))]
pub struct ProposalInputs {
    /// q_k and n_kw of the token's old topic, both excluding the token.
    weight: f32,
    word_count: f32,
    /// Lower bound on the acceptance probability of the old topic.
    min_acceptance: f32,
    /// Upper bound on Σ q_k over the other topics if rows are sparse, and otherwise zero.
    other_weight_sum: f32,
}

impl ProposalInputs {
    #[inline(always)]
    pub fn to_vector(&self) -> f32x4 {
        f32x4::from_array([
            self.weight,
            self.word_count,
            self.min_acceptance,
            self.other_weight_sum,
        ])
    }
}

/// A document being swept. Its n_dk are counted when it is loaded, so no D × K table is stored.
///
/// The weights of a token's other topics are computed in groups of four. The groups form the rows of
/// a matrix with four columns, whose column sums take one vector addition per group.
#[derive(Default)]
#[repr(C)]
pub struct Lane {
    pub inputs: ProposalInputs,
    /// The total weight of each column.
    pub column_sums: f32x4,
    /// The token's word, and its topic before the draw.
    pub word: usize,
    pub old_topic: usize,
    /// The index of the first group of the word's row, and its number of groups.
    pub row_start: usize,
    pub group_count: usize,
    /// The slots of the old topic and of the proposed topic in that row.
    pub old_slot: usize,
    pub proposed_slot: usize,
    /// q_k of the old topic including the token, saved while its element of `weights` is zero.
    saved_weight: f32,
    /// A tight upper bound on Σ q_k. Moves maintain it only if rows are sparse.
    weight_sum: f32,
    pub document: usize,
    /// n_dk.
    pub counts: TopicTable<u32>,
    /// q_k = (n_dk + α_k) / F_k: the factor of a topic's weight that is independent of the word.
    pub weights: TopicTable<f32>,
    /// For each slot, the total weight of the preceding slots in its column.
    pub prefix_sums: TopicTable<f32>,
}

impl Lane {
    /// Starts sweeping `document`, whose tokens have the topics `assignments`.
    pub fn load_document(&mut self, document: usize, assignments: &[Topic], topics: &TopicSizes) {
        self.document = document;
        self.counts.groups_mut(topics.group_count).fill([0; 4]);
        for &topic in assignments {
            let count = &mut self.counts[topic.into()];
            *count = count.wrapping_add(1);
        }
        self.update_weights(topics);
    }

    /// Recomputes every q_k.
    pub fn update_weights(&mut self, topics: &TopicSizes) {
        let group_count = topics.group_count;
        let alpha = topics.alpha.groups(group_count);
        let scales = topics.scales.groups(group_count);
        let counts = self.counts.groups(group_count);
        let weights = self.weights.groups_mut(group_count);
        let mut sums = f32x4::ZERO;
        for group in 0..group_count {
            let weight = (u32::convert_group(counts[group]) + f32x4::from_array(alpha[group]))
                * f32x4::from_array(scales[group]);
            weights[group] = weight.to_array();
            sums += weight;
        }
        if let Some(labels) = &topics.labels {
            sums = self.mask_disallowed_topics(labels, group_count);
        }
        self.weight_sum = sum_elements(sums) * (ROUND_UP + group_count as f32 * f32::EPSILON);
    }

    /// Zeroes q_k for the labels that the document does not have, and returns the column sums of the
    /// remaining weights. No token has or can draw those topics, so their weights stay zero.
    #[inline(never)]
    fn mask_disallowed_topics(&mut self, labels: &Labels, group_count: usize) -> f32x4 {
        let topics = 0..labels.label_count();
        for topic in topics.filter(|&topic| !labels.is_allowed(self.document, topic)) {
            self.weights[topic] = 0.0;
        }
        self.weights
            .groups(group_count)
            .iter()
            .fold(f32x4::ZERO, |sums, &group| sums + f32x4::from_array(group))
    }

    /// Starts a token. The weight of `old_topic` is zero until [`Self::store_weights`] is called.
    #[inline(always)]
    pub fn load_token(&mut self, word: usize, old_topic: usize, topics: &TopicSizes) {
        self.word = word;
        self.old_topic = old_topic;
        self.saved_weight = std::mem::take(&mut self.weights[old_topic]);
        let weight = topics.compute_weight(old_topic, self.counts[old_topic] - 1);
        let min_acceptance = topics.min_acceptance(old_topic);
        self.inputs.weight = weight;
        self.inputs.min_acceptance = min_acceptance;
    }

    /// Stores the column sums of the word's row, and the slot and n_kw of the old topic.
    #[inline(always)]
    pub fn store_weights(
        &mut self,
        column_sums: f32x4,
        old_slot: usize,
        word_count: u32,
        is_sparse: bool,
    ) {
        self.column_sums = column_sums;
        self.old_slot = old_slot;
        self.inputs.word_count = to_f32(word_count - 1);
        self.weights[self.old_topic] = self.saved_weight;
        if is_sparse {
            self.inputs.other_weight_sum = self.weight_sum - self.saved_weight;
        }
    }

    /// Sets `proposed_slot` to the slot at cumulative weight `offset` in `column`, whose sum must
    /// exceed `offset`. A slot with zero weight is never proposed.
    ///
    /// This binary search has no data-dependent branch: the number of steps depends only on
    /// `max_group_count`, which is any upper bound on the row's group count.
    #[inline(always)]
    pub fn search_column(&mut self, column: usize, offset: f32, max_group_count: usize) {
        let mut slot = column;
        let mut group_count = self.group_count;
        let mut halve_range = || {
            let middle = slot + 4 * (group_count / 2);
            // Non-negative floats are ordered like their bits, and integer comparison is faster.
            let is_before = self.prefix_sums[middle].to_bits() <= offset.to_bits();
            slot = select_unpredictable(is_before, middle, slot);
            group_count -= group_count / 2;
        };
        halve_range();
        for searched_group_count in [2, 4, 8, 16, 32, 64, 128] {
            if max_group_count <= searched_group_count {
                break;
            }
            halve_range();
        }
        self.proposed_slot = slot;
    }

    /// Returns the topic at cumulative weight `offset` among the q_k of all topics except the old
    /// one, if any. [`Self::move_token`] must be called before the lane loads another token.
    pub fn search_other_topics(&mut self, topics: &TopicSizes, offset: f32) -> Option<usize> {
        self.weights[self.old_topic] = 0.0;
        find_slot(&self.weights, topics.group_count, offset)
    }

    /// Moves the token from the old topic to `new_topic`, which may be the same, in n_dk and q_k.
    #[inline(always)]
    pub fn move_token(&mut self, new_topic: usize, topics: &TopicSizes, is_sparse: bool) {
        let old_topic = self.old_topic;
        self.counts[old_topic] -= 1;
        self.weights[old_topic] = self.inputs.weight;
        if is_sparse {
            self.weight_sum = self.weight_sum * ROUND_UP - topics.scale(old_topic);
        }
        self.add_token(new_topic, topics, is_sparse);
    }

    /// Increments n_dk and updates q_k.
    #[inline(always)]
    pub fn add_token(&mut self, topic: usize, topics: &TopicSizes, is_sparse: bool) {
        self.counts[topic] += 1;
        self.weights[topic] = topics.compute_weight(topic, self.counts[topic]);
        if is_sparse {
            self.weight_sum = (self.weight_sum + topics.scale(topic)) * ROUND_UP;
        }
    }
}

#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::limits::TOPIC_COUNT_RANGE;

    #[test]
    fn search_column_finds_every_group_for_every_row_length() {
        let mut lane = Box::<Lane>::default();
        for group_count in 1..=TOPIC_COUNT_RANGE.end() / 4 {
            lane.group_count = group_count;
            for group in 0..group_count {
                lane.prefix_sums[4 * group + 2] = group as f32;
            }
            for group in 0..group_count {
                for max_group_count in [group_count, 250] {
                    lane.search_column(2, group as f32 + 0.5, max_group_count);
                    assert_eq!(lane.proposed_slot, 4 * group + 2, "{group_count} groups");
                }
            }
        }
    }
}
