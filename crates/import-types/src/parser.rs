//! The parsers that run in workers of their own, and their errors.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount};

use crate::limits::{BYTES_PER_MEGABYTE, MAX_FILE_BYTES};

/// A parser that runs in a separate worker, which is loaded only if a file needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumCount)]
pub enum ParserKind {
    /// Parses PDF.
    #[strum(to_string = "PDF")]
    Pdf,
    /// Parses Word documents and spreadsheets.
    Office,
}

/// Why a binary file could not be parsed. The message is displayed after the file's path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ParseError {
    /// The file requires a password.
    #[error("The file is encrypted. Save a copy without the password.")]
    Encrypted,
    /// A parsing library rejected the file.
    #[error("The file is damaged or uses an unsupported feature ({detail}).")]
    Malformed {
        /// The library's error message.
        detail: String,
    },
    /// The decompressed size exceeds [`MAX_FILE_BYTES`].
    #[error(
        "The decompressed size of the file exceeds the limit of {} MB.",
        MAX_FILE_BYTES / BYTES_PER_MEGABYTE
    )]
    TooLarge,
    /// The parser's worker crashed or timed out on this file.
    #[error("The {parser} parser crashed or exceeded its {timeout_seconds} s timeout.")]
    WorkerFailed {
        /// The parser that failed.
        parser: ParserKind,
        /// The timeout that applied to this file.
        timeout_seconds: u32,
    },
}

impl ParseError {
    /// Wraps the `error` of a parsing library as [`Malformed`](Self::Malformed).
    pub fn from_library_error(error: impl fmt::Display) -> Self {
        Self::Malformed { detail: error.to_string() }
    }
}
