//! A corpus and a prior whose posterior is small enough to enumerate.

use lda::{Corpus, Kernel, Prior};

pub const TOKEN_COUNT: usize = 5;
pub const TOPIC_COUNT: usize = 3;
pub const KERNELS: [Kernel; 2] = [Kernel::Dense, Kernel::Sparse];

/// The number of sweeps between samples, which is enough to make them independent.
pub const THINNING: usize = 8;

pub fn create_corpus() -> Corpus {
    Corpus::from_documents([vec![0, 1], vec![], vec![1, 0], vec![0]], 2).unwrap()
}

pub fn create_prior() -> Prior {
    Prior::new(vec![0.7, 1.0, 1.6], 0.4).unwrap()
}

/// Returns x(x + 1)…(x + n − 1) for x = `base` and n = `count`.
pub fn compute_rising_factorial(base: f64, count: u32) -> f64 {
    (0..count).map(|offset| base + f64::from(offset)).product()
}
