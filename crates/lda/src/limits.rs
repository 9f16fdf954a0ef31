//! The limits that validation enforces and error messages report.

use std::ops::RangeInclusive;

pub const MAX_TOKENS: usize = 100_000_000;
pub const MAX_VOCABULARY_SIZE: usize = 10_000_000;
pub const TOPIC_COUNT_RANGE: RangeInclusive<usize> = 2..=1000;
pub const PARAMETER_RANGE: RangeInclusive<f64> = 1e-6..=1e4;
pub const MAX_SEED_STRENGTH: u32 = 1_000_000;

pub const MEGABYTE: u64 = 1_000_000;

/// The memory limit of one chain, excluding the corpus and its scan order.
pub const MAX_CHAIN_BYTES: u64 = 1000 * MEGABYTE;

/// The memory limit of the count sums that averaging stores.
pub const MAX_AVERAGES_BYTES: u64 = 800 * MEGABYTE;
