//! Numeric limits on the parameters of distributions.

/// The largest accepted magnitude of a location or scale. It keeps sums of squares finite.
pub const MAX_MAGNITUDE: f64 = 1e100;

/// Whether |`value`| ≤ [`MAX_MAGNITUDE`]. False for NaN.
pub fn is_within_limits(value: f64) -> bool {
    value.abs() <= MAX_MAGNITUDE
}

/// The smallest accepted scale at `location`. Below it, floating-point quantization of the draws
/// would be visible.
pub(crate) fn compute_min_scale(location: f64) -> f64 {
    (location.abs() * 1e-11).max(1.0 / MAX_MAGNITUDE)
}
