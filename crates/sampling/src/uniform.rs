//! The continuous uniform distribution.

use serde::{Deserialize, Serialize};

use crate::limits::{compute_min_scale, is_within_limits};
use crate::source::UniformSource;

/// An invalid interval for [`Uniform::new`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum RangeError {
    /// `min` is NaN or exceeds [`MAX_MAGNITUDE`](crate::MAX_MAGNITUDE).
    #[error("min ({min:?}) must be a number between -1e100 and 1e100")]
    MinOutOfRange { min: f64 },
    /// `max` is NaN or exceeds [`MAX_MAGNITUDE`](crate::MAX_MAGNITUDE).
    #[error("max ({max:?}) must be a number between -1e100 and 1e100")]
    MaxOutOfRange { max: f64 },
    /// `min` ≥ `max`.
    #[error("min ({min:?}) must be less than max ({max:?})")]
    Empty { min: f64, max: f64 },
    /// `max` − `min` is below the floating-point resolution required at `min`.
    #[error("min ({min:?}) and max ({max:?}) are too close for floating-point precision")]
    TooNarrow { min: f64, max: f64 },
}

/// The uniform distribution on [min, max): x = min + (max − min) · u.
///
/// ```
/// use sampling::{Generator, Uniform};
///
/// let x = Uniform::new(2.0, 5.0)?.sample(&mut Generator::new(1, 0));
/// assert!((2.0..5.0).contains(&x));
/// # Ok::<(), sampling::RangeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Uniform {
    min: f64,
    width: f64,
    /// The largest `f64` below `max`.
    inclusive_max: f64,
}

impl Uniform {
    /// Creates the distribution on the half-open interval `min..max`.
    ///
    /// # Errors
    ///
    /// Returns a [`RangeError`] if a bound is out of range, or the interval is empty or too narrow.
    pub fn new(min: f64, max: f64) -> Result<Self, RangeError> {
        if !is_within_limits(min) {
            Err(RangeError::MinOutOfRange { min })
        } else if !is_within_limits(max) {
            Err(RangeError::MaxOutOfRange { max })
        } else if min >= max {
            Err(RangeError::Empty { min, max })
        } else if max - min < compute_min_scale(min) {
            Err(RangeError::TooNarrow { min, max })
        } else {
            Ok(Self { min, width: max - min, inclusive_max: max.next_down() })
        }
    }

    /// Maps `u` in [0, 1) to the interval. The result is below `max` even after rounding.
    #[inline]
    pub fn transform_uniform(&self, u: f64) -> f64 {
        (self.min + self.width * u).min(self.inclusive_max)
    }

    /// Draws one value.
    #[inline]
    pub fn sample(&self, source: &mut impl UniformSource) -> f64 {
        self.transform_uniform(source.draw_uniform())
    }
}
