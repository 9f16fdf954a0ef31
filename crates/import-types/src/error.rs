//! Conditions that abort an import.

use std::fmt;

use corpus::limits::{MAX_DOCUMENTS, MAX_TEXT_BYTES};
use serde::{Deserialize, Serialize};

use crate::limits::{
    BYTES_PER_MEGABYTE, MAX_CELLS, MAX_EXTRACTED_BYTES, MAX_FILE_BYTES, MAX_STOP_WORD_FILE_BYTES,
};
use crate::report::SkippedFile;

/// The maximum number of skipped files that the message of [`ImportError::NoDocuments`] lists.
const MAX_LISTED_FILES: usize = 3;

/// Why an import failed. A condition that affects only one file is a
/// [`SkipReason`](crate::SkipReason).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ImportError {
    /// No file produced any text.
    #[error(fmt = format_no_documents)]
    NoDocuments { skipped: Vec<SkippedFile> },
    /// The file at `path` exceeds [`MAX_FILE_BYTES`].
    #[error(
        "{path} exceeds the limit of {limit} MB per file. Use a subset of it.",
        limit = MAX_FILE_BYTES / BYTES_PER_MEGABYTE
    )]
    FileTooLarge { path: String },
    /// The decompressed archives exceed [`MAX_EXTRACTED_BYTES`].
    #[error(
        "The decompressed archives exceed the limit of {} MB. Use a subset of them.",
        MAX_EXTRACTED_BYTES / BYTES_PER_MEGABYTE
    )]
    ArchivesTooLarge,
    /// The texts or the metadata exceed [`MAX_TEXT_BYTES`].
    #[error(
        "The text exceeds the limit of {} MB. Use a subset of it.",
        MAX_TEXT_BYTES / BYTES_PER_MEGABYTE
    )]
    TextTooLarge,
    /// A table, or the combined metadata, exceeds [`MAX_CELLS`].
    #[error(
        "The tables exceed the limit of {} million cells. Use a subset of them.",
        MAX_CELLS / 1_000_000
    )]
    TooManyCells,
    /// The number of documents exceeds [`MAX_DOCUMENTS`].
    #[error(
        "The documents exceed the limit of {} million. Use a subset of them.",
        MAX_DOCUMENTS / 1_000_000
    )]
    TooManyDocuments,
    /// A stop word file exceeds [`MAX_STOP_WORD_FILE_BYTES`].
    #[error("The stop word file exceeds the limit of {} KB.", MAX_STOP_WORD_FILE_BYTES / 1000)]
    StopWordFileTooLarge,
    /// A stop word file is binary.
    #[error("The stop word file must be plain text.")]
    StopWordFileNotText,
}

fn format_no_documents(skipped: &[SkippedFile], formatter: &mut fmt::Formatter) -> fmt::Result {
    write!(formatter, "No text could be read.")?;
    for SkippedFile { path, reason } in skipped.iter().take(MAX_LISTED_FILES) {
        write!(formatter, " {path}: {reason}")?;
    }
    if skipped.len() > MAX_LISTED_FILES {
        write!(formatter, " {} more were skipped.", skipped.len() - MAX_LISTED_FILES)?;
    }
    write!(formatter, " Choose text, PDF or Word files, a table, or an archive of them.")
}
