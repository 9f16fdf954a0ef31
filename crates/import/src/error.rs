//! The error type of the format readers.

use std::fmt::Display;

use import_types::{ImportError, ParseError, SkipReason};

/// Why a file was not read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    /// The file is skipped and the import continues.
    #[error(transparent)]
    Skip(#[from] SkipReason),
    /// The import ends.
    #[error(transparent)]
    Abort(#[from] ImportError),
}

impl ReadError {
    /// Skips a file that a library rejected with `error`.
    pub(crate) fn from_library_error(error: impl Display) -> Self {
        ParseError::from_library_error(error).into()
    }
}

impl From<ParseError> for ReadError {
    fn from(error: ParseError) -> Self {
        Self::Skip(error.into())
    }
}
