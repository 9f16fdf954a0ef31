//! The operations between rounds: initialization, slices of a sweep, and explicit moves.

use super::state::Sweeper;
use crate::corpus::scan_order::ScanIndexer;
use crate::kernel::lane_set::LaneSet;
use crate::kernel::rows::WordRows;
use crate::topic::{Topic, UNASSIGNED};

impl Sweeper {
    /// Adds the seed pseudocounts to `rows`, and draws a topic for each unassigned token, in reading
    /// order.
    pub fn initialize_counts<R: WordRows>(&mut self, rows: &mut R, mut indexer: ScanIndexer) {
        for &(word, topic) in self.prior.seeds().pairs() {
            let rank = self.scan_order.ranks[word as usize] as usize;
            rows.add_count(rank, topic.into(), self.prior.seeds().strength());
        }
        self.active_lanes = LaneSet::FIRST;
        for document in 0..self.scan_order.ranked.document_count() {
            let tokens = self.scan_order.ranked.token_range(document);
            if !self.assignments[tokens.clone()].contains(&UNASSIGNED) {
                continue;
            }
            self.lanes[0].load_document(document, &self.assignments[tokens], &self.topics);
            // A draw is independent of the token's old topic, so any allowed topic can stand in.
            let placeholder =
                (0..).find(|&topic| self.prior.document_alpha(document, topic) > 0.0).unwrap_or(0);
            for token in indexer.map_document(document) {
                if self.assignments[token] == UNASSIGNED {
                    self.assignments[token] = placeholder as Topic;
                    rows.add_count(self.scan_order.ranked.words()[token] as usize, placeholder, 1);
                    self.topics.increment_size(placeholder);
                    self.lanes[0].add_token(placeholder, &self.topics, R::IS_SPARSE);
                    self.lane_cursors.set_range(0, token..token + 1);
                    self.run_round(rows);
                }
            }
        }
        self.reset_sweep(rows);
        self.copy_totals();
    }

    /// Runs whole rounds until at least `budget` tokens are resampled or the sweep ends, and returns
    /// the number of tokens.
    pub fn advance_sweep(&mut self, rows: &mut impl WordRows, budget: usize) -> usize {
        let start = self.cursor;
        while self.cursor - start < budget && self.cursor < self.scan_order.ranked.token_count() {
            self.run_round(rows);
        }
        let token_count = self.cursor - start;
        if self.cursor == self.scan_order.ranked.token_count() {
            self.reset_sweep(rows);
        }
        self.copy_totals();
        token_count
    }

    /// Moves `token` to `topic` between rounds, without updating the lanes or `totals`.
    pub fn move_token(&mut self, rows: &mut impl WordRows, token: usize, topic: Topic) {
        let word = self.scan_order.ranked.words()[token] as usize;
        let old_topic = usize::from(std::mem::replace(&mut self.assignments[token], topic));
        let new_topic = usize::from(topic);
        rows.remove_token(word, old_topic);
        rows.add_count(word, new_topic, 1);
        self.topics.decrement_size(old_topic);
        self.topics.increment_size(new_topic);
    }

    /// Updates the lanes and `totals` after [`Self::move_token`] moved a token of `document`.
    pub fn update_lanes(&mut self, document: usize, old_topic: usize, new_topic: usize) {
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            let has_tokens = self.lane_cursors.next[index] < self.lane_cursors.document_end[index];
            if lane.document == document && has_tokens {
                lane.counts[old_topic] -= 1;
                lane.counts[new_topic] += 1;
            }
        }
        self.topics.invalidate_bounds();
        self.copy_totals();
    }

    /// Discards all state that depends on the chain's history, and rewinds to the first document.
    fn reset_sweep(&mut self, rows: &mut impl WordRows) {
        rows.normalize_layout();
        self.bucket_rounds.fill(0);
        self.topics.invalidate_bounds();
        self.cursor = 0;
        self.next_document = 0;
        self.active_lanes = LaneSet::ALL;
    }
}
