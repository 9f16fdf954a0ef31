//! CSV and other delimited text.

use import_types::{SkipReason, TextLayout};

use super::name_label_text::{self, is_name_label_text, parse_name_label_text};
use super::quoting::QuoteAnalysis;
use super::separator::{detect_separator, score_separator};
use super::text_file::TextFile;
use crate::content::Content;
use crate::error::ReadError;
use crate::lines::take_leading_lines;
use crate::source::{Source, SourceFormat};
use crate::table::{Grid, extract_records, split_header};

/// The length of the prefix from which the separator is detected.
const SAMPLE_BYTES: usize = 1 << 20;

pub(super) fn read_delimited(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let options = file.options;
    let is_table_expected =
        matches!(file.extension, "csv" | "tsv" | "tab") || options.layout == TextLayout::Table;
    let (declared_separator, text) = split_separator_directive(file.strip_code_fence());
    let sample = take_leading_lines(text, SAMPLE_BYTES);
    let requested_separator = options
        .separator
        .and_then(|separator| u8::try_from(separator).ok())
        .filter(|separator| separator.is_ascii() && sample.as_bytes().contains(separator));
    let Some((separator, column_count)) =
        resolve_separator(sample, requested_separator.or(declared_separator), is_table_expected)
    else {
        return Ok(None);
    };

    let grid = if separator == b' ' {
        parse_name_label_text(text)?
    } else {
        parse_rows(text, separator, column_count)?
    };
    let (header, grid) = split_header(grid, options.has_header, is_table_expected);
    let reported_separator = (column_count > 1).then_some(separator.into());
    let records = match extract_records(header, grid, reported_separator, options) {
        Err(ReadError::Skip(SkipReason::NoRows | SkipReason::NoTextColumn))
            if !is_table_expected =>
        {
            return Ok(None);
        }
        result => result?,
    };
    let format = if records.is_pretokenized {
        SourceFormat::CountMatrix
    } else {
        SourceFormat::DelimitedText
    };
    Ok(Some(file.create_source(format, Content::Records(records))))
}

/// Returns the separator of an Excel `sep=;` first line, if any, and the text after that line.
fn split_separator_directive(text: &str) -> (Option<u8>, &str) {
    match text.strip_prefix("sep=").and_then(|directive| directive.split_once('\n')) {
        Some((separator, body)) if separator.len() == 1 => (separator.bytes().next(), body),
        _ => (None, text),
    }
}

/// Returns the separator and the column count, or `None` if `sample` is prose.
fn resolve_separator(
    sample: &str,
    explicit_separator: Option<u8>,
    is_table_expected: bool,
) -> Option<(u8, usize)> {
    const SPACE_SEPARATED: (u8, usize) = (b' ', name_label_text::COLUMN_COUNT);
    match explicit_separator {
        Some(b' ') => Some(SPACE_SEPARATED),
        Some(separator) => {
            let score = score_separator(sample, separator);
            Some((separator, score.map_or(usize::MAX, |score| score.column_count)))
        }
        None => detect_separator(sample, is_table_expected)
            .or_else(|| is_name_label_text(sample).then_some(SPACE_SEPARATED))
            .or(is_table_expected.then_some((b',', 1))),
    }
}

/// Parses all rows. Fields beyond `column_count` are merged into the last column, on the
/// assumption that its text has an unquoted separator.
fn parse_rows(text: &str, separator: u8, column_count: usize) -> Result<Grid, ReadError> {
    let quoting = QuoteAnalysis::new(text, separator);
    if let Some(offset) = quoting.unclosed_quote_offset() {
        let line = text[..offset].matches('\n').count() + 1;
        return Err(SkipReason::UnclosedQuote { line }.into());
    }
    let separator = char::from(separator);
    let mut reader = quoting.create_reader();
    let mut grid = Grid::default();
    let mut row = csv::StringRecord::new();
    while reader.read_record(&mut row).map_err(ReadError::from_library_error)? {
        if row.len() <= column_count {
            grid.push_row(row.iter())?;
        } else {
            let excess_fields: Vec<&str> = row.iter().skip(column_count - 1).collect();
            let last_cell = excess_fields.join(&separator.to_string());
            let leading_cells = row.iter().take(column_count - 1);
            grid.push_row(leading_cells.chain([last_cell.trim_end_matches(separator)]))?;
        }
    }
    Ok(grid)
}
