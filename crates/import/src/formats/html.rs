//! HTML files. XML is read as HTML.

use super::text_file::TextFile;
use crate::error::ReadError;
use crate::html_text::extract_html_text;
use crate::source::{Source, SourceFormat};

const DOCUMENT_PREFIXES: [&str; 3] = ["<!doctype html", "<html", "<?xml"];

pub(super) fn read_html(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let text = file.text.trim_start();
    let has_prefix = |prefix: &str| {
        text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    let is_html = matches!(file.extension, "html" | "htm" | "xhtml" | "xml")
        || DOCUMENT_PREFIXES.into_iter().any(has_prefix);
    if !is_html {
        return Ok(None);
    }
    file.create_paragraph_source(SourceFormat::Html, extract_html_text(file.text)).map(Some)
}
