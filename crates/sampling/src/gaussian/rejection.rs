//! Rejection sampling with a Laplace envelope (von Neumann 1951).
//!
//! The envelope g(z) = e^(½ − |z|) / √(2π) bounds the Gaussian density f on the whole real line,
//! with equality at z = ±1, so no tail is truncated. A point drawn uniformly under g is accepted if
//! it is also under f, which has probability f(z) / g(z) = e^(−(|z| − 1)² / 2).

use std::f64::consts::TAU;

use libm::{exp, log};
use serde::{Deserialize, Serialize};

use crate::source::UniformSource;

/// The expected fraction of accepted proposals: the ratio of the areas under f and g, √(π / 2e).
pub const ACCEPTANCE_RATE: f64 = 0.760_173_450_533_140_4;

/// A proposed value and the values of its acceptance test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RejectionTrial {
    /// The proposed value.
    pub z: f64,
    /// The uniform draw that is compared with `ratio`: the point's height divided by g(z).
    pub u: f64,
    /// The density ratio f(z) / g(z).
    pub ratio: f64,
}

impl RejectionTrial {
    /// Whether the point lies under the density f.
    #[inline]
    pub fn is_accepted(&self) -> bool {
        self.u < self.ratio
    }
}

/// Evaluates the envelope g at `z`.
pub fn evaluate_envelope(z: f64) -> f64 {
    exp(0.5 - z.abs()) / TAU.sqrt()
}

/// Draws a standard Gaussian.
pub fn sample(source: &mut impl UniformSource) -> f64 {
    sample_observed(source, |_| {})
}

/// Draws a standard Gaussian, and passes every trial to `observe`. The last trial is accepted.
///
/// ```
/// use sampling::{Generator, gaussian::rejection};
///
/// let mut trials = Vec::new();
/// let z = rejection::sample_observed(&mut Generator::new(1, 0), |trial| trials.push(trial));
/// assert_eq!(z, trials[trials.len() - 1].z);
/// ```
pub fn sample_observed(
    source: &mut impl UniformSource,
    mut observe: impl FnMut(RejectionTrial),
) -> f64 {
    loop {
        let z = sample_laplace(source);
        let offset = z.abs() - 1.0;
        let u = source.draw_uniform();
        let trial = RejectionTrial { z, u, ratio: exp(-0.5 * offset * offset) };
        observe(trial);
        if trial.is_accepted() {
            return z;
        }
    }
}

/// Draws a standard Laplace value: an exponential draw, by inverse transform, with a random sign.
fn sample_laplace(source: &mut impl UniformSource) -> f64 {
    let magnitude = -log(1.0 - source.draw_uniform());
    magnitude.copysign(source.draw_uniform() - 0.5)
}
