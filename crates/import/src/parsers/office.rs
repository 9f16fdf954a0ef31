//! Dispatches an Office file to the Word or the workbook parser.

use std::io::{Cursor, Read};

use import_types::ParseError;
use import_types::limits::MAX_FILE_BYTES;
use zip::ZipArchive;

use super::docx::{extract_paragraphs, is_main_document_part};
use super::output::{ParseResult, ParserOutput};
use super::workbook::parse_workbook;

/// Extracts the paragraphs of a .docx file, or the sheets of an .xlsx, .xls or .ods file.
///
/// # Errors
///
/// [`ParseError`] if the file is encrypted, malformed or too large when decompressed.
pub fn parse_office_file(bytes: &[u8]) -> ParseResult {
    let Ok(mut package) = ZipArchive::new(Cursor::new(bytes)) else {
        return if is_encrypted(bytes) {
            Err(ParseError::Encrypted)
        } else {
            parse_workbook(bytes)
        };
    };
    if package.decompressed_size().is_some_and(|size| size > MAX_FILE_BYTES as u128) {
        return Err(ParseError::TooLarge);
    }
    let part_index =
        package.file_names().position(|name| name.is_ok_and(|name| is_main_document_part(&name)));
    let Some(part_index) = part_index else { return parse_workbook(bytes) };
    let part = package.by_index(part_index).map_err(ParseError::from_library_error)?;
    let mut xml = String::new();
    part.take(MAX_FILE_BYTES as u64)
        .read_to_string(&mut xml)
        .map_err(ParseError::from_library_error)?;
    extract_paragraphs(&xml).map(ParserOutput::Paragraphs).map_err(ParseError::from_library_error)
}

/// An encrypted Office file is an OLE compound file with a stream whose UTF-16 name is
/// "EncryptedPackage".
fn is_encrypted(bytes: &[u8]) -> bool {
    let name: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    memchr::memmem::find(bytes, &name).is_some()
}
