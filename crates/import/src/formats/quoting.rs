//! Validates the quotes of delimited text.
//!
//! The `csv` crate accepts any use of quotes without an error, so one unbalanced quote can merge
//! many rows into one field.

use std::borrow::Cow;

/// Delimited text, with the interpretation of its quotes.
pub(super) struct QuoteAnalysis<'a> {
    /// The text without the spaces between a separator and an opening quote.
    text: Cow<'a, str>,
    separator: u8,
    /// Whether quotes enclose fields. In tab-separated text they are often literal.
    is_quoting_enabled: bool,
    /// The offset of the first opening quote whose field spans lines and is not validly closed.
    unclosed_quote_offset: Option<usize>,
}

impl<'a> QuoteAnalysis<'a> {
    pub(super) fn new(text: &'a str, separator: u8) -> Self {
        let bytes = text.as_bytes();
        let is_field_boundary =
            |byte: Option<&u8>| byte.is_none_or(|&byte| byte == separator || byte == b'\n');
        let mut unpadded_text = String::new();
        let mut copied_length = 0;
        let mut is_balanced = true;
        let mut unclosed_quote_offset = None;
        let mut offset = 0;
        while let Some(open) = memchr::memchr(b'"', &bytes[offset..]).map(|index| offset + index) {
            offset = open + 1;
            let field_start = text[..open].trim_end_matches(' ').len();
            if !is_field_boundary(bytes[..field_start].last()) {
                continue;
            }
            let close = find_closing_quote(bytes, open);
            let end = close.map_or(bytes.len(), |close| close + 1);
            let is_closed = close.is_some()
                && is_field_boundary(text[end..].trim_start_matches(' ').as_bytes().first());
            if field_start == open {
                is_balanced &= is_closed;
                if !is_closed && text[open..end].trim_end().contains('\n') {
                    unclosed_quote_offset.get_or_insert(open);
                }
                offset = end;
            } else if is_closed {
                unpadded_text.push_str(&text[copied_length..field_start]);
                copied_length = open;
                offset = end;
            }
        }
        let is_quoting_enabled = is_balanced || separator != b'\t';
        let text = if copied_length > 0 && is_quoting_enabled {
            Cow::Owned(unpadded_text + &text[copied_length..])
        } else {
            Cow::Borrowed(text)
        };
        Self { text, separator, is_quoting_enabled, unclosed_quote_offset }
    }

    /// The offset in the original text of the first quote that would merge several rows.
    pub(super) fn unclosed_quote_offset(&self) -> Option<usize> {
        self.unclosed_quote_offset.filter(|_| self.is_quoting_enabled)
    }

    pub(super) fn create_reader(&self) -> csv::Reader<&[u8]> {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .quoting(self.is_quoting_enabled)
            .from_reader(self.text.as_bytes())
    }
}

/// Returns the offset of the first quote after `open` that is not doubled.
fn find_closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let mut offset = open + 1;
    loop {
        offset += memchr::memchr(b'"', &bytes[offset..])?;
        if bytes.get(offset + 1) != Some(&b'"') {
            return Some(offset);
        }
        offset += 2;
    }
}
