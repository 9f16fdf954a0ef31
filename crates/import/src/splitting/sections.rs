//! Finds paragraphs, and the headings among them.

use super::words::count_words;

const MAX_HEADING_WORDS: usize = 12;
const MAX_HEADING_BYTES: usize = 120;

/// The maximum number of consecutive heading candidates on a title page. A longer run is a list of
/// short documents.
const MAX_TITLE_LINES: usize = 12;

/// A line that ends with one of these is a clause, not a heading.
const CLAUSE_TERMINATORS: &str = ".,;:!?\"'”’»«)-—。，．！？：；」";

/// Words that precede the number in a heading such as "Chapter 12".
const DIVISION_NAMES: [&str; 16] = [
    "chapter",
    "part",
    "book",
    "volume",
    "section",
    "act",
    "scene",
    "sonnet",
    "canto",
    "letter",
    "psalm",
    "document",
    "kapitel",
    "chapitre",
    "capítulo",
    "capitolo",
];

/// The text from one heading to the next.
#[derive(Debug, Default)]
pub(super) struct Section<'a> {
    /// The single-line paragraph directly above `text`.
    pub heading: Option<&'a str>,
    /// The heading lines above `text` that are not mere numbering. They are part of its content.
    pub titles: Vec<&'a str>,
    pub text: &'a str,
}

impl<'a> Section<'a> {
    pub(super) fn paragraphs(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        split_paragraphs(self.text).map(|(_, paragraph)| paragraph)
    }
}

/// Whether `line` is blank, or a horizontal rule such as `-----` or `* * *`.
pub(super) fn is_paragraph_separator(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_whitespace() || matches!(character, '-' | '=' | '*' | '_' | '~' | '─' | '—')
    })
}

/// Yields each run of lines between paragraph separators, with its byte offset.
fn split_paragraphs(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut lines = text.split_inclusive('\n');
    let mut offset = 0;
    std::iter::from_fn(move || {
        let mut span = None;
        for line in lines.by_ref() {
            offset += line.len();
            if !is_paragraph_separator(line) {
                span.get_or_insert(offset - line.len()..offset).end = offset;
            } else if span.is_some() {
                break;
            }
        }
        span.map(|span| (span.start, text[span].trim_end()))
    })
}

/// Splits `text` at its headings: short single-line paragraphs that are numbering, or that precede
/// a much longer paragraph.
pub(super) fn split_sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section { text, ..Section::default() }];
    let mut section_start = 0;
    let mut pending_candidates: Vec<(usize, &str)> = Vec::new();
    for (offset, paragraph) in split_paragraphs(text) {
        if is_heading_candidate(paragraph) {
            pending_candidates.push((offset, paragraph.trim()));
            continue;
        }
        let candidates = std::mem::take(&mut pending_candidates);
        let Some(&(_, heading)) = candidates.last() else { continue };
        let fits_title_page = candidates.len() <= MAX_TITLE_LINES;
        let is_heading = is_numbering(heading)
            || (fits_title_page && count_words(paragraph) >= (3 * count_words(heading)).max(10));
        if !is_heading {
            continue;
        }
        let heading_lines = &candidates[if fits_title_page { 0 } else { candidates.len() - 1 }..];
        if let Some(previous_section) = sections.last_mut() {
            previous_section.text = &text[section_start..heading_lines[0].0];
        }
        let titles = heading_lines
            .iter()
            .map(|&(_, line)| line)
            .filter(|line| !is_numbering(line))
            .collect();
        sections.push(Section { heading: Some(heading), titles, text: &text[offset..] });
        section_start = offset;
    }
    sections.retain(|section| section.paragraphs().next().is_some());
    sections
}

fn is_heading_candidate(paragraph: &str) -> bool {
    let line = paragraph.trim_start();
    let is_clause = || {
        line.ends_with(|character| CLAUSE_TERMINATORS.contains(character))
            || line.starts_with(char::is_lowercase)
    };
    line.len() <= MAX_HEADING_BYTES
        && !line.contains('\n')
        && count_words(line) <= MAX_HEADING_WORDS
        && (is_numbering(line) || !is_clause())
}

/// Whether `line` is only a number, such as "XIV", "3." or "Chapter 12".
fn is_numbering(line: &str) -> bool {
    let is_numeral = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit())
            || word.bytes().all(|byte| b"IVXLC".contains(&byte))
    };
    let words: Vec<&str> = line.trim_end_matches(['.', ':']).split_whitespace().collect();
    match words[..] {
        [number] => is_numeral(number),
        [division, number] => {
            is_numeral(number)
                && DIVISION_NAMES.iter().any(|name| name.eq_ignore_ascii_case(division))
        }
        _ => false,
    }
}
