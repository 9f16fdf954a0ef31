//! Assigns each column a role: text, word counts, document names or metadata.

use std::collections::BTreeSet;

use corpus::{Column, StringArray};
use import_types::{ImportOptions, SkipReason, TableReport};

use super::column_names::{IDENTIFIER_COLUMN_NAMES, TEXT_COLUMN_NAMES, contains_name};
use super::count_matrix::{expand_count_columns, extract_count_columns};
use super::grid::Grid;
use super::statistics::{count_sampled_words, is_mostly_unique};
use crate::content::Records;
use crate::error::ReadError;
use crate::html_text::strip_html;

/// Converts each row of `grid` to a document. `separator` is only recorded in the report.
pub(crate) fn extract_records(
    header: Option<Vec<String>>,
    grid: Grid,
    separator: Option<char>,
    options: &ImportOptions,
) -> Result<Records, ReadError> {
    let has_header = header.is_some();
    if grid.row_count() == 0 {
        return Err(if has_header { SkipReason::NoRows } else { SkipReason::Empty }.into());
    }
    let column_names = header.unwrap_or_else(|| generate_column_names(&grid));
    let mut columns: Vec<Column> = (column_names.into_iter().zip(grid.columns))
        .map(|(name, values)| Column { name, values })
        .filter(|column| column.values.byte_count() > 0)
        .collect();

    let is_requested = |column: &Column| contains_name(&options.text_columns, &column.name);
    let count_columns = if has_header && !columns.iter().any(is_requested) {
        extract_count_columns(&mut columns)
    } else {
        Vec::new()
    };
    deduplicate_names(&mut columns);
    let mut report = TableReport { separator, has_header, ..TableReport::default() };
    report.columns = collect_names(&columns);

    let is_pretokenized = !count_columns.is_empty();
    let texts = if is_pretokenized {
        expand_count_columns(&count_columns)?
    } else {
        let text_columns = if columns.iter().any(is_requested) {
            columns.extract_if(.., |column| is_requested(column)).collect()
        } else {
            vec![columns.remove(detect_text_column(&columns)?)]
        };
        report.text_columns = collect_names(&text_columns);
        join_text_columns(&text_columns)
    };

    let names = find_identifier_column(&columns).map(|column| column.values.clone());
    if names.is_some() && !has_header {
        columns.retain(|column| column.name != "name");
    }
    Ok(Records { texts, names, columns, is_pretokenized, table_report: Some(report) })
}

fn collect_names(columns: &[Column]) -> Vec<String> {
    columns.iter().map(|column| column.name.clone()).collect()
}

/// Names the columns of a table without a header: as in MALLET's input if the last column has the
/// most words, and otherwise by number.
fn generate_column_names(grid: &Grid) -> Vec<String> {
    let word_counts: Vec<usize> = grid.columns.iter().map(count_sampled_words).collect();
    let is_text_last = word_counts.iter().max() == word_counts.last();
    let names: &[&str] = match &grid.columns[..] {
        [_] => &["text"],
        [first, _] if is_text_last && is_mostly_unique(first) => &["name", "text"],
        [_, _] if is_text_last => &[Column::LABEL, "text"],
        [_, _, _] if is_text_last => &["name", Column::LABEL, "text"],
        columns => return (1..=columns.len()).map(|number| format!("column {number}")).collect(),
    };
    names.iter().map(|&name| name.to_owned()).collect()
}

/// Makes the column names non-empty and unique, ignoring case.
fn deduplicate_names(columns: &mut [Column]) {
    let mut used_names = BTreeSet::new();
    for (number, column) in (1..).zip(columns) {
        if column.name.is_empty() {
            column.name = format!("column {number}");
        }
        while !used_names.insert(column.name.to_lowercase()) {
            column.name = format!("{} {number}", column.name);
        }
    }
}

/// Returns the index of the column with the most words, weighted by 3 for a conventional name.
/// Ties are broken by name, so the result does not depend on the column order.
fn detect_text_column(columns: &[Column]) -> Result<usize, SkipReason> {
    let score_column = |column: &Column| {
        let weight = if contains_name(&TEXT_COLUMN_NAMES, &column.name) { 3 } else { 1 };
        let has_letters = column.values.as_concatenated().contains(char::is_alphabetic);
        weight * (count_sampled_words(&column.values) + usize::from(has_letters))
    };
    let candidates = columns.iter().enumerate();
    match candidates.map(|(index, column)| (score_column(column), &column.name, index)).max() {
        Some((score, _, index)) if score > 0 => Ok(index),
        _ => Err(SkipReason::NoTextColumn),
    }
}

/// Joins the non-empty cells of each row as paragraphs, without HTML markup.
fn join_text_columns(columns: &[Column]) -> StringArray {
    let byte_count = columns.iter().map(|column| column.values.byte_count()).sum();
    let mut texts = StringArray::with_capacity(byte_count);
    for row in 0..columns[0].values.len() {
        let cells = columns.iter().map(|column| strip_html(column.values.get(row)));
        let text = cells.filter(|cell| !cell.is_empty()).reduce(|text, cell| text + "\n\n" + cell);
        texts.push(&text.unwrap_or_default());
    }
    texts
}

fn find_identifier_column(columns: &[Column]) -> Option<&Column> {
    IDENTIFIER_COLUMN_NAMES.into_iter().chain(["column 1"]).find_map(|name| {
        columns.iter().find(|column| {
            column.name.eq_ignore_ascii_case(name) && is_mostly_unique(&column.values)
        })
    })
}
