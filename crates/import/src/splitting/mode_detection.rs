//! Detects the split mode of a single text from its line and paragraph lengths.

use import_types::SplitMode;

use super::sections::{Section, split_sections};
use super::words::count_words;
use crate::lines::take_leading_lines;

const SAMPLE_BYTES: usize = 2_000_000;

/// A text that would produce fewer passages is split into smaller units.
const MIN_PASSAGE_COUNT: usize = 10;

const DIALOGUE_OPENERS: [char; 8] = ['“', '"', '‘', '«', '»', '„', '—', '「'];

/// Returns the split mode for `text`. If `is_continuous`, it is known to be one piece of writing,
/// and is never split into lines.
pub(super) fn detect_split_mode(
    text: &str,
    is_continuous: bool,
    passage_word_count: usize,
) -> SplitMode {
    let sample = take_leading_lines(text, SAMPLE_BYTES);
    let sections = split_sections(sample);
    let paragraphs: Vec<&str> = sections.iter().flat_map(Section::paragraphs).collect();
    let lines: Vec<&str> = paragraphs.iter().flat_map(|paragraph| paragraph.lines()).collect();

    // Blank lines between short lines delimit stanzas. Between long lines they are ignored, unless
    // they follow most lines.
    let has_stanzas = paragraphs.len() >= 3
        && compute_length_percentiles(&lines)[1] < 16
        && lines.len() <= 40 * paragraphs.len();
    let has_paragraph_units = is_continuous
        || has_stanzas
        || 2 * lines.len() < 3 * paragraphs.len()
        || (sections.len() >= 3 && 2 * sections.len() > paragraphs.len());
    let units = if has_paragraph_units { &paragraphs } else { &lines };
    let unit_mode = if has_paragraph_units { SplitMode::Paragraphs } else { SplitMode::Lines };

    let [short_length, _, long_length] = compute_length_percentiles(units);
    let dialogue_count =
        units.iter().filter(|unit| unit.trim_start().starts_with(DIALOGUE_OPENERS)).count();
    let is_single_work = is_continuous
        || 8 * dialogue_count > units.len()
        || (has_paragraph_units && sections.len() >= 3);
    let are_units_uneven = long_length > 4 * short_length;
    let are_units_too_short = is_continuous && long_length < passage_word_count / 5;
    let are_units_too_long = long_length > 5 * passage_word_count
        && (is_single_work || units.len() < 5)
        && sample.len() == text.len();
    let are_units_unsuitable = units.len() == 1
        || are_units_too_long
        || (is_single_work && (are_units_uneven || are_units_too_short));

    if are_units_unsuitable && count_words(sample) >= MIN_PASSAGE_COUNT * passage_word_count {
        SplitMode::Passages
    } else if units.len() > 1 {
        unit_mode
    } else if lines.len() > 1 && !is_continuous {
        SplitMode::Lines
    } else {
        SplitMode::Sentences
    }
}

/// Returns the 10th, 50th and 90th percentiles of the word counts of `units`.
fn compute_length_percentiles(units: &[&str]) -> [usize; 3] {
    let mut word_counts: Vec<usize> = units.iter().map(|unit| count_words(unit)).collect();
    word_counts.sort_unstable();
    [1, 5, 9].map(|decile| word_counts.get(word_counts.len() * decile / 10).copied().unwrap_or(0))
}
