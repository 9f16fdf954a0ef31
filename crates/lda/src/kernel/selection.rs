//! The choice between the two kernels, and their memory requirements.

use super::dense::{self, DenseRows};
use super::sparse::SparseRows;
use super::sweeper::Sweeper;
use crate::corpus::Corpus;
use crate::error::Error;
use crate::limits::{MAX_CHAIN_BYTES, MEGABYTE};
use crate::topic::Topic;

/// The largest dense count table for which the dense kernel is selected.
const MAX_DENSE_BYTES: u64 = 256 * MEGABYTE;

/// A sampling kernel. Both are exact, but they produce different chains from the same seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Computes all K weights for every token.
    Dense,
    /// Computes weights only for the topics in which the token's word has a nonzero count.
    Sparse,
}

impl Kernel {
    /// The largest K that the dense kernel supports. Up to this K, it is the faster kernel.
    pub const MAX_DENSE_TOPICS: usize = dense::MAX_TOPICS;

    /// Selects the faster kernel, unless its count table would exceed 256 MB.
    pub fn select_fastest(corpus: &Corpus, topic_count: usize) -> Self {
        let fits = DenseRows::<u32>::estimate_memory(corpus, topic_count) <= MAX_DENSE_BYTES;
        if topic_count <= Self::MAX_DENSE_TOPICS && fits { Self::Dense } else { Self::Sparse }
    }

    /// Estimates the bytes of a chain with this kernel, and fails if they exceed the limit.
    pub(crate) fn estimate_memory(self, corpus: &Corpus, topic_count: usize) -> Result<u64, Error> {
        let row_bytes = match self {
            Self::Dense => DenseRows::<u32>::estimate_memory(corpus, topic_count),
            Self::Sparse => SparseRows::<u32>::estimate_memory(corpus, topic_count),
        };
        let sweeper_bytes = size_of::<Sweeper>() + size_of::<Topic>() * corpus.token_count();
        check_chain_memory(row_bytes + sweeper_bytes as u64, topic_count)
    }
}

/// Returns `bytes` if it is within the memory limit of a chain.
pub fn check_chain_memory(bytes: u64, topic_count: usize) -> Result<u64, Error> {
    if bytes > MAX_CHAIN_BYTES {
        return Err(Error::ChainTooLarge { topic_count, megabytes: bytes / MEGABYTE });
    }
    Ok(bytes)
}
