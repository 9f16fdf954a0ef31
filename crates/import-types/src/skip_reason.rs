//! Conditions that exclude one file from an import.

use serde::{Deserialize, Serialize};

use crate::limits::MAX_ARCHIVE_DEPTH;
use crate::parser::ParseError;

/// Why a file produced no documents. The message is displayed after the file's path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SkipReason {
    /// The path has a hidden or operating-system component, such as `.DS_Store`.
    #[error("The file is a hidden or system file.")]
    SystemFile,
    /// The file has no content.
    #[error("The file is empty.")]
    Empty,
    /// The extension denotes an image, media, font or program file.
    #[error("The file is not a text file.")]
    NotText,
    /// The decoded content has too many control characters.
    #[error(
        "The file is binary, not text. If it is UTF-16 without a byte-order mark, select that \
         encoding in the settings."
    )]
    Binary,
    /// The format is recognized but has no reader.
    #[error("The file format is not supported. Save the file as {}.", format.alternatives())]
    Unsupported { format: UnsupportedFormat },
    /// The file is an archive nested deeper than [`MAX_ARCHIVE_DEPTH`].
    #[error("The archive exceeds the maximum nesting depth of {MAX_ARCHIVE_DEPTH}.")]
    NestedTooDeep,
    /// No page of a PDF file has a letter.
    #[error("The pages have no text; the file may be a scan. Run text recognition (OCR) on it.")]
    NoTextLayer,
    /// A table has only a header row.
    #[error("The table has a header but no rows.")]
    NoRows,
    /// A table has neither a text column nor a count matrix.
    #[error("The table has no text column, and no integer counts under a header of words.")]
    NoTextColumn,
    /// A quoted field that spans lines is not closed. `line` counts from 1.
    #[error("The quoted field that starts on line {line} has no valid closing quote.")]
    UnclosedQuote { line: usize },
    /// The JSON parser rejected the file with the message `detail`.
    #[error("The file is not valid JSON: {detail}.")]
    InvalidJson { detail: String },
    /// A line of an LDA-C or UCI file is malformed. `line` counts from 1.
    #[error("Line {line} does not match the count format of the preceding lines.")]
    InvalidCountLine { line: usize },
    /// A cell of a count matrix is not a non-negative integer. `row` counts from 1.
    #[error(
        "Row {row} of the count matrix has “{cell}” under “{word}”, which is not a non-negative \
         integer."
    )]
    InvalidCount { row: usize, word: String, cell: String },
    /// A short sheet accompanies a much longer one with a different header.
    #[error("The sheet is much shorter than another in the workbook, and was treated as notes.")]
    NotesSheet,
    /// A UCI file has fewer entries than its header declares.
    #[error("The header declares {expected} entries, but the file has {actual}.")]
    MissingEntries { expected: usize, actual: usize },
    /// No other file can be the vocabulary of an LDA-C or UCI file.
    #[error(
        "The file holds word counts. Import it together with its vocabulary, a file of at least \
         {vocabulary_size} lines with one word each."
    )]
    MissingVocabulary { vocabulary_size: usize },
    /// An earlier attempt crashed the reader worker on this file.
    #[error("The reader crashed on this file, which may be damaged.")]
    ReaderCrashed,
    /// The content of the file could not be loaded.
    #[error(
        "The browser could not open the file. It may have been moved or changed; select it again."
    )]
    Inaccessible,
    /// A binary file could not be parsed.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A reason read from a checkpoint, which stores only the message.
    #[error("{message}")]
    Stored { message: String },
}

/// A family of recognized formats that have no reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnsupportedFormat {
    /// OpenDocument text and slides, PowerPoint, Pages and Numbers.
    OfficePackage,
    /// 7z, RAR, bzip2, xz and Zstandard.
    Archive,
    /// RTF, and OLE compound files such as .doc.
    LegacyDocument,
}

impl UnsupportedFormat {
    /// The supported formats to convert to.
    fn alternatives(self) -> &'static str {
        match self {
            Self::OfficePackage => "PDF, .docx or .xlsx",
            Self::Archive => ".zip or .tar.gz",
            Self::LegacyDocument => ".docx or plain text",
        }
    }
}
