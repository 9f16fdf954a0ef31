//! The continuous distributions and the validation of their parameters.

use std::assert_matches;
use std::f64::consts::{E, PI, TAU};

use sampling::gaussian::box_muller::BoxMuller;
use sampling::gaussian::{Gaussian, GaussianError, inverse, rejection};
use sampling::{Cholesky, CovarianceError, Dirichlet, Gamma, RangeError, ShapeError, Uniform};
use statrs::distribution::{self as reference, Continuous, ContinuousCDF};

use crate::fixtures::{
    COVARIANCE, LARGE_SAMPLE_SIZE, MEAN, collect_draws, create_trivariate_target,
};
use crate::goodness_of_fit::{
    FitResult, check_continuous_fit, check_discrete_fit, check_multivariate_fit,
    evaluate_standard_cdf,
};

#[test]
fn uniform_matches_cdf() -> FitResult {
    let uniform = Uniform::new(-3.0, 5.0).unwrap();
    let values = collect_draws(LARGE_SAMPLE_SIZE, |source| uniform.sample(source));
    check_continuous_fit(&values, |x| (x + 3.0) / 8.0)
}

#[test]
fn inverse_transform_matches_cdf() -> FitResult {
    let gaussian = Gaussian::new(10.0, 0.5).unwrap();
    let values = collect_draws(LARGE_SAMPLE_SIZE, |source| {
        gaussian.transform_z_score(inverse::sample(source))
    });
    check_continuous_fit(&values, |x| evaluate_standard_cdf((x - 10.0) / 0.5))
}

#[test]
fn rejection_matches_cdf_and_acceptance_rate() -> FitResult {
    let mut outcomes = Vec::new();
    let values = collect_draws(LARGE_SAMPLE_SIZE, |source| {
        rejection::sample_observed(source, |trial| {
            let ratio = Gaussian::STANDARD.evaluate_density(trial.z)
                / rejection::evaluate_envelope(trial.z);
            assert!((ratio - trial.ratio).abs() < 1e-12);
            assert!(ratio < 1.0 + 1e-12);
            outcomes.push(usize::from(trial.is_accepted()));
        })
    });
    let expected_rate = (PI / (2.0 * E)).sqrt();
    assert!((expected_rate - rejection::ACCEPTANCE_RATE).abs() < 1e-15);
    check_discrete_fit(&outcomes, &[1.0 - expected_rate, expected_rate])?;
    check_continuous_fit(&values, evaluate_standard_cdf)
}

#[test]
fn box_muller_produces_independent_gaussians() -> FitResult {
    let mut stream = BoxMuller::default();
    let pairs = collect_draws(LARGE_SAMPLE_SIZE, |source| {
        vec![stream.sample(source), stream.sample(source)]
    });
    check_multivariate_fit(&pairs, &[0.0; 2], &[1.0, 0.0, 0.0, 1.0])
}

#[test]
fn box_muller_simd_matches_scalar_formula() {
    let mut stream = BoxMuller::default();
    let draws = collect_draws(10_000, |source| (stream.sample(source), stream.latest_pair()));
    for (index, (z, pair)) in draws.into_iter().enumerate() {
        let radius = (-2.0 * (1.0 - pair.u[0]).ln()).sqrt();
        let angle = TAU * pair.u[1];
        assert!((z - radius * [angle.cos(), angle.sin()][index % 2]).abs() < 1e-14);
    }
}

#[test]
fn gaussian_density_and_cdf_match_statrs() {
    let actual = Gaussian::new(1.0, 2.0).unwrap();
    let expected = reference::Normal::new(1.0, 2.0).unwrap();
    for x in [-12.0, -1.0, 1.0, 2.5, 9.0] {
        assert!((actual.evaluate_density(x) / expected.pdf(x) - 1.0).abs() < 1e-12);
        assert!((actual.evaluate_cdf(x) / expected.cdf(x) - 1.0).abs() < 1e-8);
    }
}

#[test]
fn multivariate_gaussian_matches_projected_cdfs() -> FitResult {
    let target = create_trivariate_target();
    let points = collect_draws(100_000, |source| {
        let mut x = vec![0.0; 3];
        target.sample(&mut x, source);
        x
    });
    check_multivariate_fit(&points, &MEAN, &COVARIANCE)
}

