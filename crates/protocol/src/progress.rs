//! The progress of a long request.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub stage: ProgressStage,
    /// The completed fraction of `stage`, from 0 to 1.
    pub fraction: f64,
}

/// A stage of a long operation. `Display` gives its label in the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProgressStage {
    /// No worker has reported yet.
    #[default]
    Starting,
    OpeningCheckpoint,
    ReadingFiles,
    /// The reader is about to open the file at `path`. After a crash, the last such path
    /// identifies the file that caused it.
    OpeningFile {
        path: String,
    },
    /// A parser worker is extracting the text of a file.
    ExtractingText,
    SplittingDocuments,
    /// The segmenter is finding the word boundaries of an unspaced script.
    Segmenting,
    Tokenizing,
    Sampling,
    Writing,
}

impl fmt::Display for ProgressStage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Starting => "Getting ready",
            Self::OpeningCheckpoint => "Opening the run",
            Self::ReadingFiles => "Reading files",
            Self::OpeningFile { path } => return write!(formatter, "Opening {path}"),
            Self::ExtractingText => "Extracting text",
            Self::SplittingDocuments => "Cutting the text into documents",
            Self::Segmenting => "Looking up words",
            Self::Tokenizing => "Finding words",
            Self::Sampling => "Sampling",
            Self::Writing => "Writing",
        })
    }
}
