//! Detects the separator of delimited text, and whether the text is a table at all.

use csv::StringRecord;

use super::quoting::QuoteAnalysis;
use crate::lines::is_blank;
use crate::table::{MAX_PREAMBLE_ROWS, is_common_column_name};

/// In order of precedence on a tie. A tab is first because prose rarely contains one.
const CANDIDATE_SEPARATORS: [u8; 4] = *b"\t,;|";

const SAMPLE_ROW_COUNT: usize = 100;

/// How well a separator fits the first rows of a text.
pub(super) struct SeparatorScore {
    pub column_count: usize,
    row_count: usize,
    /// The fraction of the rows that have `column_count` fields, with partial credit for more.
    consistency: f64,
    /// Whether there is evidence besides `consistency`, which a few lines of prose have by chance.
    has_table_features: bool,
}

/// Returns the best separator and its column count, or `None` if none is plausible. The thresholds
/// are lower if `is_table_expected`.
pub(super) fn detect_separator(sample: &str, is_table_expected: bool) -> Option<(u8, usize)> {
    let is_plausible = |score: &SeparatorScore| {
        if is_table_expected {
            score.consistency >= 0.5 && (score.has_table_features || score.consistency >= 0.9)
        } else {
            score.consistency >= 0.9 && score.has_table_features && score.row_count >= 2
        }
    };
    CANDIDATE_SEPARATORS
        .into_iter()
        .filter_map(|separator| Some((separator, score_separator(sample, separator)?)))
        .filter(|(_, score)| is_plausible(score))
        // `max_by_key` returns the last maximum.
        .rev()
        .max_by_key(|(_, score)| (score.has_table_features, (score.consistency * 10.0) as u32))
        .map(|(separator, score)| (separator, score.column_count))
}

/// Returns the best score over the rows at which the table may start, or `None` if no leading row
/// contains `separator`.
pub(super) fn score_separator(sample: &str, separator: u8) -> Option<SeparatorScore> {
    let mut leading_lines = sample.lines().filter(|line| !is_blank(line)).take(MAX_PREAMBLE_ROWS);
    if !leading_lines.any(|line| line.as_bytes().contains(&separator)) {
        return None;
    }
    let rows: Vec<StringRecord> = QuoteAnalysis::new(sample, separator)
        .create_reader()
        .into_records()
        .map_while(Result::ok)
        .filter(|row| !row.iter().all(is_blank))
        .take(SAMPLE_ROW_COUNT)
        .collect();
    (0..rows.len().div_ceil(2).min(MAX_PREAMBLE_ROWS))
        .filter(|&first_row| rows[first_row].len() > 1)
        .map(|first_row| score_rows(&rows, first_row, separator))
        .max_by(|left, right| left.consistency.total_cmp(&right.consistency))
}

/// Scores the table that starts at index `first_row` of `rows`.
fn score_rows(rows: &[StringRecord], first_row: usize, separator: u8) -> SeparatorScore {
    let (preamble, body) = rows.split_at(first_row);
    let column_count = body[0].len();
    // A longer row may have an unquoted separator in its text, which is common with tabs.
    let longer_row_score = if separator == b'\t' { 0.9 } else { 0.5 };
    let score_row = |row: &StringRecord| match row.len().cmp(&column_count) {
        std::cmp::Ordering::Equal => 1.0,
        std::cmp::Ordering::Greater => longer_row_score,
        std::cmp::Ordering::Less => 0.0,
    };
    let mean_score = body.iter().map(score_row).sum::<f64>() / body.len() as f64;
    // Some programs omit trailing empty fields, so the header may be longer than the body's rows.
    let header_candidates = preamble.iter().filter(|row| row.iter().all(is_unpadded_value));
    SeparatorScore {
        column_count: header_candidates.map(StringRecord::len).fold(column_count, usize::max),
        row_count: body.len(),
        consistency: mean_score - 0.01 * first_row as f64,
        has_table_features: has_table_features(body, separator),
    }
}

/// Whether `field` is non-empty and has no leading space.
fn is_unpadded_value(field: &str) -> bool {
    !field.is_empty() && !field.starts_with(' ')
}

/// Whether `rows` differ from prose, which has a space after each comma, ends lines with commas,
/// and indents with tabs.
fn has_table_features(rows: &[StringRecord], separator: u8) -> bool {
    let holds_for_majority = |predicate: &dyn Fn(&StringRecord) -> bool| {
        2 * rows.iter().filter(|row| predicate(row)).count() > rows.len()
    };
    let first_row = &rows[0];
    if !holds_for_majority(&|row| row.iter().filter(|field| !is_blank(field)).count() >= 2) {
        let short_values =
            first_row.iter().filter(|field| is_unpadded_value(field) && field.len() < 30);
        return short_values.count() >= 2 && separator != b'\t';
    }
    let has_known_header = first_row.iter().all(|field| field.split_whitespace().count() <= 2)
        && first_row.iter().any(is_common_column_name);
    // Lines of comma-separated single words are word lists, not rows.
    let is_value_character =
        |character: char| character == ' ' || character.is_numeric() || !character.is_ascii();
    let has_values = holds_for_majority(&|row| {
        row.iter().any(|field| field.trim().contains(is_value_character))
    });
    has_known_header
        || (has_values
            && (separator == b'\t'
                || holds_for_majority(&|row| row.iter().skip(1).any(is_unpadded_value))))
}
