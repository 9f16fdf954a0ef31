//! Appends the documents and metadata of each source to a collection, and fills in the report.

use corpus::limits::{MAX_DOCUMENTS, MAX_TEXT_BYTES};
use corpus::{Collection, Column, StringArray};
use import_types::limits::MAX_CELLS;
use import_types::{
    FileCount, ImportError, ImportOptions, ImportReport, ImportedCollection, SkippedFile,
    SplitMode, TableReport,
};

use crate::content::{Content, Prose, Records, TextStructure};
use crate::language::detect_languages;
use crate::lines::is_blank;
use crate::path::{extract_parent_name, strip_archive_suffix};
use crate::source::{Source, SourceFormat};
use crate::splitting::split_text;
use crate::stop_words::combine_languages;

/// Fewer files are too few documents for a topic model, so [`SplitMode::Auto`] then splits each
/// file that exceeds [`MAX_UNSPLIT_FILE_BYTES`].
const MIN_FILES_WITHOUT_SPLITTING: usize = 20;
const MAX_UNSPLIT_FILE_BYTES: usize = 30_000;

pub(super) struct CollectionBuilder {
    collection: Collection,
    report: ImportReport,
    source_count: usize,
    /// The number of documents from the sources before the current one.
    completed_document_count: usize,
    /// If all sources are in one archive, the length of its name and the `/` after it; else 0.
    archive_prefix_length: usize,
}

impl CollectionBuilder {
    pub(super) fn new(sources: &[Source], options: ImportOptions) -> Self {
        let text_bytes = sources.iter().map(|source| source.content.text().len()).sum();
        let is_pretokenized = sources.iter().all(
            |source| matches!(&source.content, Content::Records(records) if records.is_pretokenized),
        );
        Self {
            collection: Collection {
                texts: StringArray::with_capacity(text_bytes),
                is_pretokenized,
                ..Collection::default()
            },
            report: ImportReport { options, ..ImportReport::default() },
            source_count: sources.len(),
            completed_document_count: 0,
            archive_prefix_length: find_common_archive(sources).map_or(0, |name| name.len() + 1),
        }
    }

    pub(super) fn record_format(&mut self, format: SourceFormat) {
        increment_count(&mut self.report.formats, format.into());
    }

    pub(super) fn add_source(&mut self, source: Source) -> Result<(), ImportError> {
        self.record_format(source.format);
        if let Some(encoding) = source.encoding {
            increment_count(&mut self.report.encodings, encoding);
        }
        for kind in source.removed_boilerplate {
            increment_count(&mut self.report.boilerplate, kind.into());
        }

        let path = &source.path[self.archive_prefix_length..];
        match source.content {
            Content::Prose(prose) => self.add_prose(path, &prose),
            Content::Records(records) => self.add_records(path, records)?,
            Content::Counts(_) => {}
        }
        let label = extract_parent_name(path);
        if !label.is_empty() {
            let column_index = self.find_or_add_column(Column::LABEL);
            self.fill_column(column_index, label);
        }

        self.check_limits()?;
        for column_index in 0..self.collection.columns.len() {
            self.fill_column(column_index, "");
        }
        self.completed_document_count = self.collection.len();
        Ok(())
    }

    /// Detects the language and returns the result, or an error if no source had any text.
    pub(super) fn finish(
        self,
        skipped: Vec<SkippedFile>,
    ) -> Result<ImportedCollection, ImportError> {
        let Self { mut collection, mut report, .. } = self;
        if is_blank(collection.texts.as_concatenated()) {
            return Err(ImportError::NoDocuments { skipped });
        }
        report.skipped = skipped;
        report.languages = match &report.options.language {
            Some(code) => vec![code.clone()],
            None => detect_languages(&collection.texts),
        };
        collection.language = combine_languages(&report.languages);
        Ok(ImportedCollection { collection, report })
    }

    fn add_prose(&mut self, path: &str, prose: &Prose) {
        let needs_splitting = self.source_count == 1
            || (self.source_count < MIN_FILES_WITHOUT_SPLITTING
                && prose.text.len() > MAX_UNSPLIT_FILE_BYTES);
        let mode = match self.report.options.split {
            SplitMode::Auto if !needs_splitting => SplitMode::Files,
            mode => mode,
        };
        let qualify_names = self.source_count > 1;
        let applied_mode =
            self.add_split_text(path, qualify_names, &prose.text, prose.structure, mode);
        match self.report.splits.iter_mut().find(|(mode, _)| *mode == applied_mode) {
            Some((_, file_count)) => *file_count += 1,
            None => self.report.splits.push((applied_mode, 1)),
        }
        for (name, value) in prose.metadata.iter().filter(|(_, value)| !value.is_empty()) {
            let column_index = self.find_or_add_column(name);
            self.fill_column(column_index, value);
        }
    }

