//! Parameters and seeded draws shared by the tests.

use sampling::{Generator, MultivariateGaussian};

pub const LARGE_SAMPLE_SIZE: usize = 400_000;
pub const MEAN: [f64; 3] = [1.0, -2.0, 30.0];
pub const COVARIANCE: [f64; 9] = [4.0, 1.2, -1.0, 1.2, 1.0, 0.1, -1.0, 0.1, 2.0];
pub const POPULATIONS: [f64; 5] = [1.0, 4.0, 2.0, 6.0, 3.0];

/// Eleven positive weights and two zeros, unsorted, for a sample size of 3.
pub const WEIGHTS: [f64; 13] = [2.0, 9.0, 0.0, 1.0, 5.0, 7.0, 0.5, 3.0, 0.0, 12.0, 4.0, 1.5, 1.0];

/// The expected buckets of [`WEIGHTS`]. The last includes the remainder of two items.
const BUCKETS: [&[usize]; 3] = [&[9, 1, 5], &[4, 10, 7], &[0, 11, 3, 12, 6]];

/// Calls `draw` `count` times with one seeded generator.
pub fn collect_draws<T>(count: usize, mut draw: impl FnMut(&mut Generator) -> T) -> Vec<T> {
    let mut source = Generator::new(2024, 0);
    (0..count).map(|_| draw(&mut source)).collect()
}

/// Collects `count` states of a chain, `thinning_interval` steps apart.
pub fn collect_thinned_states<T: Clone>(
    count: usize,
    thinning_interval: usize,
    mut state: T,
    mut run_step: impl FnMut(&mut T, &mut Generator),
) -> Vec<T> {
    collect_draws(count, |source| {
        (0..thinning_interval).for_each(|_| run_step(&mut state, source));
        state.clone()
    })
}

pub fn create_trivariate_target() -> MultivariateGaussian {
    MultivariateGaussian::new(&MEAN, &COVARIANCE).unwrap()
}

pub fn create_bivariate_target(correlation: f64) -> MultivariateGaussian {
    MultivariateGaussian::new(&[0.0; 2], &[1.0, correlation, correlation, 1.0]).unwrap()
}

/// The probability that a Stevens sample of [`WEIGHTS`] includes both item `i` and item `j`.
///
/// Bucket counts are multinomial, so E[c] = Np, E[c(c − 1)] = N(N − 1)p² and E[cc′] = N(N − 1)pp′.
pub fn compute_stevens_inclusion(i: usize, j: usize) -> f64 {
    let find_bucket = |item| BUCKETS.into_iter().find(|bucket| bucket.contains(&item));
    let Some((first, second)) = find_bucket(i).zip(find_bucket(j)) else { return 0.0 };
    let compute_mass =
        |bucket: &[usize]| bucket.iter().map(|&item| WEIGHTS[item]).sum::<f64>() / 46.0;
    let marginal = 3.0 * compute_mass(first) / first.len() as f64;
    let candidate_count = second.len() - usize::from(first == second);
    if i == j { marginal } else { marginal * 2.0 * compute_mass(second) / candidate_count as f64 }
}
