//! The contract of `TopicModel` and `ModelConfig`.

mod contract;
mod errors;
mod fixture;
mod fractional_counts;
