//! Constant-memory summaries of a stream of draws, and convergence diagnostics of Markov chains.

mod diagnostics;
mod frequency_table;
mod histogram;
mod moments;
mod ring_buffer;

pub use diagnostics::{
    compute_autocorrelation, compute_effective_sample_size, compute_split_r_hat,
};
pub use frequency_table::FrequencyTable;
pub use histogram::Histogram;
pub use moments::{JointMoments, Moments};
pub use ring_buffer::RingBuffer;
