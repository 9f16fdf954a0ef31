//! A round, which resamples one token from each lane.

use super::state::{Sweeper, WORD_BUCKET_COUNT};
use crate::kernel::lane_set::{LaneSet, for_each_lane};
use crate::kernel::rows::WordRows;

/// The number of a document's tokens whose rows are prefetched together.
const PREFETCH_TOKENS: u32 = 256;

impl Sweeper {
    /// Resamples the next token of each lane whose word no earlier lane has in this round.
    ///
    /// Each stage is a loop in a separate function. Its iterations are nearly independent, so the
    /// processor overlaps them, and its live values fit in the registers that the browser allocates.
    #[inline(never)]
    pub(super) fn run_round(&mut self, rows: &mut impl WordRows) {
        if !self.topics.has_valid_bounds() {
            self.update_bounds();
        }
        for lane in self.lane_cursors.find_exhausted_lanes(self.active_lanes) {
            self.refill_lane(rows, lane);
        }
        let set = self.gather_tokens(rows);
        let beta = self.topics.beta;
        let max_group_count = rows.compute_weights(&mut self.lanes, set, beta);
        let undecided = self.proposals.draw_proposals(&self.lanes, set, beta, &mut self.generator);
        self.resolve_proposals(rows, undecided, max_group_count);
        self.cursor += set.lane_count();
        #[cfg(test)]
        {
            self.last_round = set.map(|lane| self.lane_cursors.next[lane] as usize - 1).collect();
        }
    }

    #[inline(never)]
    fn update_bounds(&mut self) {
        self.topics.update_bounds();
        for lane in self.active_lanes {
            self.lanes[lane].update_weights(&self.topics);
        }
    }

    /// Prefetches more rows for `lane`, first loading the next nonempty document if necessary.
    #[inline(never)]
    fn refill_lane(&mut self, rows: &impl WordRows, lane: usize) {
        while self.lane_cursors.next[lane] == self.lane_cursors.document_end[lane] {
            let document = self.next_document;
            if document == self.scan_order.ranked.document_count() {
                return self.active_lanes.remove(lane);
            }
            let tokens = self.scan_order.ranked.token_range(document);
            if !tokens.is_empty() {
                let assignments = &self.assignments[tokens.clone()];
                self.lanes[lane].load_document(document, assignments, &self.topics);
                self.lane_cursors.set_range(lane, tokens);
            }
            self.next_document += 1;
        }
        let start = self.lane_cursors.next[lane];
        let end = self.lane_cursors.document_end[lane].min(start + PREFETCH_TOKENS);
        let words = &self.scan_order.ranked.words()[start as usize..end as usize];
        self.prefetch_checksum = rows.prefetch_rows(words);
        self.lane_cursors.prefetch_end[lane] = end;
    }

    /// Loads the next token of each lane, and returns the lanes that have one. A lane whose word is
    /// already in the round skips the round, so the order depends only on the corpus.
    #[inline(never)]
    fn gather_tokens(&mut self, rows: &impl WordRows) -> LaneSet {
        let mut set = self.active_lanes;
        let round = self.cursor as u32 + 1;
        let words = self.scan_order.ranked.words();
        let topics = &self.assignments[..self.scan_order.ranked.token_count()];
        for_each_lane!(index in self.active_lanes => {
            let lane = &mut self.lanes[index];
            let token = self.lane_cursors.next[index] as usize;
            let word = words[token] as usize;
            let bucket_round = &mut self.bucket_rounds[word % WORD_BUCKET_COUNT];
            if std::mem::replace(bucket_round, round) == round {
                std::hint::cold_path();
                set.remove(index);
            } else {
                self.lane_cursors.next[index] = token as u32 + 1;
                lane.load_token(word, topics[token].into(), &self.topics);
                (lane.row_start, lane.group_count) = rows.locate_row(word);
            }
        });
        set
    }
}
