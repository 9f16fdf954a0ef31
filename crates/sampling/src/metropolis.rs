//! Random-walk Metropolis sampling of a multivariate Gaussian.

use libm::exp;
use serde::{Deserialize, Serialize};

use crate::gaussian::{Gaussian, inverse};
use crate::multivariate::MultivariateGaussian;
use crate::source::UniformSource;

/// `step_size` is NaN or outside `1e-100..=1e100`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("the step size ({step_size:?}) must be between 1e-100 and 1e100")]
pub struct StepSizeError {
    pub step_size: f64,
}

/// A proposed state and the values of its acceptance test.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    /// The proposed state x′.
    pub point: Vec<f64>,
    /// The density ratio p(x′) / p(x).
    pub ratio: f64,
    /// The uniform draw that is compared with `ratio`.
    pub u: f64,
}

impl Proposal {
    /// Whether the chain moved to the proposed state.
    pub fn is_accepted(&self) -> bool {
        self.u < self.ratio
    }
}

/// Proposes x′ = x + s·z and accepts it with probability min(1, p(x′) / p(x)). After a rejection,
/// x is the next state (Metropolis, Rosenbluth, Rosenbluth, Teller and Teller 1953).
///
/// ```
/// use sampling::{Generator, MultivariateGaussian, RandomWalkMetropolis};
///
/// let target = MultivariateGaussian::new(&[0.0, 0.0], &[1.0, 0.0, 0.0, 1.0])?;
/// let mut kernel = RandomWalkMetropolis::new(target, 0.5)?;
/// let mut x = [1.0, 1.0];
/// let is_accepted = kernel.run_step(&mut x, &mut Generator::new(1, 0)).is_accepted();
/// assert_eq!(is_accepted, x != [1.0, 1.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RandomWalkMetropolis {
    target: MultivariateGaussian,
    /// The distribution of x′ᵢ − xᵢ.
    increment: Gaussian,
    /// The latest proposal. Its buffer is reused, so a step does not allocate.
    proposal: Proposal,
}

impl RandomWalkMetropolis {
    /// Creates a kernel for `target`. `step_size` is s, the proposal's standard deviation per axis.
    ///
    /// # Errors
    ///
    /// Returns a [`StepSizeError`] unless `step_size` is in `1e-100..=1e100`.
    pub fn new(target: MultivariateGaussian, step_size: f64) -> Result<Self, StepSizeError> {
        let increment = Gaussian::new(0.0, step_size).map_err(|_| StepSizeError { step_size })?;
        Ok(Self { target, increment, proposal: Proposal::default() })
    }

    /// Advances the state `x` by one step, and returns the proposal.
    pub fn run_step(&mut self, x: &mut [f64], source: &mut impl UniformSource) -> &Proposal {
        let Self { target, increment, proposal } = self;
        proposal.point.clear();
        proposal
            .point
            .extend(x.iter().map(|x| x + increment.transform_z_score(inverse::sample(source))));
        let log_ratio =
            target.evaluate_log_density(&proposal.point) - target.evaluate_log_density(x);
        proposal.ratio = exp(log_ratio);
        proposal.u = source.draw_uniform();
        if proposal.is_accepted() {
            x.copy_from_slice(&proposal.point);
        }
        proposal
    }
}
