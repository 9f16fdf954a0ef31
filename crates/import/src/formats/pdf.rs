//! The pages of a parsed PDF file, joined without their headers and footers.

use std::collections::{BTreeMap, BTreeSet};

use import_types::{ImportOptions, SkipReason};

use crate::content::TextStructure;
use crate::source::{BoilerplateKind, Source, SourceFormat};

/// The number of lines at the top and at the bottom of a page that may be a header or footer.
const MARGIN_LINE_COUNT: usize = 2;

const SENTENCE_TERMINATORS: [char; 6] = ['.', '!', '?', '”', '"', '。'];

pub(super) fn read_pages(
    path: &str,
    pages: &[String],
    options: &ImportOptions,
) -> Result<Source, SkipReason> {
    let recurring_patterns =
        if options.keep_boilerplate { BTreeSet::new() } else { find_recurring_patterns(pages) };
    let mut text = String::new();
    let mut has_removed_lines = false;
    for page in pages.iter().map(|page| page.trim()) {
        let body = strip_margin_lines(page, &recurring_patterns);
        has_removed_lines |= body.len() < page.len();
        text.push_str(body);
        text.push_str(if body.ends_with(SENTENCE_TERMINATORS) { "\n\n" } else { "\n" });
    }
    if !text.contains(char::is_alphabetic) {
        return Err(SkipReason::NoTextLayer);
    }
    let mut source =
        Source::from_prose(path, SourceFormat::Pdf, text, TextStructure::HardWrapped, options)?;
    if has_removed_lines {
        source.removed_boilerplate.push(BoilerplateKind::PageHeadersAndFooters);
    }
    Ok(source)
}

/// Returns the line patterns that occur in the margins of at least three pages and a third of all
/// pages. The threshold is below half because odd and even pages may have different headers.
fn find_recurring_patterns(pages: &[String]) -> BTreeSet<String> {
    let mut page_counts = BTreeMap::<String, usize>::new();
    for page in pages {
        let lines = page.lines().filter(|line| !line.is_empty());
        let margin_lines =
            lines.clone().take(MARGIN_LINE_COUNT).chain(lines.rev().take(MARGIN_LINE_COUNT));
        for pattern in margin_lines.map(to_line_pattern).collect::<BTreeSet<_>>() {
            *page_counts.entry(pattern).or_default() += 1;
        }
    }
    page_counts.retain(|_, page_count| *page_count >= 3 && 3 * *page_count >= pages.len());
    page_counts.into_keys().collect()
}

fn strip_margin_lines<'a>(page: &'a str, recurring_patterns: &BTreeSet<String>) -> &'a str {
    let is_recurring = |line: &str| recurring_patterns.contains(&to_line_pattern(line));
    let mut body = page;
    for _ in 0..MARGIN_LINE_COUNT {
        if let Some((first_line, remainder)) = body.split_once('\n')
            && is_recurring(first_line)
        {
            body = remainder.trim();
        }
        if let Some((remainder, last_line)) = body.rsplit_once('\n')
            && is_recurring(last_line)
        {
            body = remainder.trim();
        }
    }
    body
}

/// Returns `line` without digits and whitespace, so that page numbers do not affect matching.
fn to_line_pattern(line: &str) -> String {
    line.chars().filter(|character| !character.is_numeric() && !character.is_whitespace()).collect()
}