#[test]
fn gamma_matches_cdf() -> FitResult {
    [0.05, 0.5, 1.0, 2.5, 100.0].into_iter().try_for_each(|shape| {
        let gamma = Gamma::new(shape).unwrap();
        let expected = reference::Gamma::new(shape, 1.0).unwrap();
        // Near zero the CDF is x^α / Γ(α + 1), which statrs rounds to zero.
        let cdf = |x: f64| {
            if x < 1e-12 { x.powf(shape) / libm::tgamma(shape + 1.0) } else { expected.cdf(x) }
        };
        check_continuous_fit(&collect_draws(50_000, |source| gamma.sample(source)), cdf)
    })
}

#[test]
fn gamma_with_small_shape_matches_cdf_in_log_space() -> FitResult {
    let gamma = Gamma::new(1e-8).unwrap();
    let log_values = collect_draws(50_000, |source| gamma.sample_log(source));
    check_continuous_fit(&log_values, |log_value| (1e-8 * log_value).exp())
}

#[test]
fn dirichlet_has_beta_marginals() -> FitResult {
    let shapes = [0.3, 1.0, 4.0];
    let dirichlet = Dirichlet::new(&shapes).unwrap();
    let points = collect_draws(50_000, |source| dirichlet.sample(source));
    shapes.iter().enumerate().try_for_each(|(component, &shape)| {
        let expected = reference::Beta::new(shape, 5.3 - shape).unwrap();
        let values: Vec<f64> = points.iter().map(|x| x[component]).collect();
        check_continuous_fit(&values, |x| expected.cdf(x))
    })
}

#[test]
fn dirichlet_with_small_shapes_selects_vertices_in_proportion_to_shape() -> FitResult {
    let dirichlet = Dirichlet::new(&[1e-300, 2e-300, 5e-300]).unwrap();
    let vertices = collect_draws(20_000, |source| {
        dirichlet.sample(source).iter().position(|&x| x == 1.0).unwrap()
    });
    check_discrete_fit(&vertices, &[1.0, 2.0, 5.0])
}

#[test]
fn constructors_report_the_invalid_parameter() {
    assert_eq!(Uniform::new(1.0, 1.0).unwrap_err(), RangeError::Empty { min: 1.0, max: 1.0 });
    assert_matches!(Uniform::new(f64::NAN, 1.0), Err(RangeError::MinOutOfRange { .. }));
    assert_matches!(Uniform::new(0.0, f64::INFINITY), Err(RangeError::MaxOutOfRange { .. }));
    assert_matches!(Uniform::new(1e16, 1e16 + 2.0), Err(RangeError::TooNarrow { .. }));
    assert_matches!(Gaussian::new(f64::NAN, 1.0), Err(GaussianError::MeanOutOfRange { .. }));
    assert_eq!(
        Gaussian::new(1e20, 1.0),
        Err(GaussianError::TooNarrow { mean: 1e20, std_dev: 1.0 })
    );
    for invalid in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_matches!(Gaussian::new(0.0, invalid), Err(GaussianError::StdDevOutOfRange { .. }));
        assert_matches!(Gamma::new(invalid), Err(ShapeError::OutOfRange { .. }));
    }
    assert_eq!(Dirichlet::new(&[]).unwrap_err(), ShapeError::Empty);
}

#[test]
fn cholesky_reports_why_a_covariance_is_invalid() {
    let get_error = |matrix: &[f64]| Cholesky::new(matrix, 2).unwrap_err();
    assert_eq!(
        get_error(&[1.0, 0.0, 1.0]),
        CovarianceError::ShapeMismatch { dimension: 2, entry_count: 3 }
    );
    assert_eq!(
        get_error(&[1.0, 0.0, 0.0, f64::NAN]),
        CovarianceError::EntryOutOfRange { row: 1, column: 1 }
    );
    assert_eq!(
        get_error(&[1.0, 0.5, 0.4, 1.0]),
        CovarianceError::NotSymmetric { row: 0, column: 1 }
    );
    for matrix in [[1.0, 2.0, 2.0, 1.0], [0.1, 0.3, 0.3, 0.9], [-1.0, 0.0, 0.0, 1.0], [0.0; 4]] {
        assert_eq!(get_error(&matrix), CovarianceError::NotPositiveDefinite);
    }
}
