//! The sheets of a parsed workbook.

use import_types::{ImportOptions, SkipReason};

use crate::content::Content;
use crate::error::ReadError;
use crate::parsers::Sheet;
use crate::source::{Source, SourceFormat};
use crate::table::{Grid, extract_records, split_header};

/// A sheet with more rows is never treated as notes.
const MAX_NOTES_ROWS: usize = 5;

/// Returns a `(path, source)` pair per non-empty sheet. If there are several, each path ends with
/// the name of its sheet.
pub(super) fn read_sheets(
    path: &str,
    mut sheets: Vec<Sheet>,
    options: &ImportOptions,
) -> Vec<(String, Result<Source, ReadError>)> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() {
        return vec![(path.to_owned(), Err(SkipReason::Empty.into()))];
    }
    let read_named_sheet = |sheet: &Sheet| {
        let sheet_path =
            if sheets.len() == 1 { path.to_owned() } else { format!("{path} ({})", sheet.name) };
        let source = if is_notes_sheet(sheet, &sheets) {
            Err(SkipReason::NotesSheet.into())
        } else {
            read_sheet(&sheet_path, sheet, options)
        };
        (sheet_path, source)
    };
    sheets.iter().map(read_named_sheet).collect()
}

/// Whether `sheet` is short, and `workbook` has one over three times as long with another header.
fn is_notes_sheet(sheet: &Sheet, workbook: &[Sheet]) -> bool {
    sheet.rows.len() <= MAX_NOTES_ROWS
        && workbook
            .iter()
            .any(|other| other.rows.len() > 3 * sheet.rows.len() && other.rows[0] != sheet.rows[0])
}

fn read_sheet(path: &str, sheet: &Sheet, options: &ImportOptions) -> Result<Source, ReadError> {
    let mut grid = Grid::default();
    sheet.rows.iter().try_for_each(|row| grid.push_row(row.iter()))?;
    let (header, grid) = split_header(grid, options.has_header, true);
    let records = extract_records(header, grid, None, options)?;
    Ok(Source::new(path, SourceFormat::Spreadsheet, Content::Records(records)))
}
