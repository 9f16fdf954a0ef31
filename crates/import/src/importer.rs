//! The entry point of an import.

use std::io::Read;

use corpus::limits::MAX_TEXT_BYTES;
use import_types::limits::{MAX_ARCHIVE_DEPTH, MAX_EXTRACTED_BYTES, MAX_FILE_BYTES};
use import_types::{
    ImportError, ImportOptions, ImportedCollection, ParseError, ParserKind, SkipReason, SkippedFile,
};

use crate::archive::{ArchiveEntry, visit_entries};
use crate::assembly::assemble_collection;
use crate::error::ReadError;
use crate::file_type::{ArchiveFormat, FileType, detect_file_type};
use crate::formats::{read_parser_output, read_text_file};
use crate::parsers::ParseResult;
use crate::path::find_skip_reason;
use crate::source::Source;

/// A file for a parser that runs in another worker, where a panic affects only that file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseJob {
    /// The path of the file.
    pub path: String,
    /// The parser that it requires.
    pub parser: ParserKind,
    /// The content of the file.
    pub bytes: Vec<u8>,
}

/// Combines files, added in any order, into one collection.
///
/// An unreadable file is listed in the report, and the import continues. An [`ImportError`] from
/// any method ends the import.
#[derive(Debug, Default)]
pub struct Importer {
    options: ImportOptions,
    sources: Vec<Source>,
    skipped: Vec<SkippedFile>,
    parse_jobs: Vec<ParseJob>,
    text_bytes: usize,
    extracted_bytes: u64,
    crashed_paths: Vec<String>,
    on_open: Option<fn(&str)>,
}

