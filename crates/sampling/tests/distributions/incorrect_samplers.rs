//! Each sampler here has a common implementation error, which the harness must detect.

use sampling::gaussian::inverse;
use sampling::{
    Categorical, Generator, IslandsMetropolis, RandomWalkMetropolis, SuccessiveSampler,
    UniformSource,
};

use crate::fixtures::{
    COVARIANCE, LARGE_SAMPLE_SIZE, MEAN, POPULATIONS, WEIGHTS, collect_draws,
    collect_thinned_states, compute_stevens_inclusion, create_bivariate_target,
    create_trivariate_target,
};
use crate::goodness_of_fit::{
    check_continuous_fit, check_discrete_fit, check_inclusion_fit, check_multivariate_fit,
    evaluate_standard_cdf,
};

fn assert_not_standard_gaussian(draw: impl FnMut(&mut Generator) -> f64) {
    let values = collect_draws(LARGE_SAMPLE_SIZE, draw);
    assert!(check_continuous_fit(&values, evaluate_standard_cdf).is_err());
}

#[test]
fn harness_detects_two_percent_scale_error() {
    assert_not_standard_gaussian(|source| 1.02 * inverse::sample(source));
}

#[test]
fn harness_detects_rejection_sampling_with_truncated_tails() {
    assert_not_standard_gaussian(|source| {
        loop {
            let z = 7.0 * source.draw_uniform() - 3.5;
            if source.draw_uniform() < (-0.5 * z * z).exp() {
                return z;
            }
        }
    });
}

#[test]
fn harness_detects_sum_of_twelve_uniforms() {
    assert_not_standard_gaussian(|source| (0..12).map(|_| source.draw_uniform() - 0.5).sum());
}

#[test]
fn harness_detects_gibbs_updates_from_stale_values() {
    let target = create_bivariate_target(0.8);
    let points = collect_thinned_states(10_000, 25, vec![0.0; 2], |x, source| {
        *x = (0..2)
            .map(|i| target.compute_conditional(i, x).transform_z_score(inverse::sample(source)))
            .collect();
    });
    assert!(check_multivariate_fit(&points, &[0.0; 2], &[1.0, 0.8, 0.8, 1.0]).is_err());
}

#[test]
fn harness_detects_metropolis_that_omits_rejected_steps() {
    let mut kernel = RandomWalkMetropolis::new(create_trivariate_target(), 1.5).unwrap();
    let points = collect_thinned_states(20_000, 15, MEAN.to_vec(), |x, source| {
        while !kernel.run_step(x, source).is_accepted() {}
    });
    assert!(check_multivariate_fit(&points, &MEAN, &COVARIANCE).is_err());
}

#[test]
fn harness_detects_islands_chain_that_redraws_out_of_range_proposals() {
    let kernel = IslandsMetropolis::new(&POPULATIONS).unwrap();
    let islands = collect_thinned_states(20_000, 60, 0, |island, source| {
        let mut proposals = std::iter::repeat_with(|| kernel.run_step(*island, source));
        *island = proposals.find(|proposal| proposal.ratio > 0.0).unwrap().destination();
    });
    assert!(check_discrete_fit(&islands, &POPULATIONS).is_err());
}

#[test]
fn harness_distinguishes_successive_sampling_from_stevens() {
    let mut sampler = SuccessiveSampler::new(&WEIGHTS, 3).unwrap();
    let samples = collect_draws(50_000, |source| sampler.sample(source).to_vec());
    assert!(check_inclusion_fit(&samples, 13, compute_stevens_inclusion).is_err());
}

/// Sampling with replacement has the correct expected count for each item, but not for each pair.
#[test]
fn harness_detects_stevens_with_replacement() {
    let probabilities: Vec<f64> =
        (0..13).map(|item| compute_stevens_inclusion(item, item)).collect();
    let categorical = Categorical::new(&probabilities).unwrap();
    let samples =
        collect_draws(50_000, |source| (0..3).map(|_| categorical.sample(source)).collect());
    assert!(check_inclusion_fit(&samples, 13, compute_stevens_inclusion).is_err());
}
