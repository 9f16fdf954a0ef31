//! The parsers of binary formats. Each runs in a separate worker, behind a feature.
//!
//! Without features, this module has only the type of their output, which
//! [`Importer::add_parsed_file`](crate::Importer::add_parsed_file) takes.

#[cfg(feature = "office")]
mod docx;
#[cfg(feature = "office")]
mod office;
mod output;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "office")]
mod workbook;

#[cfg(feature = "office")]
pub use office::parse_office_file;
pub use output::{ParseResult, ParserOutput, Sheet, decode_parse_result, encode_parse_result};
#[cfg(feature = "pdf")]
pub use pdf::parse_pdf;
