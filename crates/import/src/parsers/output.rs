//! The output of a parser, and its serialization between workers.

use corpus::StringArray;
use import_types::ParseError;
use serde::{Deserialize, Serialize};

/// The result of parsing one file.
pub type ParseResult = Result<ParserOutput, ParseError>;

/// The text that a parser extracted from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParserOutput {
    /// Paragraphs, separated by blank lines.
    Paragraphs(String),
    /// The text of each page, with its line breaks, and blank lines between paragraphs.
    Pages(Vec<String>),
    /// The sheets of a workbook.
    Sheets(Vec<Sheet>),
}

/// One sheet of a workbook.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// The name of the sheet.
    pub name: String,
    /// The cells as text, in row-major order.
    pub rows: Vec<StringArray>,
}

/// Serializes `result` for transfer from a parser worker to the reader worker.
pub fn encode_parse_result(result: &ParseResult) -> Vec<u8> {
    postcard::to_vec(result).expect("a parse result has only types that postcard supports")
}

/// The inverse of [`encode_parse_result`].
///
/// # Errors
///
/// The encoded error, or [`ParseError::Malformed`] if `bytes` is corrupt.
pub fn decode_parse_result(bytes: &[u8]) -> ParseResult {
    postcard::from_bytes(bytes).map_err(ParseError::from_library_error)?
}
