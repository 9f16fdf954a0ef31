//! An array of strings in one buffer.

use serde::{Deserialize, Serialize};

/// Strings stored contiguously, with an overhead of four bytes each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StringArray {
    pub(crate) buffer: String,
    end_offsets: Vec<u32>,
}

impl StringArray {
    /// An empty array with capacity for `byte_count` bytes of text.
    pub fn with_capacity(byte_count: usize) -> Self {
        Self { buffer: String::with_capacity(byte_count), end_offsets: Vec::new() }
    }

    /// Appends `string`.
    ///
    /// # Panics
    ///
    /// If the total length exceeds `u32::MAX` bytes, which [`limits`](crate::limits) rules out.
    pub fn push(&mut self, string: &str) {
        self.buffer.push_str(string);
        let end = u32::try_from(self.buffer.len()).expect("total string length exceeds u32::MAX");
        self.end_offsets.push(end);
    }

    /// The string at `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not less than [`len`](Self::len).
    #[inline]
    pub fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.end_offsets[previous]);
        &self.buffer[start as usize..self.end_offsets[index] as usize]
    }

    /// The number of strings.
    pub fn len(&self) -> usize {
        self.end_offsets.len()
    }

    /// Whether there are no strings.
    pub fn is_empty(&self) -> bool {
        self.end_offsets.is_empty()
    }

    /// The total length of the strings, in bytes.
    pub fn byte_count(&self) -> usize {
        self.buffer.len()
    }

    /// All strings concatenated, without separators.
    pub fn as_concatenated(&self) -> &str {
        &self.buffer
    }

    /// Removes the first `count` strings.
    pub fn remove_prefix(&mut self, count: usize) {
        let byte_count = self.end_offsets.drain(..count).next_back().unwrap_or(0);
        self.buffer.drain(..byte_count as usize);
        for end in &mut self.end_offsets {
            *end -= byte_count;
        }
    }

    /// The strings in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Whether the offsets are sorted character boundaries of the buffer. Deserialization does not
    /// check this.
    pub(crate) fn is_valid(&self) -> bool {
        self.end_offsets.is_sorted()
            && self.end_offsets.iter().all(|&end| self.buffer.is_char_boundary(end as usize))
    }
}

impl<S: AsRef<str>> FromIterator<S> for StringArray {
    fn from_iter<I: IntoIterator<Item = S>>(strings: I) -> Self {
        let mut array = Self::default();
        strings.into_iter().for_each(|string| array.push(string.as_ref()));
        array
    }
}
