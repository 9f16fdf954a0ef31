//! Bounds the size of the text in results.

use std::ops::Range;

use corpus::WORD_BREAK;

use crate::api::passage::{Passage, PassageToken};

/// The maximum displayed length of a name or a metadata value.
const MAX_VALUE_BYTES: usize = 200;

/// The maximum displayed length of a token, or of the text between two tokens.
const MAX_SEGMENT_BYTES: usize = 600;

/// `text`, truncated with an ellipsis if it exceeds `MAX_VALUE_BYTES`.
pub fn truncate_value(text: &str) -> String {
    let prefix = &text[..text.floor_char_boundary(MAX_VALUE_BYTES)];
    let ellipsis = if prefix.len() < text.len() { "…" } else { "" };
    format!("{prefix}{ellipsis}")
}

/// The passage at `byte_range` of `text`. `tokens` are within that range, in reading order.
pub fn extract_passage(
    text: &str,
    byte_range: Range<usize>,
    tokens: impl IntoIterator<Item = PassageToken>,
) -> Passage {
    let mut passage = Passage::default();
    let mut offset = byte_range.start;
    for token in tokens {
        append_segment(&mut passage.text, &text[offset..token.span.start]);
        offset = token.span.end;
        let start = passage.text.len();
        append_segment(&mut passage.text, &text[token.span.clone()]);
        passage.push_token(PassageToken { span: start..passage.text.len(), ..token });
    }
    append_segment(&mut passage.text, &text[offset..byte_range.end]);
    passage
}

fn append_segment(output: &mut String, segment: &str) {
    let prefix = &segment[..segment.floor_char_boundary(MAX_SEGMENT_BYTES)];
    output.extend(prefix.split(WORD_BREAK));
    if prefix.len() < segment.len() {
        output.push('…');
    }
}
