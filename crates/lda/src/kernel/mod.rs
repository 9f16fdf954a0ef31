//! The optimized collapsed Gibbs sweep. `docs/kernels.md` explains why it is exact.
//!
//! Several documents are swept concurrently, in rounds of one token from each. Tokens of different
//! words in different documents share only the topic sizes, so all proposals of a round are drawn
//! together, using [bounds](topic_sizes::TopicSizes) on those sizes. Most tokens keep their topic,
//! which the bounds establish without a write. The remaining proposals are tested sequentially
//! against the exact sizes. The two kernels differ only in how they store a word's counts.
//!
//! In this module, a word is identified by its rank and a token by its scan index, as defined by
//! the [scan order](crate::corpus::scan_order).

mod count;
mod dense;
mod lane;
mod lane_set;
mod proposals;
mod rows;
mod selection;
mod sparse;
mod sweeper;
mod table;
#[cfg(test)]
mod tests;
mod topic_offset;
mod topic_sizes;
mod weight_search;
mod word_counts;

pub use selection::{Kernel, check_chain_memory};
pub use sweeper::Sweeper;
pub use word_counts::WordCounts;
