//! The kernel for large K: every word stores only its nonzero counts.
//!
//! The weight q_k (n_kw + β) is decomposed as in SparseLDA (Yao, Mimno and McCallum 2009). The terms
//! q_k n_kw are summed over the word's row. The smoothing terms q_k β are maintained as one sum,
//! which few draws select.

use wide::bytemuck::cast;
use wide::{f32x4, i16x8};

use super::count::Count;
use super::lane::Lanes;
use super::lane_set::LaneSet;
use super::rows::WordRows;
use super::topic_offset::TopicOffset;
use crate::corpus::Corpus;
use crate::corpus::scan_order::ScanOrder;
use crate::corpus::token_table::TokenTable;
use crate::prior::Prior;
use crate::topic::{Topic, UNASSIGNED};

/// The topic of the unused slots in a row's last group. It sorts after every topic, with count zero.
const PADDING: TopicOffset = TopicOffset::from_topic(1020);

#[derive(Clone, Copy)]
#[repr(C)]
struct SlotGroup<C> {
    counts: [C; 4],
    topics: [TopicOffset; 4],
}

impl<C: Count> SlotGroup<C> {
    const EMPTY: Self = Self { counts: [C::ZERO; 4], topics: [PADDING; 4] };
}

/// The range of groups that a word's row occupies.
#[derive(Clone, Copy)]
struct RowRange {
    start: u32,
    length: u32,
}

/// n_kw as a list of entries per word, sorted by topic.
///
/// An entry whose count reaches zero remains until its row gains a topic or the sweep ends. Between
/// sweeps, the layout therefore depends only on the assignments.
pub struct SparseRows<C> {
    rows: Vec<RowRange>,
    groups: Vec<SlotGroup<C>>,
}

/// Returns the maximum number of groups in the row of a word with `frequency` tokens.
fn compute_row_capacity(frequency: u32, topic_count: usize) -> u32 {
    frequency.clamp(1, topic_count as u32).div_ceil(4)
}

impl<C: Count> SparseRows<C> {
    pub fn new(scan_order: &ScanOrder, prior: &Prior, assignments: &[Topic]) -> Self {
        let tokens = &scan_order.ranked;
        let topic_count = prior.topic_count();
        let mut group_count = 0;
        let allocate_row = |(&frequency, &word): (&u32, &u32)| {
            let start = group_count;
            let seed_count = prior.seeds().word_pairs(word).len() as u32;
            group_count += compute_row_capacity(frequency + seed_count, topic_count);
            RowRange { start, length: 1 }
        };
        let mut rows: Vec<RowRange> =
            tokens.frequencies().iter().zip(&scan_order.words).map(allocate_row).collect();
        let mut groups = vec![SlotGroup::EMPTY; group_count as usize];
        let mut row_states = vec![(0, UNASSIGNED); rows.len()];
        visit_tokens_by_topic(tokens, topic_count, assignments, |topic, word| {
            let row = &mut rows[word];
            let (entry_count, last_topic) = &mut row_states[word];
            *entry_count += u16::from(*last_topic != topic);
            *last_topic = topic;
            let slot = usize::from(*entry_count - 1);
            let group = &mut groups[row.start as usize + slot / 4];
            group.topics[slot % 4] = TopicOffset::from_topic(topic.into());
            group.counts[slot % 4] += C::from_u32(1);
            row.length = entry_count.div_ceil(4).into();
        });
        Self { rows, groups }
    }

    /// Returns the bytes of the rows and of the temporary buffers that construct them.
    pub fn estimate_memory(corpus: &Corpus, topic_count: usize) -> u64 {
        let frequencies = corpus.frequencies().iter();
        let group_count: u64 = frequencies
            .map(|&frequency| u64::from(compute_row_capacity(frequency, topic_count)))
            .sum();
        group_count * size_of::<SlotGroup<C>>() as u64
            + 12 * corpus.vocabulary_size() as u64
            + 4 * corpus.token_count() as u64
    }

    #[inline(always)]
    fn row_mut(&mut self, word: usize) -> &mut [SlotGroup<C>] {
        let RowRange { start, length } = self.rows[word];
        &mut self.groups[start as usize..][..length as usize]
    }

    /// Removes the zero counts of `word`, and returns the number of remaining entries.
    fn compact_row(&mut self, word: usize) -> usize {
        let row = self.row_mut(word);
        let mut entry_count = 0;
        for index in 0..row.len() {
            let group = std::mem::replace(&mut row[index], SlotGroup::EMPTY);
            for (topic, count) in group.topics.into_iter().zip(group.counts) {
                let is_nonzero = count.to_u32() > 0;
                set_entry(row, entry_count, if is_nonzero { topic } else { PADDING }, count);
                entry_count += usize::from(is_nonzero);
            }
        }
        self.rows[word].length = entry_count.max(1).div_ceil(4) as u32;
        entry_count
    }
}

#[inline(always)]
fn set_entry<C: Count>(row: &mut [SlotGroup<C>], slot: usize, topic: TopicOffset, count: C) {
    row[slot / 4].topics[slot % 4] = topic;
    row[slot / 4].counts[slot % 4] = count;
}

