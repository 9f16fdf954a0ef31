//! A fixed-size array indexed by topic.

use std::ops::{Index, IndexMut};

use super::topic_offset::{SLOT_COUNT, TopicOffset};

/// A value for each topic, followed by zeros, to be read individually or in groups of four.
///
/// Indices wrap at [`SLOT_COUNT`], which eliminates bounds checks and maps
/// [`UNASSIGNED`](crate::UNASSIGNED) to a spare slot that no draw reads. The padding keeps adjacent
/// tables from mapping to the same cache sets.
#[derive(Clone)]
#[repr(align(16))]
pub struct TopicTable<T>([T; SLOT_COUNT + 48]);

impl<T: Copy + Default> Default for TopicTable<T> {
    fn default() -> Self {
        Self([T::default(); _])
    }
}

impl<T> TopicTable<T> {
    /// The first `group_count` groups of four values.
    #[inline(always)]
    pub fn groups(&self, group_count: usize) -> &[[T; 4]] {
        &self.0.as_chunks().0[..group_count]
    }

    /// The first `group_count` groups of four values.
    #[inline(always)]
    pub fn groups_mut(&mut self, group_count: usize) -> &mut [[T; 4]] {
        &mut self.0.as_chunks_mut().0[..group_count]
    }
}

impl TopicTable<f32> {
    #[inline(always)]
    #[expect(unsafe_code, reason = "it makes a sparse sweep about 5% faster")]
    pub fn value_at(&self, offset: TopicOffset) -> f32 {
        // SAFETY: by its invariant, `offset` addresses one of the first `SLOT_COUNT` floats.
        unsafe { *self.0.as_ptr().byte_add(offset.byte_offset()) }
    }
}

impl<T> Index<usize> for TopicTable<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, topic: usize) -> &T {
        &self.0[topic % SLOT_COUNT]
    }
}

impl<T> IndexMut<usize> for TopicTable<T> {
    #[inline(always)]
    fn index_mut(&mut self, topic: usize) -> &mut T {
        &mut self.0[topic % SLOT_COUNT]
    }
}
