//! Validation and normalization of the weights of discrete samplers.

use serde::{Deserialize, Serialize};

/// Invalid weights, or an invalid sample size for them. `index` is 0-based, and 1-based in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum WeightsError {
    /// The weight at `index` is below zero.
    #[error("weight {} is negative", .index + 1)]
    Negative { index: usize },
    /// The weight at `index` is infinite or NaN.
    #[error("weight {} is not a finite number", .index + 1)]
    NotFinite { index: usize },
    /// The list is empty, or every weight is zero.
    #[error("at least one weight must be above zero")]
    NoPositiveWeight,
    /// The sample size is zero.
    #[error("the sample size must be at least 1")]
    EmptySample,
    /// `sample_size` distinct items cannot be drawn from `positive_count` items.
    #[error(
        "the sample size ({sample_size}) exceeds the number of items with a positive weight \
         ({positive_count})"
    )]
    SampleTooLarge { sample_size: usize, positive_count: usize },
}

/// Scales `weights` to sum to one. A positive weight never underflows to zero.
pub(crate) fn normalize_weights(weights: &[f64]) -> Result<Vec<f64>, WeightsError> {
    if let Some(index) = weights.iter().position(|weight| !weight.is_finite()) {
        return Err(WeightsError::NotFinite { index });
    }
    if let Some(index) = weights.iter().position(|&weight| weight < 0.0) {
        return Err(WeightsError::Negative { index });
    }
    let max_weight = weights.iter().copied().fold(0.0, f64::max);
    if max_weight == 0.0 {
        return Err(WeightsError::NoPositiveWeight);
    }
    // Dividing by `max_weight` first prevents overflow of the sum.
    let total: f64 = weights.iter().map(|weight| weight / max_weight).sum();
    let normalize_weight = |&weight: &f64| {
        if weight > 0.0 { (weight / max_weight / total).max(f64::MIN_POSITIVE) } else { 0.0 }
    };
    Ok(weights.iter().map(normalize_weight).collect())
}

/// Checks that `sample_size` distinct items of positive weight exist.
pub(crate) fn validate_sample_size(
    weights: &[f64],
    sample_size: usize,
) -> Result<(), WeightsError> {
    let positive_count = weights.iter().filter(|&&weight| weight > 0.0).count();
    if sample_size == 0 {
        Err(WeightsError::EmptySample)
    } else if sample_size > positive_count {
        Err(WeightsError::SampleTooLarge { sample_size, positive_count })
    } else {
        Ok(())
    }
}
