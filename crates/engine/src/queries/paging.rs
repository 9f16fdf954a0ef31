//! Index ranges of the pages of a list.

use std::ops::Range;

/// Up to `max_length` indices from `offset`, all below `total_count`.
pub fn clamp_range(offset: u32, max_length: u32, total_count: usize) -> Range<usize> {
    let end = offset.saturating_add(max_length) as usize;
    total_count.min(offset as usize)..total_count.min(end)
}

/// The page that starts at `offset`, or the last page if `offset` is beyond its start.
pub fn clamp_page(offset: u32, page_size: u32, total_count: usize) -> Range<usize> {
    let last_page_offset = (total_count as u32).saturating_sub(1) / page_size * page_size;
    clamp_range(offset.min(last_page_offset), page_size, total_count)
}
