//! Extracts the cells of a spreadsheet.

use std::io::Cursor;

use calamine::{Data, Reader as _};
use import_types::ParseError;

use super::output::{ParseResult, ParserOutput, Sheet};

pub(super) fn parse_workbook(bytes: &[u8]) -> ParseResult {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(ParseError::from_library_error)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let cells = workbook.worksheet_range(&name).map_err(ParseError::from_library_error)?;
        let rows = cells.rows().map(|row| row.iter().map(format_cell).collect()).collect();
        sheets.push(Sheet { name, rows });
    }
    Ok(ParserOutput::Sheets(sheets))
}

/// Formats a date as ISO 8601 instead of a serial day number, and an error value as empty.
fn format_cell(cell: &Data) -> String {
    match cell {
        Data::DateTime(value) if value.is_datetime() => match value.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::Error(_) => String::new(),
        _ => cell.to_string(),
    }
}
