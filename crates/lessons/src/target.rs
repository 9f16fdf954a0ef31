//! The target distribution of the multivariate experiments.

use sampling::MultivariateGaussian;
use serde::{Deserialize, Serialize};

use crate::error::ConfigError;

/// The parameters of a multivariate Gaussian.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetConfig {
    pub mean: Vec<f64>,
    /// The covariance matrix, in row-major order.
    pub covariance: Vec<f64>,
}

impl TargetConfig {
    /// The number of coordinates.
    pub fn dimension(&self) -> usize {
        self.mean.len()
    }

    /// Creates the distribution.
    ///
    /// # Errors
    ///
    /// Returns a [`ConfigError`] if the dimension is below 2, or `mean` or `covariance` is invalid.
    pub fn create_distribution(&self) -> Result<MultivariateGaussian, ConfigError> {
        if self.dimension() < 2 {
            return Err(ConfigError::DimensionTooSmall { dimension: self.dimension() });
        }
        Ok(MultivariateGaussian::new(&self.mean, &self.covariance)?)
    }
}
