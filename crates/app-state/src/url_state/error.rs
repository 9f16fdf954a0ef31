//! Validation errors of settings.

use crate::numbers::{format_compact, format_count};

/// Why a value is invalid. `Display` gives the predicate of a sentence about the setting.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum InvalidValue {
    #[error("must be a whole number from {} to {}", format_count(*min), format_count(*max))]
    IntegerOutOfRange { min: u64, max: u64 },
    #[error(
        "must be a number from {} to {}{}",
        format_compact(*min),
        format_compact(*max),
        if *has_decimal_comma { ", written with a decimal point" } else { "" }
    )]
    NumberOutOfRange { min: f64, max: f64, has_decimal_comma: bool },
    #[error("must be on or off")]
    NotBoolean,
    #[error("must be one of: {}", choices.join(", "))]
    UnknownChoice { choices: Vec<&'static str> },
    #[error("must be frame, full, or steps a second (0.01 or more)")]
    UnknownPace,
    /// α is given as a sum over K, but the labels determine K.
    #[error("must be a number in Labeled LDA, where the labels decide K")]
    AlphaSumWithoutTopicCount,
    #[error(
        "must be three numbers from {} to {}, such as 1,1,1",
        format_compact(*min),
        format_compact(*max)
    )]
    InvalidSimplexAlpha { min: f64, max: f64 },
    #[error("is a list, in which each {0}")]
    GridItem(Box<Self>),
    #[error("must list from 1 to {max_length} values")]
    GridLength { max_length: usize },
    #[error("must be above zero")]
    NotPositive,
    #[error("must list numbers between −1e100 and 1e100, and “{item:.20}” is not one")]
    NonNumericListItem { item: String },
    /// Commas could be either decimal separators or list separators.
    #[error("must use a decimal point, no thousands separator, and one kind of separator")]
    AmbiguousSeparators,
    #[error("must list from {min} to {max} numbers")]
    ListLengthOutOfRange { min: usize, max: usize },
    #[error("must list {expected} numbers")]
    ListLengthMismatch { expected: usize },
    #[error("must list as many numbers as the mean ({dimension})")]
    DimensionMismatch { dimension: usize },
    #[error("must be one of the mean’s {dimension} coordinates")]
    CoordinateOutOfRange { dimension: usize },
    /// Both axes of a plot have the 1-based `coordinate`.
    #[error("must differ from the horizontal axis’s coordinate ({coordinate})")]
    DuplicateCoordinate { coordinate: usize },
    #[error("must be less than the length n ({})", format_count(*step_count))]
    BurnInTooLong { step_count: u64 },
    /// A lesson's sampler rejects the value.
    #[error("can’t be used: {0}")]
    Lesson(lessons::ConfigError),
}

/// A URL parameter with an invalid value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The setting “{name}={value:.40}” {reason}.")]
pub struct ValidationError {
    pub name: &'static str,
    pub value: String,
    pub reason: InvalidValue,
}
