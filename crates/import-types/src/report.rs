//! The record of what an import read, detected and skipped.

use serde::{Deserialize, Serialize};

use crate::options::{ImportOptions, SplitMode};
use crate::skip_reason::SkipReason;

/// What an import read, detected and skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportReport {
    /// The options of the import.
    pub options: ImportOptions,
    /// The number of imported files per format.
    pub formats: Vec<FileCount>,
    /// The number of text files per encoding.
    pub encodings: Vec<FileCount>,
    /// The number of files per kind of removed boilerplate.
    pub boilerplate: Vec<FileCount>,
    /// The number of prose files per applied split mode, which is never [`SplitMode::Auto`].
    pub splits: Vec<(SplitMode, u32)>,
    /// The ISO 639-1 codes of the languages whose stop words apply, primary language first.
    pub languages: Vec<String>,
    /// The detected structure of each table.
    pub tables: Vec<TableReport>,
    /// The files that produced no documents.
    pub skipped: Vec<SkippedFile>,
}

impl ImportReport {
    /// The number of imported files, including those inside archives.
    pub fn file_count(&self) -> u32 {
        self.formats.iter().map(|format| format.count).sum()
    }
}

/// The number of files in one category, such as a format or an encoding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileCount {
    /// The display name of the category.
    pub name: String,
    /// The number of files.
    pub count: u32,
}

/// The detected structure of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableReport {
    /// The path of the file.
    pub path: String,
    /// The field separator, if the file is delimited text with several columns.
    pub separator: Option<char>,
    /// Whether the table has a header row.
    pub has_header: bool,
    /// The names of all columns except those of word counts.
    pub columns: Vec<String>,
    /// The names of the columns that were read as text.
    pub text_columns: Vec<String>,
}

/// A file that produced no documents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkippedFile {
    /// The path of the file.
    pub path: String,
    /// Why it was skipped.
    pub reason: SkipReason,
}
