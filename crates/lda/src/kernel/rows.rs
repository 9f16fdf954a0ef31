//! The interface between a sweep and the storage of n_kw.

use super::count::Count;
use super::lane::Lanes;
use super::lane_set::LaneSet;

/// Storage for n_kw, with one row per word. The counts include seed pseudocounts.
///
/// A row consists of groups of four slots, and slot `4 × group + column` holds one topic's count.
pub trait WordRows {
    type Count: Count;

    /// Whether a lane's column sums exclude the smoothing term q_k β of every weight.
    const IS_SPARSE: bool;

    /// Reads part of each word's row to load it into the cache, since WebAssembly has no prefetch
    /// instruction. The loop is tight enough for the cache misses to overlap.
    fn prefetch_rows(&self, words: &[u32]) -> u32;

    /// Returns the index of the first group of the row of `word`, and its number of groups.
    fn locate_row(&self, word: usize) -> (usize, usize);

    /// Computes the column sums of each lane in `set`, and [stores](super::lane::Lane::store_weights)
    /// them without changing any count. Returns the largest group count among the rows.
    fn compute_weights(&self, lanes: &mut Lanes, set: LaneSet, beta: f32) -> usize;

    /// The topic and the count in `slot` of the row that starts at group `row_start`.
    fn entry_mut(&mut self, row_start: usize, slot: usize) -> (usize, &mut Self::Count);

    /// Adds `count` to n_kw, whether or not the row already has a slot for `topic`.
    fn add_count(&mut self, word: usize, topic: usize, count: u32);

    /// Decrements n_kw. It must not be called during a round.
    fn remove_token(&mut self, word: usize, topic: usize);

    /// Resets any layout that depends on the chain's history. It is called after each sweep.
    fn normalize_layout(&mut self) {}

    /// Calls `visit(topic, count)` for each nonzero count of `word`, by ascending topic.
    fn visit_counts(&self, word: usize, visit: impl FnMut(usize, u32));
}
