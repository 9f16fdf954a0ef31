//! Vector arithmetic.

/// The dot product of `left` and `right`, truncated to the shorter slice.
#[inline]
pub(crate) fn compute_dot_product(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
