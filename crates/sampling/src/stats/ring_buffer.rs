//! A fixed-capacity buffer of the latest items of a stream.

use std::collections::VecDeque;

/// The latest `capacity` items of a stream.
#[derive(Clone, Debug)]
pub struct RingBuffer<T> {
    items: VecDeque<T>,
    capacity: usize,
}

impl<T: Clone> RingBuffer<T> {
    /// Creates an empty buffer that retains at most `capacity` items.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: VecDeque::with_capacity(capacity), capacity }
    }

    /// Appends `item`, evicting the oldest item if the buffer is full.
    pub fn push(&mut self, item: T) {
        if self.items.len() == self.capacity {
            self.items.pop_front();
        }
        self.items.push_back(item);
    }

    /// Copies all items, oldest first.
    pub fn to_vec(&self) -> Vec<T> {
        self.copy_latest(self.capacity)
    }

    /// Copies the latest `max_count` items or fewer, oldest first.
    pub fn copy_latest(&self, max_count: usize) -> Vec<T> {
        self.items.range(self.items.len().saturating_sub(max_count)..).cloned().collect()
    }
}
