//! The LDA-C format: a line per document, with its number of entries and a `word:count` field for
//! each, with word ids from 0.

use import_types::SkipReason;

use super::text_file::TextFile;
use crate::content::Content;
use crate::counts::{CountEntry, SparseCounts, parse_integer};
use crate::error::ReadError;
use crate::lines::enumerate_nonblank_lines;
use crate::source::{Source, SourceFormat};

/// The number of lines that are searched for a non-empty document to recognize the format.
const SAMPLE_LINE_COUNT: usize = 4;

pub(super) fn read_ldac(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let lines = enumerate_nonblank_lines(file.text);
    let first_nonempty = lines.clone().take(SAMPLE_LINE_COUNT).find(|(_, line)| line.trim() != "0");
    if first_nonempty.and_then(|(_, line)| parse_document(line, 0, &mut Vec::new())).is_none() {
        return Ok(None);
    }

    let mut entries = Vec::new();
    let mut document_count = 0;
    for (line_number, line) in lines {
        parse_document(line, document_count, &mut entries)
            .ok_or(SkipReason::InvalidCountLine { line: line_number })?;
        document_count += 1;
    }
    let max_word_id = entries.iter().map(|entry| entry.word_id as usize).max();
    let counts = SparseCounts {
        document_count: document_count as usize,
        vocabulary_size: max_word_id.map_or(0, |word_id| word_id.saturating_add(1)),
        entries,
    };
    Ok(Some(file.create_source(SourceFormat::LdaC, Content::Counts(counts))))
}

/// Appends the entries of `line` to `entries`. Returns `None` if `line` is malformed.
fn parse_document(line: &str, document: u32, entries: &mut Vec<CountEntry>) -> Option<()> {
    let mut fields = line.split_ascii_whitespace();
    let declared_count = parse_integer(fields.next()?)? as usize;
    let initial_length = entries.len();
    for field in fields {
        let (word_id, count) = field.split_once(':')?;
        let word_id = parse_integer(word_id)?;
        entries.push(CountEntry { document, word_id, count: parse_integer(count)? });
    }
    (entries.len() - initial_length == declared_count).then_some(())
}
