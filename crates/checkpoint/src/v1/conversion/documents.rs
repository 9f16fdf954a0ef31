//! Conversions of a collection and its import report.

use corpus::{Collection, Column, StringArray};
use import_types::{ImportedCollection, SkipReason};

use crate::error::CheckpointError;
use crate::v1::documents::{Documents, DocumentsHeader, Language};
use crate::v1::report::{
    FileCount, ImportOptions, ImportReport, SkippedFile, SplitMode, TableReport, TextLayout,
};
use crate::{impl_enum_conversions, impl_struct_conversions};

impl_struct_conversions!(Language, corpus::Language, { code, stop_words });
impl_struct_conversions!(FileCount, import_types::FileCount, { name, count });
impl_struct_conversions!(TableReport, import_types::TableReport, {
    path, separator, has_header, columns, text_columns,
});
impl_struct_conversions!(ImportOptions, import_types::ImportOptions, {
    split, passage_word_count, encoding, language, layout, separator, has_header, text_columns,
    keep_boilerplate,
});
impl_struct_conversions!(ImportReport, import_types::ImportReport, {
    options, formats: Vec, encodings: Vec, boilerplate: Vec, splits: Pairs, languages, tables: Vec,
    skipped: Vec,
});
impl_enum_conversions!(TextLayout, import_types::TextLayout, { Auto, Prose, Table });
impl_enum_conversions!(SplitMode, import_types::SplitMode, {
    Auto, Files, Lines, Paragraphs, Sentences, Passages,
});

impl From<import_types::SkippedFile> for SkippedFile {
    fn from(file: import_types::SkippedFile) -> Self {
        Self { path: file.path, reason: file.reason.to_string() }
    }
}

impl From<SkippedFile> for import_types::SkippedFile {
    fn from(file: SkippedFile) -> Self {
        Self { path: file.path, reason: SkipReason::Stored { message: file.reason } }
    }
}

impl<'a> From<&'a ImportedCollection> for Documents<'a> {
    fn from(ImportedCollection { collection, report }: &'a ImportedCollection) -> Self {
        let header = DocumentsHeader {
            column_names: collection.columns.iter().map(|column| column.name.clone()).collect(),
            language: collection.language.clone().into(),
            is_pretokenized: collection.is_pretokenized,
            report: report.clone().into(),
        };
        let column_values = collection.columns.iter().map(|column| &column.values);
        let lists = [&collection.names, &collection.texts].into_iter().chain(column_values);
        let strings = lists.clone().flat_map(StringArray::iter);
        Self {
            header,
            string_lengths: strings.map(|string| string.len() as u32).collect(),
            string_lists: lists.map(StringArray::as_concatenated).collect(),
        }
    }
}

impl TryFrom<Documents<'_>> for ImportedCollection {
    type Error = CheckpointError;

    fn try_from(documents: Documents) -> Result<Self, CheckpointError> {
        let Documents { header, string_lengths, string_lists } = documents;
        let list_count = 2 + header.column_names.len();
        let document_count = (string_lengths.len() / list_count).max(1);
        let mut lists = string_lists.into_iter().zip(string_lengths.chunks_exact(document_count));
        let mut read_list = || {
            let list = lists.next().and_then(|(text, lengths)| split_strings(text, lengths));
            list.ok_or(CheckpointError::Corrupted)
        };
        let names = read_list()?;
        let texts = read_list()?;
        let columns =
            header.column_names.into_iter().map(|name| Ok(Column { name, values: read_list()? }));
        let collection = Collection {
            names,
            texts,
            columns: columns.collect::<Result<_, _>>()?,
            language: header.language.into(),
            is_pretokenized: header.is_pretokenized,
        };
        Ok(Self { collection, report: header.report.into() })
    }
}

/// Splits `text` into strings of `lengths` bytes. `None` unless they cover it exactly.
fn split_strings(text: &str, lengths: &[u32]) -> Option<StringArray> {
    let mut strings = StringArray::with_capacity(text.len());
    let mut remaining = text;
    for &length in lengths {
        let (string, after_string) = remaining.split_at_checked(length as usize)?;
        strings.push(string);
        remaining = after_string;
    }
    remaining.is_empty().then_some(strings)
}
