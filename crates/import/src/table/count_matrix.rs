//! A dense document-term matrix: words in the header, and counts below them.

use corpus::{Column, StringArray};
use import_types::SkipReason;

use super::column_names::{IDENTIFIER_COLUMN_NAMES, contains_name};
use super::statistics::{count_sampled_words, sample_cells};
use crate::counts::{CountExpander, parse_integer};
use crate::error::ReadError;

/// Names of leading numeric columns that hold metadata.
const NUMERIC_METADATA_NAMES: [&str; 6] = ["", "index", "unnamed: 0", "year", "label", "class"];

/// With at least this many columns, fractional values are taken for weights such as tf-idf, and
/// are reported as [`SkipReason::InvalidCount`].
const MIN_WEIGHT_MATRIX_COLUMNS: usize = 20;

/// The maximum length of a cell quoted in [`SkipReason::InvalidCount`], in characters.
const MAX_QUOTED_CELL_LENGTH: usize = 40;

/// Pivot tables write a count of zero as an empty or missing value.
fn parse_count(cell: &str) -> Option<u32> {
    parse_integer(cell).or(matches!(cell, "" | "NA" | "NaN" | "nan").then_some(0))
}

/// Removes the count columns from `columns` and returns them, without any totals. Returns no
/// columns if the table is not a count matrix.
pub(super) fn extract_count_columns(columns: &mut Vec<Column>) -> Vec<Column> {
    let accepts_weights = columns.len() >= MIN_WEIGHT_MATRIX_COLUMNS;
    let is_number = |cell: &str| {
        parse_count(cell).is_some() || (accepts_weights && cell.parse::<f64>().is_ok())
    };
    let is_numeric = |column: &Column| {
        let cells = sample_cells(&column.values, 0);
        3 * cells.iter().filter(|cell| is_number(cell)).count() >= 2 * cells.len()
    };
    let has_metadata_name = |column: &Column| {
        contains_name(&NUMERIC_METADATA_NAMES, &column.name)
            || contains_name(&IDENTIFIER_COLUMN_NAMES, &column.name)
    };
    // "year" and "name" may also be vocabulary words, so only leading columns are matched by name.
    let leading_metadata_count = columns
        .iter()
        .take_while(|column| !is_numeric(column) || has_metadata_name(column))
        .count();
    let count_mask: Vec<bool> = (columns.iter().enumerate())
        .map(|(index, column)| index >= leading_metadata_count && is_numeric(column))
        .collect();
    let vocabulary_size = count_mask.iter().filter(|&&is_count| is_count).count();
    if !is_count_matrix(columns, vocabulary_size) {
        return Vec::new();
    }
    let mut count_mask = count_mask.into_iter();
    let mut count_columns = columns.extract_if(.., |_| count_mask.next() == Some(true)).collect();
    remove_totals(&mut count_columns, columns);
    count_columns
}

/// Distinguishes a matrix, whose only text is a title, from a survey with numeric answers and free
/// text. `vocabulary_size` is the number of numeric columns.
fn is_count_matrix(columns: &[Column], vocabulary_size: usize) -> bool {
    let min_prose_words = if vocabulary_size < 20 { 4 } else { 12 };
    let is_prose = |column: &Column| {
        let cell_count = sample_cells(&column.values, 0).len().max(1);
        count_sampled_words(&column.values) / cell_count >= min_prose_words
    };
    vocabulary_size >= 2
        && 3 * vocabulary_size >= 2 * columns.len()
        && (vocabulary_size >= 100 || !columns.iter().any(is_prose))
}

/// Removes the last column and the last row if they are labeled as totals and equal the sums of
/// the others.
fn remove_totals(count_columns: &mut Vec<Column>, metadata_columns: &mut [Column]) {
    let is_total_label =
        |label: &str| label.to_lowercase().contains("total") || label.eq_ignore_ascii_case("sum");
    let last_row = count_columns[0].values.len() - 1;
    if count_columns.last().is_some_and(|column| is_total_label(&column.name))
        && (0..=last_row)
            .all(|row| ends_with_sum(count_columns.iter().map(|column| column.values.get(row))))
    {
        count_columns.pop();
    }
    if metadata_columns.iter().any(|column| is_total_label(column.values.get(last_row)))
        && count_columns.iter().all(|column| ends_with_sum(column.values.iter()))
    {
        for column in count_columns.iter_mut().chain(metadata_columns) {
            column.values = column.values.iter().take(last_row).collect();
        }
    }
}

/// Whether the last of `cells` is the sum of the others.
fn ends_with_sum<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let counts = cells.map(|cell| u64::from(parse_count(cell).unwrap_or(0)));
    let (sum, last) = counts.fold((0, 0), |(sum, previous), count| (sum + previous, count));
    sum == last
}

/// Returns one pretokenized text per row of `columns`.
pub(super) fn expand_count_columns(columns: &[Column]) -> Result<StringArray, ReadError> {
    let mut expander = CountExpander::new(columns.iter().map(|column| column.name.as_str()));
    for row in 0..columns[0].values.len() {
        let parse_cell = |column: &Column| {
            let cell = column.values.get(row);
            parse_count(cell).ok_or_else(|| SkipReason::InvalidCount {
                row: row + 1,
                word: column.name.clone(),
                cell: cell.chars().take(MAX_QUOTED_CELL_LENGTH).collect(),
            })
        };
        let counts: Vec<u32> = columns.iter().map(parse_cell).collect::<Result<_, _>>()?;
        expander.push_document(counts.into_iter().enumerate())?;
    }
    Ok(expander.into_texts())
}
