//! Selects the reader for a file.

use corpus::limits::MAX_TEXT_BYTES;
use import_types::{ImportError, ImportOptions, TextLayout};

use super::text_file::{TextFile, TextReader};
use super::{delimited, html, json, ldac, mail, markdown, mbox, pdf, spreadsheet, uci};
use crate::content::TextStructure;
use crate::encoding::decode_text;
use crate::error::ReadError;
use crate::parsers::ParserOutput;
use crate::path::to_lowercase_extension;
use crate::source::{Source, SourceFormat};

const MARKUP_READERS: [TextReader; 2] = [html::read_html, markdown::read_markdown];

/// Disabled by [`ImportOptions::keep_boilerplate`], since they remove the headers.
const MAIL_READERS: [TextReader; 2] = [mbox::read_mbox, mail::read_mail];

/// Disabled by [`TextLayout::Prose`].
const TABULAR_READERS: [TextReader; 4] =
    [uci::read_uci, ldac::read_ldac, json::read_json, delimited::read_delimited];

/// Decodes a text file, and reads it with the first reader that recognizes it or as plain text.
pub(crate) fn read_text_file(
    path: &str,
    bytes: Vec<u8>,
    options: &ImportOptions,
) -> Result<Source, ReadError> {
    let (text, encoding) = decode_text(bytes, options.encoding.as_deref())?;
    if text.len() > MAX_TEXT_BYTES {
        return Err(ImportError::TextTooLarge.into());
    }
    let file = TextFile { path, extension: &to_lowercase_extension(path), text: &text, options };
    let recognized = select_readers(options).find_map(|reader| reader(&file).transpose());
    let source = match recognized {
        Some(source) => source?,
        None => Source::from_prose(
            path,
            SourceFormat::PlainText,
            text,
            TextStructure::Unknown,
            options,
        )?,
    };
    Ok(Source { encoding: Some(encoding), ..source })
}

/// Yields the readers that `options` enable, in order of precedence.
fn select_readers(options: &ImportOptions) -> impl Iterator<Item = TextReader> + use<> {
    let mail_readers = (!options.keep_boilerplate).then_some(MAIL_READERS);
    let tabular_readers = (options.layout != TextLayout::Prose).then_some(TABULAR_READERS);
    MARKUP_READERS
        .into_iter()
        .chain(mail_readers.into_iter().flatten())
        .chain(tabular_readers.into_iter().flatten())
}

/// Converts the `output` of a parser to `(path, source)` pairs: one per non-empty sheet of a
/// workbook, and one for any other file.
pub(crate) fn read_parser_output(
    path: &str,
    output: ParserOutput,
    options: &ImportOptions,
) -> Vec<(String, Result<Source, ReadError>)> {
    let source = match output {
        ParserOutput::Paragraphs(text) => {
            Source::from_prose(path, SourceFormat::Word, text, TextStructure::Paragraphs, options)
        }
        ParserOutput::Pages(pages) => pdf::read_pages(path, &pages, options),
        ParserOutput::Sheets(sheets) => return spreadsheet::read_sheets(path, sheets, options),
    };
    vec![(path.to_owned(), source.map_err(ReadError::from))]
}
