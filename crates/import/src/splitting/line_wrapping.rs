//! Detects and reverses hard wrapping.

use std::ops::RangeInclusive;

use corpus::is_unspaced_script;

use super::sections::is_paragraph_separator;
use crate::lines::{split_lines, take_leading_lines};

const SAMPLE_BYTES: usize = 100_000;

/// The plausible wrap widths, in columns.
const WRAP_WIDTH_RANGE: RangeInclusive<usize> = 28..=135;

const SENTENCE_TERMINATORS: [char; 6] = ['.', '!', '?', '。', '．', '！'];

/// The estimated hard wrapping of a text.
pub(super) struct LineWrapping {
    /// The 90th percentile of the line widths, in columns.
    wrap_width: usize,
    /// Whether the text appears to be wrapped at `wrap_width`.
    pub is_detected: bool,
}

impl LineWrapping {
    /// Wrapped lines reach a common width and break in mid-sentence. In contrast, verse and
    /// headlines capitalize each line, and word lists have no sentence terminators.
    pub(super) fn from_text(text: &str) -> Self {
        let lines: Vec<&str> = split_lines(take_leading_lines(text, SAMPLE_BYTES)).collect();
        let line_pairs: Vec<&[&str; 2]> = lines
            .array_windows()
            .filter(|[line, next]| !is_paragraph_separator(line) && !is_paragraph_separator(next))
            .collect();
        let pair_count = line_pairs.len();
        let mut widths: Vec<usize> =
            line_pairs.iter().map(|[line, _]| measure_width(line)).collect();
        let wrap_width =
            if pair_count == 0 { 0 } else { *widths.select_nth_unstable(pair_count * 9 / 10).1 };

        let wrapping = Self { wrap_width, is_detected: false };
        let wrapped_pairs = line_pairs.iter().filter(|[line, next]| {
            let is_capitalized = next.trim_start().starts_with(char::is_uppercase)
                && next.contains(char::is_lowercase);
            !is_capitalized
                && !line.trim_end().ends_with(SENTENCE_TERMINATORS)
                && wrapping.is_line_full(line, next)
        });
        let terminated_lines = lines.iter().filter(|line| line.contains(SENTENCE_TERMINATORS));
        let min_terminated_lines = pair_count.div_ceil(10);
        let is_detected = WRAP_WIDTH_RANGE.contains(&wrap_width)
            && 5 * wrapped_pairs.count() >= 2 * pair_count
            && terminated_lines.take(min_terminated_lines).count() == min_terminated_lines;
        Self { wrap_width, is_detected }
    }

    /// Whether `line` plus the first word of `next_line` would exceed 90% of the wrap width.
    fn is_line_full(&self, line: &str, next_line: &str) -> bool {
        let exceeds_width =
            |extra_width: usize| 10 * (measure_width(line) + 1 + extra_width) > 9 * self.wrap_width;
        let measure_next_word =
            || next_line.split_whitespace().next().map_or(0, |word| measure_width(word).min(20));
        exceeds_width(0) || exceeds_width(measure_next_word())
    }

    /// Joins wrapped lines, and words hyphenated across them. A short line keeps its line ending,
    /// and an indented line after a sentence starts a paragraph.
    pub(super) fn unwrap_lines(&self, text: &str) -> String {
        let mut output = String::with_capacity(text.len());
        let mut previous_line: Option<&str> = None;
        for line in split_lines(text) {
            if is_paragraph_separator(line) {
                output.push_str(if previous_line.take().is_some() { "\n\n" } else { "" });
                continue;
            }
            if let Some(previous_line) = previous_line {
                self.write_line_junction(&mut output, previous_line, line);
            }
            output.push_str(line.trim());
            previous_line = Some(line);
        }
        output
    }

    /// Prepares `output`, which ends with `previous_line`, for `line` to be appended.
    fn write_line_junction(&self, output: &mut String, previous_line: &str, line: &str) {
        let measure_indent = |line: &str| line.len() - line.trim_start().len();
        let is_continuation = line.trim_start().starts_with(char::is_lowercase);
        let dehyphenated = output
            .strip_suffix(['-', '\u{AD}', '‐'])
            .filter(|stem| is_continuation && stem.ends_with(char::is_alphabetic));
        if let Some(length) = dehyphenated.map(str::len) {
            output.truncate(length);
        } else if measure_indent(line) > measure_indent(previous_line)
            && !is_continuation
            && !output.ends_with(char::is_alphanumeric)
        {
            output.push_str("\n\n");
        } else if !is_continuation && !self.is_line_full(previous_line, line) {
            output.push('\n');
        } else if !output.ends_with(is_unspaced_script)
            && !line.trim_start().starts_with(is_unspaced_script)
        {
            output.push(' ');
        }
    }
}

/// Returns the width of `line` in columns. CJK characters take two.
fn measure_width(line: &str) -> usize {
    let line = line.trim_end();
    if line.is_ascii() {
        line.len()
    } else {
        line.chars().map(|character| if character >= '\u{2E80}' { 2 } else { 1 }).sum()
    }
}
