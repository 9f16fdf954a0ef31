//! Requests to the reader worker, which converts files to documents, and to the parser workers.

use import_types::{ImportOptions, ParseError, ParserKind};
use serde::{Deserialize, Serialize};

use crate::blob::Blob;
use crate::requests;
use crate::topics::persistence::OpenedCheckpoint;

requests! {
    ReadCheckpoint => Option<OpenedCheckpoint>,
    ReadFiles => Vec<ParseJob>,
    ParseFile => Blob,
    AddParsedFile => (),
    FinishImport => ImportOutput,
    SegmentWords => Blob,
    ReadStopWords => String,
}

/// A file that the user selected, or an entry of an archive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputFile {
    /// The path, with components separated by `/`.
    pub path: String,
    pub contents: Blob,
}

/// Decodes a `.gibbslab` file or a MALLET state. The response is `None` for any other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadCheckpoint(pub InputFile);

/// Starts an import of `files`. The response lists the files that require a parser worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadFiles {
    pub files: Vec<InputFile>,
    pub options: ImportOptions,
    /// `None` on the first attempt. On a retry after a crash, the paths to skip; the reader then
    /// reports [`OpeningFile`](crate::ProgressStage::OpeningFile) before it processes each file.
    pub crashed_paths: Option<Vec<String>>,
}

/// A file that requires the worker of `parser`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParseJob {
    pub parser: ParserKind,
    pub file: InputFile,
}

/// Parses the contents of a file in a parser worker. The response is opaque to the page, which
/// forwards it in [`AddParsedFile`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParseFile(pub Blob);

/// Adds the result of the [`ParseJob`] for `path` to the import.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddParsedFile {
    pub path: String,
    /// The response to [`ParseFile`], or [`ParseError::WorkerFailed`] after a crash or timeout.
    pub output: Result<Blob, ParseError>,
}

/// Assembles the collection from all files of the import.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishImport;

/// The response to [`FinishImport`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportOutput {
    /// A serialized [`import_types::ImportedCollection`].
    pub collection: Blob,
    /// Whether `collection` must go through [`SegmentWords`] before it is tokenized.
    pub needs_segmentation: bool,
}

/// Inserts word boundaries into a serialized [`import_types::ImportedCollection`], in the segmenter
/// worker. The response has the same encoding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SegmentWords(pub Blob);

/// Decodes a stop word file. The response is its text without comments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadStopWords(pub Blob);
