//! The errors of the lessons.

use sampling::gaussian::GaussianError;
use sampling::{IslandsError, MultivariateError, RangeError, StepSizeError, WeightsError};
use serde::{Deserialize, Serialize};

/// An invalid parameter of an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum ConfigError {
    #[error(transparent)]
    Range(#[from] RangeError),
    #[error(transparent)]
    Gaussian(#[from] GaussianError),
    #[error(transparent)]
    Multivariate(#[from] MultivariateError),
    #[error(transparent)]
    Weights(#[from] WeightsError),
    #[error(transparent)]
    StepSize(#[from] StepSizeError),
    #[error(transparent)]
    Islands(#[from] IslandsError),
    /// The target's `dimension` is below 2.
    #[error("the mean needs at least 2 coordinates, but has {dimension}")]
    DimensionTooSmall { dimension: usize },
    /// The initial state's `length` differs from the target's `dimension`.
    #[error("the start has {length} coordinates, but the mean has {dimension}")]
    InitialStateLengthMismatch { length: usize, dimension: usize },
    /// The initial state's 0-based `coordinate` is NaN or exceeds [`sampling::MAX_MAGNITUDE`].
    #[error("coordinate {} of the start must be between -1e100 and 1e100", .coordinate + 1)]
    InitialStateOutOfRange { coordinate: usize },
}

/// A failed operation on a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum LessonError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The operation requires a lesson run, and none exists.
    #[error("No lesson has been started.")]
    NotStarted,
    /// The estimated size of a CSV of `row_count` rows exceeds `max_gigabytes`.
    #[error(
        "A CSV of {row_count} rows would be larger than {max_gigabytes} GB. Lower the number of \
         steps, n."
    )]
    CsvTooLarge { row_count: u64, max_gigabytes: u32 },
}