impl Importer {
    /// An importer with no files.
    pub fn new(options: ImportOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// Configures a retry after a crash. The importer skips `crashed_paths`, and calls `on_open`
    /// with each path before processing it, so that another crash can be attributed to a file.
    pub fn with_crash_tracking(self, crashed_paths: Vec<String>, on_open: fn(&str)) -> Self {
        Self { crashed_paths, on_open: Some(on_open), ..self }
    }

    /// Adds one file. The components of `path` are separated by `/`.
    ///
    /// # Errors
    ///
    /// [`ImportError`] if the file, or the total so far, exceeds a limit.
    pub fn add_file(&mut self, path: &str, bytes: Vec<u8>) -> Result<(), ImportError> {
        if self.accept_file(path, bytes.len() as u64)? {
            self.read_file(path, bytes, 0, &mut |_| {})?;
        }
        Ok(())
    }

    /// Removes and returns the pending jobs. Pass each result to [`Self::add_parsed_file`].
    pub fn take_parse_jobs(&mut self) -> Vec<ParseJob> {
        std::mem::take(&mut self.parse_jobs)
    }

    /// Adds the `output` of the [`ParseJob`] for `path`.
    ///
    /// # Errors
    ///
    /// [`ImportError`] if the total so far exceeds a limit.
    pub fn add_parsed_file(&mut self, path: &str, output: ParseResult) -> Result<(), ImportError> {
        match output {
            Ok(output) => read_parser_output(path, output, &self.options)
                .into_iter()
                .try_for_each(|(path, source)| self.add_source(&path, source)),
            Err(error) => self.handle_error(path, error.into()),
        }
    }

    /// Splits the files into documents. If [`needs_segmentation`](crate::needs_segmentation) holds
    /// for the texts, the caller must still segment them.
    ///
    /// # Errors
    ///
    /// [`ImportError::NoDocuments`] if no file produced text; another variant if the documents
    /// exceed a limit.
    pub fn finish(self) -> Result<ImportedCollection, ImportError> {
        assemble_collection(self.sources, self.skipped, self.options)
    }

    pub(crate) fn notify_open(&self, path: &str) {
        if let Some(on_open) = self.on_open {
            on_open(path);
        }
    }

    /// Returns whether a file should be loaded, given its `path` and `size` in bytes. If not,
    /// records it as skipped.
    pub(crate) fn accept_file(&mut self, path: &str, size: u64) -> Result<bool, ImportError> {
        self.notify_open(path);
        let has_crashed = self.crashed_paths.iter().any(|crashed_path| crashed_path == path);
        let reason =
            if has_crashed { Some(SkipReason::ReaderCrashed) } else { find_skip_reason(path) };
        if let Some(reason) = reason {
            self.skip_file(path, reason);
            return Ok(false);
        }
        check_file_size(path, size)?;
        Ok(true)
    }

    pub(crate) fn skip_file(&mut self, path: &str, reason: SkipReason) {
        self.skipped.push(SkippedFile { path: path.to_owned(), reason });
    }

    /// Reads an accepted file that is nested in `depth` archives. If the file is an archive,
    /// `report_progress` receives the fraction of it that is done.
    pub(crate) fn read_file(
        &mut self,
        path: &str,
        bytes: Vec<u8>,
        depth: usize,
        report_progress: &mut dyn FnMut(f64),
    ) -> Result<(), ImportError> {
        match detect_file_type(path, &bytes) {
            Err(reason) => self.skip_file(path, reason),
            Ok(FileType::Text) => {
                self.add_source(path, read_text_file(path, bytes, &self.options))?
            }
            Ok(FileType::Binary(parser)) => {
                self.parse_jobs.push(ParseJob { path: path.to_owned(), parser, bytes });
            }
            Ok(FileType::Archive(_)) if depth == MAX_ARCHIVE_DEPTH => {
                self.skip_file(path, SkipReason::NestedTooDeep);
            }
            Ok(FileType::Archive(format)) => {
                self.read_archive(format, path, &bytes, depth, report_progress)?;
            }
        }
        Ok(())
    }

    fn read_archive(
        &mut self,
        format: ArchiveFormat,
        path: &str,
        bytes: &[u8],
        depth: usize,
        report_progress: &mut dyn FnMut(f64),
    ) -> Result<(), ImportError> {
        let mut is_empty = true;
        let result = visit_entries(format, path, bytes, &mut |entry| {
            is_empty = false;
            report_progress(entry.progress);
            self.read_archive_entry(entry, depth + 1)
        });
        match result {
            Ok(()) if is_empty => self.handle_error(path, SkipReason::Empty.into()),
            Ok(()) => Ok(()),
            Err(error) => self.handle_error(path, error),
        }
    }

    fn read_archive_entry(&mut self, entry: ArchiveEntry, depth: usize) -> Result<(), ImportError> {
        let ArchiveEntry { path, declared_size, reader, .. } = entry;
        self.add_extracted_bytes(declared_size)?;
        if !self.accept_file(&path, declared_size)? {
            return Ok(());
        }
        let mut bytes = Vec::with_capacity(declared_size as usize);
        let result = reader.and_then(|reader| {
            let mut bounded_reader = reader.take(MAX_FILE_BYTES as u64 + 1);
            bounded_reader.read_to_end(&mut bytes).map_err(ParseError::from_library_error)
        });
        // The declared size may be missing or wrong, so the actual size is checked too.
        self.add_extracted_bytes((bytes.len() as u64).saturating_sub(declared_size))?;
        check_file_size(&path, bytes.len() as u64)?;
        match result {
            Ok(_) => self.read_file(&path, bytes, depth, &mut |_| {}),
            Err(error) => self.handle_error(&path, error.into()),
        }
    }

    fn add_extracted_bytes(&mut self, byte_count: u64) -> Result<(), ImportError> {
        self.extracted_bytes = self.extracted_bytes.saturating_add(byte_count);
        if self.extracted_bytes > MAX_EXTRACTED_BYTES as u64 {
            return Err(ImportError::ArchivesTooLarge);
        }
        Ok(())
    }

    fn add_source(
        &mut self,
        path: &str,
        source: Result<Source, ReadError>,
    ) -> Result<(), ImportError> {
        let source = match source {
            Ok(source) => source,
            Err(error) => return self.handle_error(path, error),
        };
        self.text_bytes += source.content.estimate_byte_count();
        self.sources.push(source);
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(ImportError::TextTooLarge);
        }
        Ok(())
    }

    fn handle_error(&mut self, path: &str, error: ReadError) -> Result<(), ImportError> {
        match error {
            ReadError::Skip(reason) => {
                self.skip_file(path, reason);
                Ok(())
            }
            ReadError::Abort(error) => Err(error),
        }
    }
}

fn check_file_size(path: &str, size: u64) -> Result<(), ImportError> {
    if size > MAX_FILE_BYTES as u64 {
        return Err(ImportError::FileTooLarge { path: path.to_owned() });
    }
    Ok(())
}
