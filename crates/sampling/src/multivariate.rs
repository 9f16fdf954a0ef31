//! The multivariate Gaussian distribution, sampled directly.

use serde::{Deserialize, Serialize};

use crate::cholesky::{Cholesky, CovarianceError};
use crate::gaussian::{Gaussian, GaussianError, inverse};
use crate::source::UniformSource;
use crate::vector::compute_dot_product;

/// Invalid parameters for [`MultivariateGaussian::new`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum MultivariateError {
    /// The covariance matrix has no Cholesky factor.
    #[error(transparent)]
    Covariance(#[from] CovarianceError),
    /// The mean or standard deviation of one coordinate is invalid.
    #[error(transparent)]
    Marginal(#[from] GaussianError),
}

/// The Gaussian with mean μ and covariance Σ: x = μ + Lz, where L Lᵀ = Σ and z is a vector of
/// independent standard Gaussians.
///
/// ```
/// use sampling::{Generator, MultivariateGaussian};
///
/// let target = MultivariateGaussian::new(&[1.0, 2.0], &[4.0, 1.2, 1.2, 1.0])?;
/// let mut x = [0.0; 2];
/// target.sample(&mut x, &mut Generator::new(1, 0));
/// assert_ne!(x, [0.0; 2]);
/// # Ok::<(), sampling::MultivariateError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MultivariateGaussian {
    marginals: Vec<Gaussian>,
    cholesky_factor: Cholesky,
    precision: Vec<Vec<f64>>,
}

impl MultivariateGaussian {
    /// Creates the distribution from `mean` and the row-major `covariance`.
    ///
    /// # Errors
    ///
    /// Returns a [`MultivariateError`] if `covariance` or a marginal distribution is invalid.
    pub fn new(mean: &[f64], covariance: &[f64]) -> Result<Self, MultivariateError> {
        let dimension = mean.len();
        let cholesky_factor = Cholesky::new(covariance, dimension)?;
        let marginals = (0..dimension)
            .map(|i| Gaussian::new(mean[i], covariance[i * dimension + i].sqrt()))
            .collect::<Result<_, _>>()?;
        let precision = cholesky_factor.compute_precision();
        Ok(Self { marginals, cholesky_factor, precision })
    }

    /// The number of coordinates.
    pub fn dimension(&self) -> usize {
        self.marginals.len()
    }

    /// The marginal distribution of each coordinate.
    pub fn marginals(&self) -> &[Gaussian] {
        &self.marginals
    }

    /// The Cholesky factor L of the covariance.
    pub fn cholesky_factor(&self) -> &Cholesky {
        &self.cholesky_factor
    }

    /// Computes the distribution of coordinate `i` given the other coordinates of `x`. With
    /// Λ = Σ⁻¹, its variance is 1 / Λᵢᵢ and its mean is μᵢ − Σⱼ Λᵢⱼ (xⱼ − μⱼ) / Λᵢᵢ, over j ≠ i.
    #[inline]
    pub fn compute_conditional(&self, i: usize, x: &[f64]) -> Gaussian {
        let row = &self.precision[i];
        let weighted_offset: f64 = (0..x.len())
            .filter(|&j| j != i)
            .map(|j| row[j] * (x[j] - self.marginals[j].mean))
            .sum();
        let variance = 1.0 / row[i];
        let mean = self.marginals[i].mean - weighted_offset * variance;
        Gaussian { mean, std_dev: variance.sqrt() }
    }

    /// Evaluates the unnormalized log density at `x`: −½ (x − μ)ᵀ Σ⁻¹ (x − μ).
    pub fn evaluate_log_density(&self, x: &[f64]) -> f64 {
        let offsets = || x.iter().zip(&self.marginals).map(|(x, marginal)| x - marginal.mean);
        let multiply_row =
            |row: &[f64]| offsets().zip(row).map(|(offset, entry)| offset * entry).sum::<f64>();
        let quadratic_form: f64 =
            offsets().zip(&self.precision).map(|(offset, row)| offset * multiply_row(row)).sum();
        -0.5 * quadratic_form
    }

    /// Overwrites `x` with a draw.
    pub fn sample(&self, x: &mut [f64], source: &mut impl UniformSource) {
        self.sample_observed(x, source, |_| {});
    }

    /// Overwrites `x` with a draw, and passes the standard Gaussian vector z to `observe`.
    pub fn sample_observed(
        &self,
        x: &mut [f64],
        source: &mut impl UniformSource,
        observe: impl FnOnce(&[f64]),
    ) {
        x.fill_with(|| inverse::sample(source));
        observe(x);
        // Row i of L reads only z₀ to zᵢ, so iterating in reverse can overwrite z in place.
        for i in (0..x.len()).rev() {
            x[i] = self.marginals[i].mean + compute_dot_product(self.cholesky_factor.row(i), x);
        }
    }
}
