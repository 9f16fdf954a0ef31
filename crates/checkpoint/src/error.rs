//! The reasons for which a checkpoint is rejected.

use serde::{Deserialize, Serialize};

/// The reason for which a checkpoint is rejected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CheckpointError {
    /// The file starts with neither the `.gibbslab` signature nor MALLET's header.
    #[error("This file is not a saved run.")]
    UnknownFormat,
    /// The file ends before its last section.
    #[error("This saved run is cut short or damaged. Copy or download it again.")]
    Truncated,
    /// A checksum differs, a section is missing, or the sections contradict each other.
    #[error(
        "This saved run has been altered or damaged since it was saved, so it can't be trusted."
    )]
    Corrupted,
    /// The file's format `version` is above `max_version`.
    #[error(
        "This run was saved by a newer Gibbs Lab (format {version}; this one reads up to \
         {max_version}). Reload the page to update it."
    )]
    UnsupportedVersion { version: u32, max_version: u32 },
    /// A line of a MALLET state is invalid. `line_number` counts from 1.
    #[error("This MALLET state can't be opened: line {line_number} {reason}.")]
    InvalidMalletLine { line_number: usize, reason: MalletLineError },
}

/// The reason for which a line of a MALLET state is invalid. The text follows "line N".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MalletLineError {
    /// The file ends before its first token.
    #[error("is missing: there are no tokens")]
    NoTokens,
    /// Decompression or UTF-8 decoding failed.
    #[error("is cut short, damaged or not UTF-8")]
    Unreadable,
    /// Line 2 is not `#alpha :` followed by numbers.
    #[error("should list alpha")]
    InvalidAlpha,
    /// Line 3 is not `#beta :` followed by a number.
    #[error("should give beta")]
    InvalidBeta,
    /// The line doesn't have the six fields of the header.
    #[error("is not a token's six fields")]
    InvalidToken,
    /// The document index is below that of an earlier line.
    #[error("is out of order")]
    DocumentOutOfOrder,
    /// The topic index is not below the length of alpha.
    #[error("has topic {topic}, but alpha lists {topic_count} topics")]
    TopicOutOfRange { topic: u16, topic_count: usize },
    /// The state exceeds one of `corpus::limits`.
    #[error("exceeds the limit on documents, tokens or text size")]
    TooLarge,
}
