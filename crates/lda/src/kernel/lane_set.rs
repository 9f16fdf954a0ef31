//! A bit set of lane indices.

use std::num::NonZero;

/// The number of documents swept concurrently. At large K, the weights of more lanes exceed the cache.
pub const LANE_COUNT: usize = 12;

/// A set of lane indices, which iterates in ascending order.
#[derive(Clone, Copy, Default)]
pub struct LaneSet(u32);

impl LaneSet {
    pub const ALL: Self = Self((1 << LANE_COUNT) - 1);
    pub const FIRST: Self = Self(1);

    /// Returns the members that satisfy `predicate`, which takes the index of a group of four lanes
    /// and returns a 4-bit mask. It is not called for groups without members.
    #[inline(always)]
    pub fn filter_groups(self, mut predicate: impl FnMut(usize) -> u32) -> Self {
        let mut mask = 0;
        for group in 0..LANE_COUNT / 4 {
            if self.0 & 0b1111 << (4 * group) != 0 {
                mask |= predicate(group) << (4 * group);
            }
        }
        Self(self.0 & mask)
    }

    #[inline(always)]
    pub fn contains(self, lane: usize) -> bool {
        self.0 & 1 << lane != 0
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0 &= !(1 << lane);
    }

    #[inline(always)]
    pub fn lane_count(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// An unrolled loop over a set that is almost always full, so that each lane's address is a
/// constant. Neither the compiler nor the browser unrolls the equivalent loop.
macro_rules! for_each_lane {
    ($lane:ident in $set:expr => $body:block) => {
        const { assert!($crate::kernel::lane_set::LANE_COUNT == 12) };
        let set = $set;
        seq_macro::seq!($lane in 0..12 { if set.contains($lane) $body });
    };
}
pub(super) use for_each_lane;

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lowest = NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        // The explicit bound eliminates bounds checks where lanes are indexed.
        Some((lowest as usize).min(LANE_COUNT - 1))
    }
}
