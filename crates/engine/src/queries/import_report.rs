//! Reports what was imported, what was omitted, and how cleaning affects a document.

use std::cmp::Reverse;

use corpus::{CleaningRule, Collection, Column, WORD_BREAK};
use import_types::{FileCount, LanguageInfo, SplitMode, TableReport};
use strum::IntoEnumIterator;

use super::paging::clamp_page;
use super::query::{Query, QueryCache};
use crate::api::words::{
    CleaningPreview, GetCleaningPreview, GetImportSummary, ImportSummary, ListOmissions,
    OmissionPage, describe_rule,
};
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::run::TrainingRun;

const MAX_PREVIEW_BYTES: usize = 1200;

/// The maximum number of columns that a summary lists.
const MAX_LISTED_COLUMNS: usize = 60;

impl Query for GetImportSummary {
    type Output = ImportSummary;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let corpus = run.corpus();
        let collection = corpus.collection();
        let report = corpus.import_report();
        let columns = collection.columns.iter().take(MAX_LISTED_COLUMNS);
        let languages = report
            .languages
            .iter()
            .map(|code| LanguageInfo::from_code(code).map_or("unknown", |language| language.name));
        let removed_token_counts =
            CleaningRule::iter().map(|rule| corpus.cleaned.removed_token_count(rule));
        Ok(ImportSummary {
            file_count: report.file_count(),
            skipped_file_count: report.skipped.len() as u32,
            document_count: collection.len() as u32,
            token_count: corpus.tokens.word_ids.len() as u32,
            vocabulary_size: corpus.tokens.vocabulary.len() as u32,
            label_count: count_distinct_labels(collection) as u32,
            formats: format_file_counts(&report.formats),
            metadata: format_list(columns.map(|column| column.name.as_str())),
            boilerplate: format_list(report.boilerplate.iter().map(|kind| kind.name.as_str())),
            encodings: format_file_counts(&report.encodings),
            splits: format_list(report.splits.iter().map(|&(mode, _)| describe_split_mode(mode))),
            languages: format_list(languages),
            has_passage_split: report.splits.iter().any(|&(mode, _)| mode == SplitMode::Passages),
            has_english: report.languages.iter().any(|code| code == "en"),
            table: merge_table_reports(&report.tables),
            removed_token_counts: removed_token_counts.collect(),
            min_count: corpus.cleaning.resolve_min_count(&corpus.tokens),
            removes_archaic_words: corpus.cleaning.should_remove_archaic_words(&corpus.tokens),
        })
    }
}

fn count_distinct_labels(collection: &Collection) -> usize {
    let Some(column) = collection.find_column(Column::LABEL) else { return 0 };
    let mut labels: Vec<&str> = column.values.iter().filter(|label| !label.is_empty()).collect();
    // Documents with the same label are usually adjacent, so this makes the sort much shorter.
    labels.dedup();
    labels.sort_unstable();
    labels.dedup();
    labels.len()
}

fn format_list<'a>(items: impl Iterator<Item = &'a str>) -> String {
    items.skip_while(|item| item.is_empty()).collect::<Vec<_>>().join(", ")
}

/// "PDF" for a single entry, and otherwise "PDF (3), Word (1)", by descending count.
fn format_file_counts(file_counts: &[FileCount]) -> String {
    if let [file_count] = file_counts {
        return file_count.name.clone();
    }
    let mut sorted: Vec<&FileCount> = file_counts.iter().rev().collect();
    sorted.sort_by_key(|file_count| Reverse(file_count.count));
    let items = sorted.iter().map(|FileCount { name, count }| format!("{name} ({count})"));
    items.collect::<Vec<_>>().join(", ")
}

fn describe_split_mode(mode: SplitMode) -> &'static str {
    match mode {
        SplitMode::Auto => SplitMode::Files.into(),
        mode => mode.into(),
    }
}

/// The first of `tables`, with the columns of all of them.
fn merge_table_reports(tables: &[TableReport]) -> Option<TableReport> {
    let first = tables.first()?;
    Some(TableReport {
        separator: first.separator,
        has_header: first.has_header,
        columns: list_distinct_columns(tables.iter().flat_map(|table| &table.columns)),
        text_columns: list_distinct_columns(tables.iter().flat_map(|table| &table.text_columns)),
        ..TableReport::default()
    })
}

fn list_distinct_columns<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut distinct_names = Vec::new();
    for name in names {
        if distinct_names.len() < MAX_LISTED_COLUMNS && !distinct_names.contains(name) {
            distinct_names.push(name.clone());
        }
    }
    distinct_names
}

impl Query for ListOmissions {
    type Output = OmissionPage;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let corpus = run.corpus();
        let skipped_files = &corpus.import_report().skipped;
        let empty_documents: Vec<usize> = (0..corpus.collection().len())
            .filter(|&document| corpus.cleaned.document(document).is_empty())
            .collect();
        let total_count = skipped_files.len() + empty_documents.len();
        let page = clamp_page(self.0, Self::PAGE_SIZE, total_count);
        let describe_omission = |index: usize| match skipped_files.get(index) {
            Some(file) => (file.path.clone(), file.reason.to_string()),
            None => {
                let document = empty_documents[index - skipped_files.len()];
                let name = corpus.collection().names.get(document).to_owned();
                (name, explain_empty_document(corpus, document))
            }
        };
        let offset = page.start as u32;
        let (names, reasons) = page.map(describe_omission).unzip();
        Ok(OmissionPage { total_count: total_count as u32, offset, names, reasons })
    }
}

fn explain_empty_document(corpus: &PreparedCorpus, document: usize) -> String {
    let has_removed_token = |&rule: &CleaningRule| {
        corpus.cleaned.map_token_indices(&corpus.tokens, document).any(|index| index == Err(rule))
    };
    let reasons = format_list(CleaningRule::iter().filter(has_removed_token).map(describe_rule));
    if reasons.is_empty() {
        "It has no words.".to_owned()
    } else {
        format!("Cleaning removed all its words ({reasons}).")
    }
}

impl Query for GetCleaningPreview {
    type Output = CleaningPreview;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let corpus = run.corpus();
        let collection = corpus.collection();
        let document = (self.0 as usize).min(collection.len() - 1);
        let text = collection.texts.get(document);
        let mut segments = Vec::new();
        let mut reasons = Vec::new();
        let mut offset = 0;
        let mut end = text.floor_char_boundary(MAX_PREVIEW_BYTES);
        let indices = corpus.cleaned.map_token_indices(&corpus.tokens, document);
        for (span, index) in corpus.tokens.scan_spans(text).zip(indices) {
            if span.end > end {
                end = end.min(span.start);
                break;
            }
            if let Err(rule) = index {
                segments.push(replace_word_breaks(&text[offset..span.start]));
                segments.push(replace_word_breaks(&text[span.clone()]));
                reasons.push(describe_rule(rule).to_owned());
                offset = span.end;
            }
        }
        let ellipsis = if end < text.len() { "…" } else { "" };
        segments.push(replace_word_breaks(&text[offset..end]) + ellipsis);
        let name = collection.names.get(document).to_owned();
        Ok(CleaningPreview { document: document as u32, name, segments, reasons })
    }
}

/// Replaces each word break that the segmenter inserted with a thin space.
fn replace_word_breaks(text: &str) -> String {
    text.replace(WORD_BREAK, "\u{2009}")
}
