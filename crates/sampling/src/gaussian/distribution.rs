//! The parameters, density and CDF of the univariate Gaussian.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use libm::{erfc, exp};
use serde::{Deserialize, Serialize};

use crate::limits::{MAX_MAGNITUDE, compute_min_scale, is_within_limits};

/// Invalid parameters for [`Gaussian::new`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum GaussianError {
    /// `mean` is NaN or exceeds [`MAX_MAGNITUDE`].
    #[error("the mean ({mean:?}) must be a number between -1e100 and 1e100")]
    MeanOutOfRange { mean: f64 },
    /// `std_dev` is NaN, not positive, or exceeds [`MAX_MAGNITUDE`].
    #[error("the standard deviation ({std_dev:?}) must be above zero, and at most 1e100")]
    StdDevOutOfRange { std_dev: f64 },
    /// `std_dev` is below the floating-point resolution required at `mean`.
    #[error(
        "the standard deviation ({std_dev:?}) is too small for floating-point precision at a mean \
         of {mean:?}"
    )]
    TooNarrow { mean: f64, std_dev: f64 },
}

/// The Gaussian with mean μ and standard deviation σ.
///
/// ```
/// use sampling::Generator;
/// use sampling::gaussian::{Gaussian, inverse};
///
/// let z = inverse::sample(&mut Generator::new(1, 0));
/// let height = Gaussian::new(170.0, 8.0)?.transform_z_score(z);
/// assert!((100.0..240.0).contains(&height));
/// # Ok::<(), sampling::gaussian::GaussianError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaussian {
    pub(crate) mean: f64,
    pub(crate) std_dev: f64,
}

impl Gaussian {
    /// Mean 0, standard deviation 1.
    pub const STANDARD: Self = Self { mean: 0.0, std_dev: 1.0 };

    /// Creates the distribution with μ = `mean` and σ = `std_dev`.
    ///
    /// # Errors
    ///
    /// Returns a [`GaussianError`] if a parameter is out of range, or `std_dev` is too small
    /// relative to `mean`.
    pub fn new(mean: f64, std_dev: f64) -> Result<Self, GaussianError> {
        if !is_within_limits(mean) {
            Err(GaussianError::MeanOutOfRange { mean })
        } else if !(std_dev > 0.0 && std_dev <= MAX_MAGNITUDE) {
            Err(GaussianError::StdDevOutOfRange { std_dev })
        } else if std_dev < compute_min_scale(mean) {
            Err(GaussianError::TooNarrow { mean, std_dev })
        } else {
            Ok(Self { mean, std_dev })
        }
    }

    /// The mean, μ.
    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// The standard deviation, σ.
    pub fn std_dev(&self) -> f64 {
        self.std_dev
    }

    /// Maps `z` to x = μ + σz.
    #[inline]
    pub fn transform_z_score(&self, z: f64) -> f64 {
        self.mean + self.std_dev * z
    }

    /// Maps `x` to z = (x − μ) / σ.
    pub fn compute_z_score(&self, x: f64) -> f64 {
        (x - self.mean) / self.std_dev
    }

    /// Evaluates the probability density at `x`.
    pub fn evaluate_density(&self, x: f64) -> f64 {
        let z = self.compute_z_score(x);
        exp(-0.5 * z * z) / (self.std_dev * TAU.sqrt())
    }

    /// Evaluates the cumulative distribution function at `x`.
    pub fn evaluate_cdf(&self, x: f64) -> f64 {
        0.5 * erfc(-self.compute_z_score(x) * FRAC_1_SQRT_2)
    }
}
