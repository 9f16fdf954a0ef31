//! Detects the header row of a table, which may follow a preamble such as a title.

use super::column_names::is_common_column_name;
use super::grid::Grid;
use super::statistics::sample_cells;

/// The number of leading rows that are searched for the start of a table.
pub(crate) const MAX_PREAMBLE_ROWS: usize = 12;

/// A column name is rarely longer than this, and a text cell is rarely shorter.
const MAX_NAME_BYTES: usize = 40;

/// Returns the column names, if `grid` has a header, and the rows below the header.
///
/// `has_header` overrides detection. If `is_table_expected`, a row of short cells is a header
/// unless there is evidence against it.
pub(crate) fn split_header(
    mut grid: Grid,
    has_header: Option<bool>,
    is_table_expected: bool,
) -> (Option<Vec<String>>, Grid) {
    let header_row = match has_header {
        _ if grid.row_count() == 0 => None,
        Some(false) => None,
        Some(true) => find_header_row(&grid, true).or(Some(0)),
        None => find_header_row(&grid, is_table_expected),
    };
    let Some(header_row) = header_row else { return (None, grid) };
    let names = grid.row(header_row).map(str::to_owned).collect();
    grid.remove_leading_rows(header_row + 1);
    (Some(names), grid)
}

fn find_header_row(grid: &Grid, is_table_expected: bool) -> Option<usize> {
    let cell_counts: Vec<usize> = (0..grid.row_count().min(MAX_PREAMBLE_ROWS))
        .map(|row| grid.row(row).filter(|cell| !cell.is_empty()).count())
        .collect();
    let max_cell_count = *cell_counts.iter().max()?;
    // The row index and its score.
    let mut best: Option<(usize, i32)> = None;
    for (row, &cell_count) in cell_counts.iter().enumerate() {
        // Preamble rows have fewer non-empty cells than the header. The header may lack a name for
        // a column of row numbers, or follow a row of column group names.
        let is_widest_so_far = cell_counts[..row].iter().all(|&previous| previous < cell_count);
        let follows_group_names = best.is_some_and(|(best_row, _)| best_row + 1 == row)
            && grid.row(row).any(is_common_column_name);
        let is_nearly_complete =
            cell_count + 1 >= max_cell_count.max(3) || cell_count == max_cell_count;
        if !((is_widest_so_far || follows_group_names) && is_nearly_complete) {
            continue;
        }
        let has_short_cells = grid.row(row).all(|cell| {
            cell.len() <= MAX_NAME_BYTES && (grid.columns.len() > 1 || !cell.contains(' '))
        });
        let threshold =
            best.map_or(-i32::from(is_table_expected && has_short_cells), |(_, score)| score);
        let score = score_header_row(grid, row);
        if score > threshold {
            best = Some((row, score));
        }
    }
    best.map(|(row, _)| row)
}

fn score_header_row(grid: &Grid, row: usize) -> i32 {
    let columns = grid.columns.iter();
    columns.map(|column| score_header_cell(column.get(row), &sample_cells(column, row + 1))).sum()
}

/// Returns a positive score if `cell` looks like the name of `values`, the cells below it, and a
/// negative score if it looks like one of them.
fn score_header_cell(cell: &str, values: &[&str]) -> i32 {
    let has_digit = |text: &str| text.contains(|character: char| character.is_ascii_digit());
    let total_value_bytes: usize = values.iter().map(|value| value.len()).sum();
    if cell.is_empty() {
        0
    } else if values.contains(&cell) {
        -1
    } else if is_common_column_name(cell) {
        3
    } else if total_value_bytes > MAX_NAME_BYTES * values.len() {
        let is_name = cell.len() <= MAX_NAME_BYTES
            && cell.split_whitespace().count() <= 3
            && !cell.ends_with(['.', '!', ':']);
        let is_question = cell.ends_with('?') && !values.iter().any(|value| value.ends_with('?'));
        if is_name || is_question { 1 } else { -1 }
    } else if !values.is_empty() && values.iter().all(|value| has_digit(value)) {
        let are_numbers = values.iter().all(|value| !value.contains(char::is_alphabetic));
        if !has_digit(cell) || (are_numbers && cell.contains(char::is_alphabetic)) { 2 } else { -1 }
    } else {
        0
    }
}
