//! The Gamma distribution, sampled in log space.

use libm::{exp, log};
use serde::{Deserialize, Serialize};

use crate::gaussian::inverse;
use crate::source::UniformSource;

/// Invalid shape parameters of a Gamma or Dirichlet distribution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ShapeError {
    /// `shape` is NaN or outside `1e-300..=1e300`.
    #[error("the shape ({shape:?}) must be a number from 1e-300 to 1e300")]
    OutOfRange { shape: f64 },
    /// A Dirichlet distribution has no components.
    #[error("at least one shape parameter is required")]
    Empty,
}

/// Gamma(α, 1), with density proportional to x^(α − 1) e^(−x).
///
/// For α ≥ 1 it uses rejection sampling of a cubed Gaussian (Marsaglia and Tsang 2000, "A simple
/// method for generating gamma variables"). For α < 1, Gamma(α) = Gamma(α + 1) · u^(1/α). That
/// power underflows for half of all u at α = 0.001, so the draw is computed as a logarithm.
///
/// ```
/// use sampling::{Gamma, Generator};
///
/// assert!(Gamma::new(1e-9)?.sample_log(&mut Generator::new(1, 0)).is_finite());
/// # Ok::<(), sampling::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Gamma {
    shape: f64,
}

impl Gamma {
    /// Creates the distribution with α = `shape` and scale 1.
    ///
    /// # Errors
    ///
    /// Returns [`ShapeError::OutOfRange`] unless `shape` is in `1e-300..=1e300`.
    pub fn new(shape: f64) -> Result<Self, ShapeError> {
        if (1e-300..=1e300).contains(&shape) {
            Ok(Self { shape })
        } else {
            Err(ShapeError::OutOfRange { shape })
        }
    }

    /// Draws one value. It can underflow to zero for a very small shape.
    pub fn sample(&self, source: &mut impl UniformSource) -> f64 {
        exp(self.sample_log(source))
    }

    /// Draws the logarithm of one value. The result is always finite.
    pub fn sample_log(&self, source: &mut impl UniformSource) -> f64 {
        if self.shape >= 1.0 {
            return log(sample_marsaglia_tsang(self.shape, source));
        }
        let log_boosted = log(sample_marsaglia_tsang(self.shape + 1.0, source));
        log_boosted + log(1.0 - source.draw_uniform()) / self.shape
    }
}

/// Draws from Gamma(`shape`, 1) for `shape` ≥ 1. `d`, `c` and `v` follow the paper's notation.
fn sample_marsaglia_tsang(shape: f64, source: &mut impl UniformSource) -> f64 {
    let d = shape - 1.0 / 3.0;
    let c = 1.0 / (9.0 * d).sqrt();
    loop {
        let z = inverse::sample(source);
        let cube_root = 1.0 + c * z;
        if cube_root <= 0.0 {
            continue;
        }
        let v = cube_root * cube_root * cube_root;
        let u = source.draw_uniform();
        let passes_squeeze_test = u < 1.0 - 0.0331 * (z * z) * (z * z);
        if passes_squeeze_test || log(u) < 0.5 * z * z + d * (1.0 - v + log(v)) {
            return d * v;
        }
    }
}
