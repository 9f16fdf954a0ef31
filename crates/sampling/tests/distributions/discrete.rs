//! The weighted discrete samplers and the validation of their weights.

use sampling::{Categorical, Generator, StevensSampler, SuccessiveSampler, WeightsError};

use crate::fixtures::{WEIGHTS, collect_draws, compute_stevens_inclusion};
use crate::goodness_of_fit::{FitResult, check_discrete_fit, check_inclusion_fit};

#[test]
fn categorical_matches_weights() -> FitResult {
    let categorical = Categorical::new(&WEIGHTS).unwrap();
    check_discrete_fit(&collect_draws(200_000, |source| categorical.sample(source)), &WEIGHTS)
}

#[test]
fn categorical_accepts_weights_whose_sum_overflows() -> FitResult {
    let categorical = Categorical::new(&[f64::MAX, f64::MAX / 2.0]).unwrap();
    check_discrete_fit(&collect_draws(20_000, |source| categorical.sample(source)), &[2.0, 1.0])
}

#[test]
fn stevens_matches_single_and_pair_inclusion_probabilities() -> FitResult {
    let mut sampler = StevensSampler::new(&WEIGHTS, 3).unwrap();
    for (item, probability) in sampler.compute_inclusion_probabilities().into_iter().enumerate() {
        assert!((probability - compute_stevens_inclusion(item, item)).abs() < 1e-12);
    }
    let samples = collect_draws(200_000, |source| sampler.sample(source).to_vec());
    check_inclusion_fit(&samples, 13, compute_stevens_inclusion)
}

#[test]
fn stevens_with_one_bucket_is_uniform() -> FitResult {
    let mut sampler = StevensSampler::new(&[9.0, 1.0, 1.0, 3.0, 0.1], 3).unwrap();
    assert_eq!(sampler.buckets().len(), 1);
    let samples = collect_draws(50_000, |source| sampler.sample(source).to_vec());
    check_inclusion_fit(&samples, 5, |i, j| if i == j { 0.6 } else { 0.3 })
}

#[test]
fn successive_sampler_matches_product_of_conditionals() -> FitResult {
    let weights = [5.0, 0.0, 3.0, 1.0, 2.0];
    let mut sampler = SuccessiveSampler::new(&weights, 3).unwrap();
    let encode_sample = |sample: &[usize]| sample[0] * 25 + sample[1] * 5 + sample[2];
    let compute_probability = |code: usize| {
        let mut remaining = weights;
        let mut remove_item = |item: usize| {
            1.0 / remaining.iter().sum::<f64>() * std::mem::take(&mut remaining[item])
        };
        remove_item(code / 25) * remove_item(code / 5 % 5) * remove_item(code % 5)
    };
    let outcomes = collect_draws(200_000, |source| encode_sample(sampler.sample(source)));
    let probabilities: Vec<f64> = (0..125).map(compute_probability).collect();
    check_discrete_fit(&outcomes, &probabilities)
}

#[test]
fn exhaustive_sample_includes_the_smallest_weight() {
    let weights = [1e300, 0.0, 1e-300, 1.0];
    let source = &mut Generator::new(1, 0);
    assert_eq!(SuccessiveSampler::new(&weights, 3).unwrap().sample(source), [0, 3, 2]);
    assert!(StevensSampler::new(&weights, 3).unwrap().sample(source).contains(&2));
    assert_eq!(SuccessiveSampler::new(&[4.0], 1).unwrap().sample(source), [0]);
}

#[test]
fn stevens_reports_why_weights_are_invalid() {
    let get_error =
        |weights: &[f64], sample_size| StevensSampler::new(weights, sample_size).unwrap_err();
    assert_eq!(get_error(&[1.0, -1.0], 1), WeightsError::Negative { index: 1 });
    assert_eq!(get_error(&[f64::NAN], 1), WeightsError::NotFinite { index: 0 });
    assert_eq!(get_error(&[0.0, 0.0], 1), WeightsError::NoPositiveWeight);
    assert_eq!(get_error(&[], 1), WeightsError::NoPositiveWeight);
    assert_eq!(get_error(&[1.0], 0), WeightsError::EmptySample);
    assert_eq!(
        get_error(&[1.0, 0.0, 2.0], 3),
        WeightsError::SampleTooLarge { sample_size: 3, positive_count: 2 }
    );
}
