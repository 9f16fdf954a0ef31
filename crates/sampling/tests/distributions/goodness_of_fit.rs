//! Goodness-of-fit tests. Each rejects a correct sampler for one seed in 10,000.

use statrs::distribution::{ChiSquared, ContinuousCDF, Normal};

const SIGNIFICANCE_LEVEL: f64 = 1e-4;

/// A test statistic in the rejection region.
#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error("Kolmogorov-Smirnov distance {distance} exceeds {bound}")]
    KolmogorovSmirnov { distance: f64, bound: f64 },
    #[error("chi-square {statistic} on {degrees_of_freedom} degrees of freedom for {counts:?}")]
    ChiSquare { statistic: f64, degrees_of_freedom: usize, counts: Vec<usize> },
    #[error("items {items:?} were included {count} times, expected {expected_count}")]
    Inclusion { items: (usize, usize), count: f64, expected_count: f64 },
}

pub type FitResult = Result<(), FitError>;

pub fn evaluate_standard_cdf(z: f64) -> f64 {
    Normal::standard().cdf(z)
}

/// Tests `values` against `cdf`: Kolmogorov-Smirnov for the bulk, and chi-square for the tails,
/// where Kolmogorov-Smirnov has little power.
pub fn check_continuous_fit(values: &[f64], cdf: impl Fn(f64) -> f64) -> FitResult {
    let mut levels: Vec<f64> = values.iter().map(|&x| cdf(x)).collect();
    levels.sort_by(f64::total_cmp);
    check_kolmogorov_smirnov(&levels)?;
    check_tails(&levels)
}

/// The bound is from the Dvoretzky-Kiefer-Wolfowitz inequality.
fn check_kolmogorov_smirnov(sorted_levels: &[f64]) -> FitResult {
    let n = sorted_levels.len() as f64;
    let distance = sorted_levels
        .iter()
        .enumerate()
        .map(|(i, level)| (level - i as f64 / n).max((i + 1) as f64 / n - level))
        .fold(0.0, f64::max);
    let bound = ((2.0 / SIGNIFICANCE_LEVEL).ln() / (2.0 * n)).sqrt();
    if distance < bound { Ok(()) } else { Err(FitError::KolmogorovSmirnov { distance, bound }) }
}

/// Each outermost cell has an expected count of 25.
fn check_tails(sorted_levels: &[f64]) -> FitResult {
    let tail = 25.0 / sorted_levels.len() as f64;
    let edges = [0.0, tail, 10.0 * tail, 0.5, 1.0 - 10.0 * tail, 1.0 - tail, 1.0];
    let count_below =
        |edge: f64| sorted_levels.partition_point(|&level| level < edge || edge == 1.0);
    let counts = edges
        .array_windows()
        .map(|&[lower, upper]| count_below(upper) - count_below(lower))
        .collect();
    let probabilities: Vec<f64> =
        edges.array_windows().map(|[lower, upper]| upper - lower).collect();
    check_chi_square(counts, &probabilities)
}

/// Tests by chi-square that the frequencies of `outcomes` are proportional to `weights`.
pub fn check_discrete_fit(outcomes: &[usize], weights: &[f64]) -> FitResult {
    let mut counts = vec![0; weights.len()];
    for &outcome in outcomes {
        counts[outcome] += 1;
    }
    check_chi_square(counts, weights)
}

fn check_chi_square(counts: Vec<usize>, weights: &[f64]) -> FitResult {
    let count_per_weight = counts.iter().sum::<usize>() as f64 / weights.iter().sum::<f64>();
    let compute_term = |(&count, weight): (&usize, &f64)| match weight * count_per_weight {
        0.0 if count == 0 => 0.0,
        expected => (count as f64 - expected).powi(2) / expected,
    };
    let statistic: f64 = counts.iter().zip(weights).map(compute_term).sum();
    let degrees_of_freedom = weights.iter().filter(|&&weight| weight > 0.0).count() - 1;
    let p_value = ChiSquared::new(degrees_of_freedom as f64).unwrap().sf(statistic);
    if p_value > SIGNIFICANCE_LEVEL {
        Ok(())
    } else {
        Err(FitError::ChiSquare { statistic, degrees_of_freedom, counts })
    }
}

/// Tests the inclusion frequency of each pair of items against `probability(i, j)`, with a
/// Bonferroni correction. The pair (i, i) is the single item i.
pub fn check_inclusion_fit(
    samples: &[Vec<usize>],
    item_count: usize,
    probability: impl Fn(usize, usize) -> f64,
) -> FitResult {
    let mut counts = vec![vec![0.0; item_count]; item_count];
    for sample in samples {
        for &i in sample {
            sample.iter().for_each(|&j| counts[i][j] += 1.0);
        }
    }
    let n = samples.len() as f64;
    let tail_probability = SIGNIFICANCE_LEVEL / (item_count * (item_count + 1)) as f64;
    let critical_value = -Normal::standard().inverse_cdf(tail_probability);
    (0..item_count).flat_map(|i| (0..=i).map(move |j| (i, j))).try_for_each(|(i, j)| {
        let p = probability(i, j);
        let count = counts[i][j];
        let expected_count = n * p;
        let tolerance = critical_value * (n * p * (1.0 - p)).max(0.0).sqrt() + 1e-6;
        if (count - expected_count).abs() <= tolerance {
            Ok(())
        } else {
            Err(FitError::Inclusion { items: (i, j), count, expected_count })
        }
    })
}

/// A vector is Gaussian if and only if every projection is. This tests each coordinate of `points`,
/// and each pairwise sum and difference.
pub fn check_multivariate_fit(points: &[Vec<f64>], mean: &[f64], covariance: &[f64]) -> FitResult {
    let dimension = mean.len();
    let pairs = (0..dimension).flat_map(|i| (0..i).flat_map(move |j| [(i, j, 1.0), (i, j, -1.0)]));
    (0..dimension).map(|i| (i, i, 0.0)).chain(pairs).try_for_each(|(i, j, sign)| {
        let entry = |i: usize, j: usize| covariance[i * dimension + j];
        let variance = entry(i, i) + 2.0 * sign * entry(i, j) + sign * sign * entry(j, j);
        let projections: Vec<f64> = points
            .iter()
            .map(|x| (x[i] - mean[i] + sign * (x[j] - mean[j])) / variance.sqrt())
            .collect();
        check_continuous_fit(&projections, evaluate_standard_cdf)
    })
}