/// Calls `visit(topic, word)` for each assigned token by ascending topic, using a counting sort.
fn visit_tokens_by_topic(
    tokens: &TokenTable,
    topic_count: usize,
    assignments: &[Topic],
    mut visit: impl FnMut(Topic, usize),
) {
    let to_bucket = |topic: Topic| usize::from(topic).min(topic_count);
    let mut next_indices = vec![0; topic_count + 2];
    for &topic in assignments {
        next_indices[to_bucket(topic) + 1] += 1;
    }
    for bucket in 1..next_indices.len() {
        next_indices[bucket] += next_indices[bucket - 1];
    }
    let bucket_offsets = next_indices.clone();
    let mut words = vec![0; assignments.len()];
    for (&word, &topic) in tokens.words().iter().zip(assignments) {
        words[next_indices[to_bucket(topic)]] = word;
        next_indices[to_bucket(topic)] += 1;
    }
    for topic in 0..topic_count {
        for &word in &words[bucket_offsets[topic]..bucket_offsets[topic + 1]] {
            visit(topic as Topic, word as usize);
        }
    }
}

impl<C: Count> WordRows for SparseRows<C> {
    type Count = C;

    const IS_SPARSE: bool = true;

    #[inline(never)]
    fn prefetch_rows(&self, words: &[u32]) -> u32 {
        let read_row = |&word: &u32| {
            let RowRange { start, length } = self.rows[word as usize];
            // Longer rows belong to frequent words, which are usually cached already.
            let [first, later] =
                [0, (length - 1).min(4)].map(|group| &self.groups[(start + group) as usize]);
            first.counts[0].to_u32() ^ later.topics[3].sort_key() as u32
        };
        words.iter().map(read_row).fold(0, |checksum, value| checksum ^ value)
    }

    #[inline(always)]
    fn locate_row(&self, word: usize) -> (usize, usize) {
        let RowRange { start, length } = self.rows[word];
        (start as usize, length as usize)
    }

    #[inline(never)]
    fn compute_weights(&self, lanes: &mut Lanes, set: LaneSet, _beta: f32) -> usize {
        let mut max_group_count = 0;
        for index in set {
            let lane = &mut lanes[index];
            let row = &self.groups[lane.row_start..][..lane.group_count];
            // The row is sorted, so the old topic's slot is the number of smaller topics.
            // A true comparison is −1 as an integer.
            let old_key = i16x8::splat(TopicOffset::from_topic(lane.old_topic).sort_key());
            let mut smaller_counts = i16x8::ZERO;
            let mut column_sums = f32x4::ZERO;
            for (group, prefix_sums) in row.iter().zip(lane.prefix_sums.groups_mut(row.len())) {
                *prefix_sums = column_sums.to_array();
                let weights = group.topics.each_ref().map(|&topic| lane.weights.value_at(topic));
                column_sums += C::convert_group(group.counts) * f32x4::from_array(weights);
                let keys: i16x8 = cast([group.topics.map(TopicOffset::sort_key); 2]);
                smaller_counts -= keys.simd_lt(old_key);
            }
            let slot = smaller_counts.as_array()[..4].iter().sum::<i16>() as usize;
            let word_count = row[slot / 4].counts[slot % 4].to_u32();
            lane.store_weights(column_sums, slot, word_count, Self::IS_SPARSE);
            max_group_count = max_group_count.max(row.len());
        }
        max_group_count
    }

    #[inline(always)]
    fn entry_mut(&mut self, row_start: usize, slot: usize) -> (usize, &mut C) {
        let group = &mut self.groups[row_start + slot / 4];
        (group.topics[slot % 4].topic(), &mut group.counts[slot % 4])
    }

    fn add_count(&mut self, word: usize, topic: usize, count: u32) {
        let topic = TopicOffset::from_topic(topic);
        let count = C::from_u32(count);
        let row = self.row_mut(word);
        let count_smaller_topics =
            |group: &SlotGroup<C>| group.topics.iter().filter(|&&stored| stored < topic).count();
        let slot: usize = row.iter().map(count_smaller_topics).sum();
        if let Some(group) = row.get_mut(slot / 4).filter(|group| group.topics[slot % 4] == topic) {
            group.counts[slot % 4] += count;
            return;
        }
        let mut slot = self.compact_row(word);
        self.rows[word].length = slot as u32 / 4 + 1;
        let row = self.row_mut(word);
        while slot > 0 {
            let group = (slot - 1) / 4;
            let column = (slot - 1) % 4;
            if row[group].topics[column] < topic {
                break;
            }
            set_entry(row, slot, row[group].topics[column], row[group].counts[column]);
            slot -= 1;
        }
        set_entry(row, slot, topic, count);
    }

    fn remove_token(&mut self, word: usize, topic: usize) {
        for group in self.row_mut(word) {
            for (stored, count) in group.topics.into_iter().zip(&mut group.counts) {
                *count -= C::from(stored.topic() == topic);
            }
        }
        self.compact_row(word);
    }

    fn normalize_layout(&mut self) {
        for word in 0..self.rows.len() {
            self.compact_row(word);
        }
    }

    #[inline(always)]
    fn visit_counts(&self, word: usize, mut visit: impl FnMut(usize, u32)) {
        let RowRange { start, length } = self.rows[word];
        for group in &self.groups[start as usize..][..length as usize] {
            for (topic, count) in group.topics.into_iter().zip(group.counts) {
                if count.to_u32() > 0 {
                    visit(topic.topic(), count.to_u32());
                }
            }
        }
    }
}