    fn add_records(&mut self, path: &str, records: Records) -> Result<(), ImportError> {
        let column_indices: Vec<usize> =
            records.columns.iter().map(|column| self.find_or_add_column(&column.name)).collect();
        let mode = self.report.options.split;
        let splits_records = !records.is_pretokenized
            && matches!(mode, SplitMode::Paragraphs | SplitMode::Sentences | SplitMode::Passages);
        for (row, text) in records.texts.iter().enumerate() {
            let name = match records.names.as_ref().map(|names| names.get(row)) {
                Some(name) if !name.is_empty() => name.to_owned(),
                _ if self.source_count > 1 => format!("{path}, row {}", row + 1),
                _ => format!("row {}", row + 1),
            };
            if splits_records && !text.is_empty() {
                self.add_split_text(&name, true, text, TextStructure::Unknown, mode);
            } else {
                self.collection.names.push(&name);
                self.collection.texts.push(text);
            }
            for (&column_index, column) in column_indices.iter().zip(&records.columns) {
                self.fill_column(column_index, column.values.get(row));
            }
            self.check_limits()?;
        }
        if let Some(table_report) = records.table_report {
            self.report.tables.push(TableReport { path: path.to_owned(), ..table_report });
        }
        Ok(())
    }

    /// Adds the parts of `text` as documents, and returns the mode that was applied. If
    /// `qualify_names`, each name starts with `parent_name`.
    fn add_split_text(
        &mut self,
        parent_name: &str,
        qualify_names: bool,
        text: &str,
        structure: TextStructure,
        mode: SplitMode,
    ) -> SplitMode {
        let Collection { names, texts, .. } = &mut self.collection;
        let passage_word_count = self.report.options.passage_word_count.max(1) as usize;
        split_text(text, structure, mode, passage_word_count, &mut |part_name, part| {
            // One document past a limit suffices for `check_limits` to fail.
            if names.len() > MAX_DOCUMENTS || names.byte_count() > MAX_TEXT_BYTES {
                return;
            }
            match part_name {
                "" => names.push(parent_name),
                _ if qualify_names => names.push(&format!("{parent_name}, {part_name}")),
                _ => names.push(part_name),
            }
            texts.push(part);
        })
    }

    /// Returns the index of the column called `name`, ignoring ASCII case.
    fn find_or_add_column(&mut self, name: &str) -> usize {
        let columns = &mut self.collection.columns;
        let existing = columns.iter().position(|column| column.name.eq_ignore_ascii_case(name));
        existing.unwrap_or_else(|| {
            let values = std::iter::repeat_n("", self.completed_document_count).collect();
            columns.push(Column { name: name.to_owned(), values });
            columns.len() - 1
        })
    }

    /// Sets `value` for the documents that have no value in the column yet.
    fn fill_column(&mut self, column_index: usize, value: &str) {
        let values = &mut self.collection.columns[column_index].values;
        while values.len() < self.collection.texts.len() && values.byte_count() <= MAX_TEXT_BYTES {
            values.push(value);
        }
    }

    fn check_limits(&self) -> Result<(), ImportError> {
        let Collection { names, texts, columns, .. } = &self.collection;
        let metadata_bytes = columns
            .iter()
            .map(|column| column.values.byte_count())
            .fold(names.byte_count(), usize::saturating_add);
        if texts.len() > MAX_DOCUMENTS {
            Err(ImportError::TooManyDocuments)
        } else if texts.byte_count().max(metadata_bytes) > MAX_TEXT_BYTES {
            Err(ImportError::TextTooLarge)
        } else if texts.len().saturating_mul(columns.len()) > MAX_CELLS {
            Err(ImportError::TooManyCells)
        } else {
            Ok(())
        }
    }
}

/// Returns the name of the top-level archive that contains all `sources`, if there is one.
fn find_common_archive(sources: &[Source]) -> Option<&str> {
    let mut roots = sources.iter().map(|source| source.path.split_once('/').map(|(root, _)| root));
    let first_root = roots.next()??;
    let is_archive = strip_archive_suffix(first_root).is_some();
    (is_archive && roots.all(|root| root == Some(first_root))).then_some(first_root)
}

fn increment_count(counts: &mut Vec<FileCount>, name: &str) {
    match counts.iter_mut().find(|entry| entry.name == name) {
        Some(entry) => entry.count += 1,
        None => counts.push(FileCount { name: name.to_owned(), count: 1 }),
    }
}
