//! The UCI bag-of-words format: lines with the document, word and entry counts, then a
//! `document word count` line per entry, with ids from 1.

use import_types::SkipReason;

use super::text_file::TextFile;
use crate::content::Content;
use crate::counts::{CountEntry, SparseCounts, parse_integer};
use crate::error::ReadError;
use crate::lines::enumerate_nonblank_lines;
use crate::source::{Source, SourceFormat};

pub(super) fn read_uci(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let mut lines = enumerate_nonblank_lines(file.text).peekable();
    let mut parse_header_line = || parse_integer(lines.next()?.1.trim());
    let Some(document_count) = parse_header_line() else { return Ok(None) };
    let Some(vocabulary_size) = parse_header_line() else { return Ok(None) };
    let Some(entry_count) = parse_header_line() else { return Ok(None) };
    if lines.peek().and_then(|(_, line)| parse_entry(line)).is_none() {
        return Ok(None);
    }

    let is_in_range =
        |entry: &CountEntry| entry.document < document_count && entry.word_id < vocabulary_size;
    let mut entries = Vec::new();
    for (line_number, line) in lines {
        let entry = parse_entry(line).filter(is_in_range);
        let Some(entry) = entry else {
            return Err(SkipReason::InvalidCountLine { line: line_number }.into());
        };
        entries.push(entry);
    }
    let expected = entry_count as usize;
    if entries.len() < expected {
        return Err(SkipReason::MissingEntries { expected, actual: entries.len() }.into());
    }
    entries.sort_by_key(|entry| entry.document);
    let counts = SparseCounts {
        document_count: document_count as usize,
        vocabulary_size: vocabulary_size as usize,
        entries,
    };
    Ok(Some(file.create_source(SourceFormat::Uci, Content::Counts(counts))))
}

fn parse_entry(line: &str) -> Option<CountEntry> {
    let mut fields = line.split_ascii_whitespace().map(parse_integer);
    let entry = CountEntry {
        document: fields.next()??.checked_sub(1)?,
        word_id: fields.next()??.checked_sub(1)?,
        count: fields.next()??,
    };
    fields.next().is_none().then_some(entry)
}
