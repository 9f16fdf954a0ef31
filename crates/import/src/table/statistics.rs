//! Statistics of a column, computed on a sample of its cells.

use corpus::StringArray;

use crate::splitting::count_words;

const MAX_SAMPLE_SIZE: usize = 200;

/// Returns the non-empty cells among evenly spaced rows of `column`, starting at `first_row`.
pub(super) fn sample_cells(column: &StringArray, first_row: usize) -> Vec<&str> {
    let rows = (first_row..column.len()).step_by(column.len() / MAX_SAMPLE_SIZE + 1);
    rows.map(|row| column.get(row)).filter(|cell| !cell.is_empty()).collect()
}

/// Returns the distinct `cells`, sorted.
pub(crate) fn collect_distinct<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut cells: Vec<&str> = cells.collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Counts the words in the distinct sampled cells of `column`, excluding numbers, codes and paths.
pub(super) fn count_sampled_words(column: &StringArray) -> usize {
    let is_word = |token: &&str| {
        token.contains(char::is_alphabetic)
            && !token.contains(|character: char| character.is_ascii_digit() || character == '/')
    };
    collect_distinct(sample_cells(column, 0).into_iter())
        .iter()
        .flat_map(|cell| cell.split_whitespace().filter(is_word))
        .map(count_words)
        .sum()
}

/// Whether at least 90% of the sampled cells of `column` are distinct.
pub(super) fn is_mostly_unique(column: &StringArray) -> bool {
    let cells = sample_cells(column, 0);
    !cells.is_empty() && 10 * collect_distinct(cells.iter().copied()).len() >= 9 * cells.len()
}
