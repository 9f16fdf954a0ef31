//! The representation of a topic in a sparse row.

/// The number of addressable slots in a topic table: a power of two above the largest K.
pub const SLOT_COUNT: usize = 1024;

/// A topic, stored as the byte offset of its slot in a table of `f32`. The sparse kernel looks up
/// every topic in a row, and this form needs no shift or mask.
///
/// Invariant: the value is a multiple of 4 below 4 × [`SLOT_COUNT`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopicOffset(u16);

impl TopicOffset {
    pub const fn from_topic(topic: usize) -> Self {
        Self((topic % SLOT_COUNT * size_of::<f32>()) as u16)
    }

    pub const fn topic(self) -> usize {
        self.byte_offset() / size_of::<f32>()
    }

    #[inline(always)]
    pub const fn byte_offset(self) -> usize {
        self.0 as usize
    }

    /// An integer with the same ordering as the topic.
    pub const fn sort_key(self) -> i16 {
        self.0.cast_signed()
    }
}
