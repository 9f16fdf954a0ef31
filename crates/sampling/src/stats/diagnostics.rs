//! Convergence diagnostics: autocorrelation, effective sample size and split R-hat.
//!
//! The estimators are those of Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), without rank
//! normalization. They equal ArviZ's `autocorr`, `ess(method="mean")` and `rhat(method="split")`.

use libm::log10;
use wide::f64x4;

use crate::vector::compute_dot_product;

/// Computes the autocorrelation of `chain` at lags `0..=max_lag`, limited to the chain's length.
/// The result is empty for a constant chain.
///
/// ```
/// use sampling::stats::compute_autocorrelation;
///
/// assert_eq!(compute_autocorrelation(&[1.0, -1.0, 1.0, -1.0], 1), [1.0, -0.75]);
/// ```
pub fn compute_autocorrelation(chain: &[f64], max_lag: usize) -> Vec<f64> {
    if is_constant(chain) {
        return Vec::new();
    }
    let centered = CenteredChain::new(chain);
    let variance = centered.compute_autocovariance(0);
    (0..=max_lag.min(chain.len() - 1))
        .map(|lag| centered.compute_autocovariance(lag) / variance)
        .collect()
}

/// Computes split R-hat, √(var⁺ / W), which approaches 1 as `chains` converge.
///
/// The chains must have equal lengths. Returns `None` if they have fewer than four draws, or every
/// half-chain is constant.
pub fn compute_split_r_hat(chains: &[Vec<f64>]) -> Option<f64> {
    let split = SplitChains::new(chains)?;
    Some((split.pooled_variance / split.within_variance).sqrt())
}

/// Computes the number of independent draws that would estimate the mean as precisely as `chains`.
/// Returns `None` under the same conditions as [`compute_split_r_hat`].
pub fn compute_effective_sample_size(chains: &[Vec<f64>]) -> Option<f64> {
    let split = SplitChains::new(chains)?;
    let draw_count = (split.halves.len() * split.half_length) as f64;
    Some(draw_count / split.compute_autocorrelation_time().max(1.0 / log10(draw_count)))
}

fn is_constant(chain: &[f64]) -> bool {
    chain.iter().all(|&x| x == chain[0])
}

/// A chain with its mean subtracted.
struct CenteredChain {
    mean: f64,
    offsets: Vec<f64>,
}

impl CenteredChain {
    fn new(chain: &[f64]) -> Self {
        let mean = chain.iter().sum::<f64>() / chain.len() as f64;
        Self { mean, offsets: chain.iter().map(|x| x - mean).collect() }
    }

    /// Uses SIMD, because a slowly mixing chain needs hundreds of lags per snapshot.
    fn compute_autocovariance(&self, lag: usize) -> f64 {
        let length = self.offsets.len();
        let (leading, leading_remainder) = self.offsets[..length - lag].as_chunks::<4>();
        let (lagged, lagged_remainder) = self.offsets[lag..].as_chunks::<4>();
        let lane_sums = leading
            .iter()
            .zip(lagged)
            .map(|(&left, &right)| f64x4::from(left) * f64x4::from(right))
            .fold(f64x4::ZERO, |sums, product| sums + product)
            .to_array();
        let remainder_sum = compute_dot_product(leading_remainder, lagged_remainder);
        (lane_sums.iter().sum::<f64>() + remainder_sum) / length as f64
    }

    fn compute_variance(&self) -> f64 {
        let length = self.offsets.len() as f64;
        self.compute_autocovariance(0) * length / (length - 1.0)
    }
}

/// Chains split in half, so that a trend within one chain appears as between-chain variance.
struct SplitChains {
    halves: Vec<CenteredChain>,
    half_length: usize,
    /// The mean variance within a half-chain, W.
    within_variance: f64,
    /// The estimate of the target's variance from all half-chains, var⁺.
    pooled_variance: f64,
}

impl SplitChains {
    fn new(chains: &[Vec<f64>]) -> Option<Self> {
        let half_length = chains.iter().map(Vec::len).min()? / 2;
        let slices = chains
            .iter()
            .flat_map(|chain| [&chain[..half_length], &chain[chain.len() - half_length..]]);
        if slices.clone().all(is_constant) {
            return None;
        }
        let halves: Vec<CenteredChain> = slices.map(CenteredChain::new).collect();
        let within_variance =
            halves.iter().map(CenteredChain::compute_variance).sum::<f64>() / halves.len() as f64;
        let means: Vec<f64> = halves.iter().map(|half| half.mean).collect();
        let pooled_variance = within_variance * (1.0 - 1.0 / half_length as f64)
            + CenteredChain::new(&means).compute_variance();
        Some(Self { halves, half_length, within_variance, pooled_variance })
    }

    fn compute_pooled_autocorrelation(&self, lag: usize) -> f64 {
        if lag == 0 {
            return 1.0;
        }
        let total: f64 = self.halves.iter().map(|half| half.compute_autocovariance(lag)).sum();
        1.0 - (self.within_variance - total / self.halves.len() as f64) / self.pooled_variance
    }

    /// Computes τ = 1 + 2 Σ ρₜ by the initial monotone sequence estimator (Geyer 1992): sums of
    /// consecutive pairs of lags are made non-increasing, and truncated at the first that is not
    /// positive.
    fn compute_autocorrelation_time(&self) -> f64 {
        let mut total = 0.0;
        let mut min_pair_sum = f64::INFINITY;
        let mut lag = 0;
        loop {
            let even_term = self.compute_pooled_autocorrelation(lag);
            let pair_sum = even_term + self.compute_pooled_autocorrelation(lag + 1);
            if pair_sum <= 0.0 || lag + 4 >= self.half_length {
                let last_term = if pair_sum >= 0.0 { even_term } else { even_term.max(0.0) };
                return 2.0 * total + last_term - 1.0;
            }
            min_pair_sum = pair_sum.min(min_pair_sum);
            total += min_pair_sum;
            lag += 2;
        }
    }
}
