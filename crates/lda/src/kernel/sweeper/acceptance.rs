//! The last stage of a round: the sequential acceptance tests of the tokens that may change topic.

use sampling::UniformSource;

use super::state::Sweeper;
use crate::kernel::lane_set::LaneSet;
use crate::kernel::proposals::ProposalRegion;
use crate::kernel::rows::WordRows;
use crate::reference;
use crate::topic::Topic;

/// The number of rejected proposals after which a token falls back to the reference draw.
const MAX_ATTEMPTS: usize = 4;

/// The rarely executed paths, which tests count to verify their coverage.
enum SlowPath {
    FullTest,
    Retry,
    OldTopic,
    Smoothing,
    Reference,
}

impl Sweeper {
    /// Tests the proposal of each lane in `undecided` against the exact topic sizes, and moves its
    /// token to the resulting topic. No row in the round has more than `max_group_count` groups.
    #[inline(never)]
    pub(super) fn resolve_proposals<R: WordRows>(
        &mut self,
        rows: &mut R,
        undecided: LaneSet,
        max_group_count: usize,
    ) {
        for index in undecided {
            if let ProposalRegion::Column { column, offset } = self.proposals.region(index) {
                self.lanes[index].search_column(column, offset, max_group_count);
            }
        }
        for index in undecided {
            let lane = &self.lanes[index];
            self.topics.decrement_size(lane.old_topic);
            *rows.entry_mut(lane.row_start, lane.old_slot).1 -= true.into();
            let new_topic = self
                .try_fast_acceptance(rows, index)
                .unwrap_or_else(|| self.accept_or_resample(rows, index));
            self.topics.increment_size(new_topic);
            self.lanes[index].move_token(new_topic, &self.topics, R::IS_SPARSE);
            self.assignments[self.lane_cursors.next[index] as usize - 1] = new_topic as Topic;
        }
    }

    /// If the test bits alone accept the lane's proposal, increments its n_kw and returns its topic.
    #[inline(always)]
    fn try_fast_acceptance(&self, rows: &mut impl WordRows, index: usize) -> Option<usize> {
        let ProposalRegion::Column { .. } = self.proposals.region(index) else { return None };
        let lane = &self.lanes[index];
        let (topic, count) = rows.entry_mut(lane.row_start, lane.proposed_slot);
        self.topics.is_always_accepted(topic, self.proposals.test_bits(index)).then(|| {
            *count += true.into();
            topic
        })
    }

    /// Completes the rejection sampling of a lane, increments the new n_kw and returns the topic.
    #[cold]
    #[inline(never)]
    fn accept_or_resample(&mut self, rows: &mut impl WordRows, index: usize) -> usize {
        for attempt in 0..MAX_ATTEMPTS {
            if attempt > 0 {
                self.record_slow_path(SlowPath::Retry);
                let beta = self.topics.beta;
                self.proposals.redraw_proposal(&self.lanes, index, beta, &mut self.generator);
            }
            if let Some(topic) = self.test_proposal(rows, index) {
                return topic;
            }
        }
        self.record_slow_path(SlowPath::Reference);
        let topic = self.draw_reference_topic(rows, index);
        rows.add_count(self.lanes[index].word, topic, 1);
        topic
    }

    /// If the lane's proposal passes the full test, increments its n_kw and returns its topic.
    #[inline(always)]
    fn test_proposal<R: WordRows>(&mut self, rows: &mut R, index: usize) -> Option<usize> {
        let lane = &mut self.lanes[index];
        let topics = &self.topics;
        let uniform = self.proposals.draw_test_variate(index, &mut self.generator);
        let (slot, uniform, path) = match self.proposals.region(index) {
            // `draw_proposals` already used this fraction as the old topic's test variate.
            ProposalRegion::OldTopic { fraction } => (lane.old_slot, fraction, SlowPath::OldTopic),
            ProposalRegion::Column { column, offset } => {
                lane.search_column(column, offset, lane.group_count);
                (lane.proposed_slot, uniform, SlowPath::FullTest)
            }
            ProposalRegion::Smoothing { .. } if !R::IS_SPARSE => return None,
            ProposalRegion::Smoothing { offset } => {
                let topic = lane.search_other_topics(topics, offset / topics.beta)?;
                topics.is_accepted(topic, uniform).then(|| rows.add_count(lane.word, topic, 1))?;
                self.record_slow_path(SlowPath::Smoothing);
                return Some(topic);
            }
        };
        let (topic, count) = rows.entry_mut(lane.row_start, slot);
        topics.is_accepted(topic, uniform).then(|| *count += true.into())?;
        self.record_slow_path(path);
        Some(topic)
    }

    /// Draws from the reference conditional. This bounds the time per token when acceptance is rare,
    /// as it is for a very small topic, whose F_k is far below n_k + Vβ.
    fn draw_reference_topic(&mut self, rows: &impl WordRows, index: usize) -> usize {
        let lane = &self.lanes[index];
        let prior = &self.prior;
        let vocabulary_size = self.scan_order.words.len();
        let word = self.scan_order.words[lane.word];
        let mut word_counts = vec![0; self.topics.topic_count];
        rows.visit_counts(lane.word, |topic, stored| {
            word_counts[topic] = stored - prior.seeds().pseudocount(word, topic);
        });
        let compute_weight = |(topic, word_count)| {
            let document_count = lane.counts[topic] - u32::from(topic == lane.old_topic);
            let pseudocounts = prior.pseudocounts(vocabulary_size, lane.document, word, topic);
            let counts = [document_count, word_count, self.topics.size(topic)];
            reference::compute_weight(pseudocounts, counts)
        };
        let weights: Vec<f64> = word_counts.into_iter().enumerate().map(compute_weight).collect();
        reference::select_topic(&weights, self.generator.draw_uniform()).into()
    }

    #[inline(always)]
    fn record_slow_path(&mut self, _path: SlowPath) {
        #[cfg(test)]
        {
            self.slow_path_counts[_path as usize] += 1;
        }
    }
}
