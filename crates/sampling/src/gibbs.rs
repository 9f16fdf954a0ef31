//! Gibbs sampling of a multivariate Gaussian.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::gaussian::inverse;
use crate::multivariate::MultivariateGaussian;
use crate::source::UniformSource;

/// The order in which a sweep updates the coordinates.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ScanOrder {
    /// Each coordinate once, in index order.
    #[default]
    Systematic,
    /// One update per dimension, each of a uniformly drawn coordinate.
    Random,
}

/// One draw of a coordinate from its full conditional distribution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoordinateUpdate {
    /// The 0-based index of the coordinate.
    pub coordinate: usize,
    /// The mean of the conditional distribution.
    pub mean: f64,
    /// The standard deviation of the conditional distribution.
    pub std_dev: f64,
    /// The drawn value.
    pub value: f64,
}

/// Draws each coordinate from its full conditional distribution (Geman and Geman 1984).
///
/// In two dimensions with correlation ρ, a systematic scan gives each coordinate a lag-1
/// autocorrelation of ρ².
///
/// ```
/// use sampling::{GaussianGibbs, Generator, MultivariateGaussian, ScanOrder};
///
/// let target = MultivariateGaussian::new(&[0.0, 0.0], &[1.0, 0.5, 0.5, 1.0])?;
/// let mut x = [50.0, 50.0];
/// GaussianGibbs::new(target, ScanOrder::Systematic).run_sweep(&mut x, &mut Generator::new(1, 0));
/// assert!(x[1] < 20.0);
/// # Ok::<(), sampling::MultivariateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GaussianGibbs {
    target: MultivariateGaussian,
    scan_order: ScanOrder,
}

impl GaussianGibbs {
    /// Creates a kernel whose stationary distribution is `target`.
    pub fn new(target: MultivariateGaussian, scan_order: ScanOrder) -> Self {
        Self { target, scan_order }
    }

    /// Advances the state `x` by one sweep.
    pub fn run_sweep(&self, x: &mut [f64], source: &mut impl UniformSource) {
        self.run_sweep_observed(x, source, |_| {});
    }

    /// Advances the state `x` by one sweep, and passes each update to `observe`.
    pub fn run_sweep_observed(
        &self,
        x: &mut [f64],
        source: &mut impl UniformSource,
        mut observe: impl FnMut(CoordinateUpdate),
    ) {
        for update_index in 0..x.len() {
            let coordinate = match self.scan_order {
                ScanOrder::Systematic => update_index,
                ScanOrder::Random => source.draw_index(x.len() as u32) as usize,
            };
            let conditional = self.target.compute_conditional(coordinate, x);
            let value = conditional.transform_z_score(inverse::sample(source));
            x[coordinate] = value;
            observe(CoordinateUpdate {
                coordinate,
                mean: conditional.mean,
                std_dev: conditional.std_dev,
                value,
            });
        }
    }
}
