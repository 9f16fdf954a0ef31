//! Applies a split mode, and names the resulting documents.

use std::borrow::Cow;

use import_types::SplitMode;

use super::line_wrapping::LineWrapping;
use super::mode_detection::detect_split_mode;
use super::sections::{Section, split_sections};
use super::sentences::{split_passages, split_sentences};
use crate::content::TextStructure;
use crate::lines::enumerate_nonblank_lines;

/// Receives the name of a document within its text (empty for the whole text), and its text.
type DocumentSink<'a> = &'a mut dyn FnMut(&str, &str);

/// Splits `text` into documents and returns the mode that was applied. [`SplitMode::Auto`] detects
/// a mode as if `text` were the only input.
pub(crate) fn split_text(
    text: &str,
    structure: TextStructure,
    mode: SplitMode,
    passage_word_count: usize,
    sink: DocumentSink,
) -> SplitMode {
    let wrapping = (mode != SplitMode::Lines)
        .then(|| LineWrapping::from_text(text))
        .filter(|wrapping| structure == TextStructure::HardWrapped || wrapping.is_detected);
    let is_continuous = wrapping.is_some() || structure != TextStructure::Unknown;
    let text = wrapping.map_or(Cow::Borrowed(text), |wrapping| wrapping.unwrap_lines(text).into());
    let mode = match mode {
        SplitMode::Auto => detect_split_mode(&text, is_continuous, passage_word_count),
        explicit_mode => explicit_mode,
    };
    match mode {
        SplitMode::Auto | SplitMode::Files => sink("", text.trim_matches('\n').trim_end()),
        SplitMode::Lines => {
            for (line_number, line) in enumerate_nonblank_lines(&text) {
                sink(&format!("line {line_number}"), line.trim());
            }
        }
        SplitMode::Paragraphs => {
            emit_section_parts(&text, "paragraph", sink, |section| section.paragraphs().collect());
        }
        SplitMode::Sentences => emit_section_parts(&text, "sentence", sink, |section| {
            section.paragraphs().flat_map(split_sentences).collect()
        }),
        SplitMode::Passages => emit_section_parts(&text, "passage", sink, |section| {
            split_passages(section.text, passage_word_count)
        }),
    }
    mode
}

/// Splits each section of `text` with `split_section`. A part is named after the heading of its
/// section, or else by `unit_name` and its number in `text`.
fn emit_section_parts<'a>(
    text: &'a str,
    unit_name: &str,
    sink: DocumentSink,
    split_section: impl Fn(&Section<'a>) -> Vec<&'a str>,
) {
    let mut document_count = 0;
    for section in split_sections(text) {
        let parts = split_section(&section);
        for (part_number, part) in (1..).zip(&parts) {
            document_count += 1;
            let name = match section.heading {
                Some(heading) if parts.len() == 1 => heading.to_owned(),
                Some(heading) => format!("{heading}, {unit_name} {part_number}"),
                None => format!("{unit_name} {document_count}"),
            };
            if part_number == 1 && !section.titles.is_empty() {
                sink(&name, &format!("{}\n\n{part}", section.titles.join("\n")));
            } else {
                sink(&name, part);
            }
        }
    }
}
