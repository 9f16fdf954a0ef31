//! Removes the Project Gutenberg header and license from a book.

use memchr::memmem;

/// The license is about 20 KB long, so its markers are within this distance of the text's ends.
const MARKER_SEARCH_BYTES: usize = 40_000;

/// The maximum length of the "Produced by" paragraph after the start marker.
const MAX_CREDIT_BYTES: usize = 400;

const START_MARKERS: [&str; 2] =
    ["start of the project gutenberg", "start of this project gutenberg"];

const END_MARKERS: [&str; 3] =
    ["end of the project gutenberg", "end of this project gutenberg", "end of project gutenberg"];

/// Removes the header and the license from `text`. Returns whether either was present.
pub(crate) fn remove_gutenberg_license(text: &mut String) -> bool {
    let original_length = text.len();
    let tail_start = text.floor_char_boundary(original_length.saturating_sub(MARKER_SEARCH_BYTES));
    if let Some((start, _)) = find_marker_line(&text[tail_start..], &END_MARKERS) {
        text.truncate(tail_start + start);
    }
    let head = &text[..text.floor_char_boundary(MARKER_SEARCH_BYTES)];
    if let Some((_, end)) = find_marker_line(head, &START_MARKERS) {
        let body = text[end..].trim_start();
        let credit_length = if body.starts_with("Produced by") {
            body.find("\n\n").filter(|&length| length < MAX_CREDIT_BYTES)
        } else {
            None
        };
        text.drain(..credit_length.map_or(end, |length| text.len() - body.len() + length));
    }
    text.len() < original_length
}

/// Returns the start and end offsets of the first line that starts with one of `markers`, ignoring
/// case and leading asterisks.
fn find_marker_line(text: &str, markers: &[&str]) -> Option<(usize, usize)> {
    // A substring search rejects most texts much faster than the line scan.
    ["Gutenberg", "GUTENBERG"]
        .iter()
        .find_map(|name| memmem::find(text.as_bytes(), name.as_bytes()))?;
    let mut end = 0;
    text.split_inclusive('\n').find_map(|line| {
        end += line.len();
        let normalized = line.trim_start_matches(['*', ' ']).to_ascii_lowercase();
        let is_marker = markers.iter().any(|marker| normalized.starts_with(marker));
        is_marker.then_some((end - line.len(), end))
    })
}
