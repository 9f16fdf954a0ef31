//! The state of a sweep.

use std::ops::Range;
use std::sync::Arc;

use sampling::Generator;
use wide::u32x4;

use crate::corpus::scan_order::ScanOrder;
use crate::kernel::lane::Lanes;
use crate::kernel::lane_set::{LANE_COUNT, LaneSet};
use crate::kernel::proposals::Proposals;
use crate::kernel::topic_sizes::TopicSizes;
use crate::prior::Prior;
use crate::topic::{Topic, UNASSIGNED};

/// Words that are congruent modulo this number never share a round.
pub const WORD_BUCKET_COUNT: usize = 2048;

/// The state of a chain, except for n_kw.
pub struct Sweeper {
    pub scan_order: Arc<ScanOrder>,
    pub prior: Prior,
    pub generator: Generator,
    /// The topic of each token, in scan order.
    pub assignments: Vec<Topic>,
    /// n_k at the end of the last slice.
    pub totals: Vec<u32>,
    /// The number of tokens resampled in the current sweep.
    pub cursor: usize,
    pub(super) next_document: usize,
    /// The lanes that have not run out of documents.
    pub(super) active_lanes: LaneSet,
    pub(super) lanes: Lanes,
    pub(super) lane_cursors: LaneCursors,
    pub(super) proposals: Proposals,
    pub(super) topics: TopicSizes,
    /// For each word bucket, the id of the last round that used it: its initial `cursor` plus one.
    pub(super) bucket_rounds: [u32; WORD_BUCKET_COUNT],
    /// Receives the prefetched values, so that the compiler cannot eliminate the loads.
    pub(super) prefetch_checksum: u32,
    /// The scan indices of the last round, in the order of their draws.
    #[cfg(test)]
    pub last_round: Vec<usize>,
    /// The number of times that each slow path of the acceptance stage ran.
    #[cfg(test)]
    pub slow_path_counts: [u32; 5],
}

/// The position of each lane, as scan indices.
#[derive(Default)]
pub struct LaneCursors {
    /// The next token to load.
    pub next: [u32; LANE_COUNT],
    /// The first token whose row has not been prefetched.
    pub prefetch_end: [u32; LANE_COUNT],
    /// The end of the lane's document.
    pub document_end: [u32; LANE_COUNT],
}

impl LaneCursors {
    pub fn set_range(&mut self, lane: usize, tokens: Range<usize>) {
        self.next[lane] = tokens.start as u32;
        self.prefetch_end[lane] = tokens.start as u32;
        self.document_end[lane] = tokens.end as u32;
    }

    /// Returns the members of `lanes` that have consumed their prefetched rows.
    #[inline(always)]
    pub fn find_exhausted_lanes(&self, lanes: LaneSet) -> LaneSet {
        let next = self.next.as_chunks::<4>().0;
        let prefetch_end = self.prefetch_end.as_chunks::<4>().0;
        lanes.filter_groups(|group| {
            u32x4::from(next[group]).simd_eq(u32x4::from(prefetch_end[group])).to_bitmask()
        })
    }
}

impl Sweeper {
    /// `assignments` are in scan order. [`Self::initialize_counts`] must be called next.
    pub fn new(
        scan_order: Arc<ScanOrder>,
        prior: Prior,
        assignments: Vec<Topic>,
        generator: Generator,
    ) -> Box<Self> {
        let mut topics = TopicSizes::default();
        topics.set_prior(&prior, scan_order.ranked.vocabulary_size());
        for &topic in assignments.iter().filter(|&&topic| topic != UNASSIGNED) {
            topics.increment_size(topic.into());
        }
        Box::new(Self {
            scan_order,
            prior,
            generator,
            assignments,
            totals: Vec::new(),
            cursor: 0,
            next_document: 0,
            active_lanes: LaneSet::ALL,
            lanes: Lanes::default(),
            lane_cursors: LaneCursors::default(),
            proposals: Proposals::default(),
            topics,
            bucket_rounds: [0; _],
            prefetch_checksum: 0,
            #[cfg(test)]
            last_round: Vec::new(),
            #[cfg(test)]
            slow_path_counts: [0; _],
        })
    }

    pub fn set_prior(&mut self, prior: Prior) {
        self.topics.set_prior(&prior, self.scan_order.ranked.vocabulary_size());
        self.prior = prior;
    }

    /// Copies the kernel's n_k to `totals`.
    pub fn copy_totals(&mut self) {
        self.totals.clear();
        self.totals.extend((0..self.topics.topic_count).map(|topic| self.topics.size(topic)));
    }
}
