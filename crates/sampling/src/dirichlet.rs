//! The Dirichlet distribution.

use libm::exp;

use crate::gamma::{Gamma, ShapeError};
use crate::source::UniformSource;

/// Dirichlet(α₁, …, α_K): independent Gamma(αₖ) draws, divided by their sum.
///
/// The largest log draw is subtracted before exponentiation, so the sum is at least one and very
/// small shapes never produce 0 / 0.
///
/// ```
/// use sampling::{Dirichlet, Generator};
///
/// let proportions = Dirichlet::new_symmetric(1e-6, 5)?.sample(&mut Generator::new(1, 0));
/// assert!((proportions.iter().sum::<f64>() - 1.0).abs() < 1e-12);
/// # Ok::<(), sampling::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dirichlet {
    components: Vec<Gamma>,
}

impl Dirichlet {
    /// Creates the distribution with one component per element of `shapes`.
    ///
    /// # Errors
    ///
    /// Returns a [`ShapeError`] if `shapes` is empty or a shape is out of range.
    pub fn new(shapes: &[f64]) -> Result<Self, ShapeError> {
        if shapes.is_empty() {
            return Err(ShapeError::Empty);
        }
        let components = shapes.iter().copied().map(Gamma::new).collect::<Result<_, _>>()?;
        Ok(Self { components })
    }

    /// Creates the symmetric distribution with `component_count` components of the same `shape`.
    ///
    /// # Errors
    ///
    /// Returns a [`ShapeError`] if `component_count` is zero or `shape` is out of range.
    pub fn new_symmetric(shape: f64, component_count: usize) -> Result<Self, ShapeError> {
        Self::new(&vec![shape; component_count])
    }

    /// Draws proportions that sum to one. Some can be exactly zero.
    pub fn sample(&self, source: &mut impl UniformSource) -> Vec<f64> {
        let log_draws: Vec<f64> =
            self.components.iter().map(|component| component.sample_log(source)).collect();
        let max_log_draw = log_draws.iter().copied().fold(f64::MIN, f64::max);
        let scaled_draws: Vec<f64> =
            log_draws.into_iter().map(|log_draw| exp(log_draw - max_log_draw)).collect();
        let total: f64 = scaled_draws.iter().sum();
        scaled_draws.into_iter().map(|draw| draw / total).collect()
    }
}
