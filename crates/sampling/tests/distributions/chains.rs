//! The stationary distributions, autocorrelations and acceptance rates of the MCMC kernels.

use sampling::stats::{JointMoments, compute_autocorrelation};
use sampling::{
    GaussianGibbs, Generator, IslandsError, IslandsMetropolis, MultivariateGaussian,
    RandomWalkMetropolis, ScanOrder, StepSizeError,
};

use crate::fixtures::{
    COVARIANCE, MEAN, POPULATIONS, collect_draws, collect_thinned_states, create_bivariate_target,
    create_trivariate_target,
};
use crate::goodness_of_fit::{FitResult, check_discrete_fit, check_multivariate_fit};

#[test]
fn gibbs_converges_to_target_with_either_scan_order() -> FitResult {
    [ScanOrder::Systematic, ScanOrder::Random].into_iter().try_for_each(|scan_order| {
        let kernel = GaussianGibbs::new(create_trivariate_target(), scan_order);
        let points = collect_thinned_states(10_000, 25, MEAN.to_vec(), |x, source| {
            kernel.run_sweep(x, source);
        });
        check_multivariate_fit(&points, &MEAN, &COVARIANCE)
    })
}

#[test]
fn gibbs_matches_moments_in_ten_dimensions() {
    let mean: Vec<f64> = (0..10).map(f64::from).collect();
    let covariance: Vec<f64> =
        (0..100_i32).map(|index| 0.6_f64.powi((index / 10 - index % 10).abs())).collect();
    let target = MultivariateGaussian::new(&mean, &covariance).unwrap();
    let kernel = GaussianGibbs::new(target, ScanOrder::Systematic);
    let mut moments = JointMoments::with_origin([0.0; 10]);
    let points =
        collect_thinned_states(100_000, 1, mean.clone(), |x, source| kernel.run_sweep(x, source));
    points.iter().for_each(|x| moments.add_vector(x));
    // The standard errors are about 0.007.
    for (index, expected) in covariance.iter().enumerate() {
        let row = index / 10;
        let column = index % 10;
        assert!((moments.marginals()[row].mean().unwrap() - mean[row]).abs() < 0.03);
        assert!((moments.compute_covariance(row, column).unwrap() - expected).abs() < 0.03);
    }
}

#[test]
fn systematic_scan_has_lag_one_autocorrelation_rho_squared() {
    for rho in [0.0, -0.5, 0.9, 0.99] {
        let kernel = GaussianGibbs::new(create_bivariate_target(rho), ScanOrder::Systematic);
        let points =
            collect_thinned_states(200_000, 1, [0.0; 2], |x, source| kernel.run_sweep(x, source));
        let standard_error = ((1.0 - rho.powi(4)) / 200_000.0).sqrt();
        for axis in 0..2 {
            let chain: Vec<f64> = points.iter().map(|x| x[axis]).collect();
            let actual = compute_autocorrelation(&chain, 1)[1];
            assert!((actual - rho * rho).abs() < 4.0 * standard_error);
        }
    }
}

#[test]
fn random_scan_selects_coordinates_independently() -> FitResult {
    let kernel = GaussianGibbs::new(create_bivariate_target(0.5), ScanOrder::Random);
    let encoded_orders = collect_draws(20_000, |source| {
        let mut encoded_order = 0;
        kernel.run_sweep_observed(&mut [0.0; 2], source, |update| {
            encoded_order = 2 * encoded_order + update.coordinate;
        });
        encoded_order
    });
    check_discrete_fit(&encoded_orders, &[1.0; 4])
}

#[test]
fn metropolis_converges_to_target() -> FitResult {
    let mut kernel = RandomWalkMetropolis::new(create_trivariate_target(), 1.5).unwrap();
    let points = collect_thinned_states(6_000, 120, MEAN.to_vec(), |x, source| {
        kernel.run_step(x, source);
    });
    check_multivariate_fit(&points, &MEAN, &COVARIANCE)
}

/// On a standard bivariate Gaussian, the acceptance rate is 1 − s / √(s² + 4).
#[test]
fn metropolis_matches_theoretical_acceptance_rate() -> FitResult {
    let mut kernel = RandomWalkMetropolis::new(create_bivariate_target(0.0), 1.5).unwrap();
    let states = collect_thinned_states(20_000, 15, ([0.0; 2], 0), |(x, outcome), source| {
        *outcome = usize::from(kernel.run_step(x, source).is_accepted());
    });
    let outcomes: Vec<usize> = states.iter().map(|&(_, outcome)| outcome).collect();
    check_discrete_fit(&outcomes, &[0.6, 0.4])
}

#[test]
fn islands_chain_matches_populations_and_acceptance_rate() -> FitResult {
    let kernel = IslandsMetropolis::new(&POPULATIONS).unwrap();
    let islands = collect_thinned_states(20_000, 60, 0, |island, source| {
        *island = kernel.run_step(*island, source).destination();
    });
    check_discrete_fit(&islands, &POPULATIONS)?;
    let mut source = Generator::new(5, 0);
    let outcomes: Vec<usize> = islands
        .iter()
        .map(|&island| usize::from(kernel.run_step(island, &mut source).is_accepted()))
        .collect();
    let acceptance_rate = kernel.compute_acceptance_rate();
    check_discrete_fit(&outcomes, &[1.0 - acceptance_rate, acceptance_rate])
}

#[test]
fn kernels_reject_parameters_that_prevent_mixing() {
    assert_eq!(
        IslandsMetropolis::new(&[1.0]).unwrap_err(),
        IslandsError::TooFewIslands { island_count: 1 }
    );
    assert_eq!(
        IslandsMetropolis::new(&[1.0, 0.0, 1.0]).unwrap_err(),
        IslandsError::NonPositivePopulation { index: 1 }
    );
    assert!(IslandsMetropolis::new(&[1.0, f64::NAN]).is_err());
    assert_eq!(
        RandomWalkMetropolis::new(create_trivariate_target(), 0.0).unwrap_err(),
        StepSizeError { step_size: 0.0 }
    );
}
