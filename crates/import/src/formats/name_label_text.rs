//! MALLET's input format with spaces as separators: a name, a label and the text on each line.

use import_types::ImportError;

use crate::lines::is_blank;
use crate::table::{Grid, collect_distinct};

pub(super) const COLUMN_COUNT: usize = 3;

const SAMPLE_ROW_COUNT: usize = 1000;

/// Whether the lines of `sample` have distinct names that contain digits, and repeated labels.
pub(super) fn is_name_label_text(sample: &str) -> bool {
    let lines = sample.lines().filter(|line| !is_blank(line)).take(SAMPLE_ROW_COUNT);
    let mut rows = Vec::new();
    for row @ [name, ..] in lines.map(split_fields) {
        let is_list_marker = name.ends_with(['.', ')', ':']);
        if is_list_marker || !name.contains(|character: char| character.is_ascii_digit()) {
            return false;
        }
        rows.push(row);
    }
    let count_distinct = |column: usize| collect_distinct(rows.iter().map(|row| row[column])).len();
    rows.len() >= 4
        && count_distinct(0) == rows.len()
        && count_distinct(1) <= (rows.len() / 5).max(2)
}

pub(super) fn parse_name_label_text(text: &str) -> Result<Grid, ImportError> {
    let mut grid = Grid::default();
    text.lines().try_for_each(|line| grid.push_row(split_fields(line).into_iter()))?;
    Ok(grid)
}

fn split_fields(line: &str) -> [&str; COLUMN_COUNT] {
    let (name, remainder) = split_first_field(line);
    let (label, text) = split_first_field(remainder);
    [name, label, text]
}

fn split_first_field(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}
