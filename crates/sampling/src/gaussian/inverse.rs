//! Inverse transform sampling: z = Φ⁻¹(u), where Φ is the standard Gaussian CDF.
//!
//! Since Φ is increasing, P(z < t) = P(u < Φ(t)) = Φ(t). Φ⁻¹ is Wichura's (1988) algorithm AS 241.

use crate::source::UniformSource;

/// The smallest positive uniform draw, 2⁻⁵³.
const MIN_POSITIVE_UNIFORM: f64 = f64::EPSILON / 2.0;

/// Computes Φ⁻¹(`u`). Since Φ⁻¹(0) = −∞, `u` is clamped to at least 2⁻⁵³.
///
/// ```
/// assert!((sampling::gaussian::inverse::transform_uniform(0.975) - 1.96).abs() < 1e-4);
/// ```
#[inline]
pub fn transform_uniform(u: f64) -> f64 {
    distrs::Normal::ppf(u.max(MIN_POSITIVE_UNIFORM), 0.0, 1.0)
}

/// Draws a standard Gaussian from one uniform draw.
#[inline]
pub fn sample(source: &mut impl UniformSource) -> f64 {
    transform_uniform(source.draw_uniform())
}
