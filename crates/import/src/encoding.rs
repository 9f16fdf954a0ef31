//! Decodes bytes to text with `\n` line endings.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use import_types::SkipReason;

/// The length of the sample for encoding detection and binary detection.
const SAMPLE_BYTES: usize = 16_384;

const ESCAPE: u8 = 0x1B;

/// Returns the text and the name of its encoding. A byte-order mark takes precedence over
/// `encoding_label`, which takes precedence over detection.
pub(crate) fn decode_text(
    bytes: Vec<u8>,
    encoding_label: Option<&str>,
) -> Result<(String, &'static str), SkipReason> {
    let requested = encoding_label.and_then(|label| Encoding::for_label(label.as_bytes()));
    let (text, encoding, _) = requested.unwrap_or_else(|| detect_encoding(&bytes)).decode(&bytes);
    if is_binary(&text) {
        return Err(SkipReason::Binary);
    }
    Ok((normalize_text(text), encoding.name()))
}

fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    // ASCII is uninformative, so the sample starts just before the first non-ASCII byte.
    let tail = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&tail[..tail.len().min(SAMPLE_BYTES)], tail.len() <= SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether over 2.5% of the sample is control codes. Random bytes have 10%, and text almost none.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let control_count =
        sample.iter().filter(|byte| matches!(byte, 0..=6 | 14..=25 | 28..=31)).count();
    control_count * 40 > sample.len()
}

/// Converts line endings to `\n` and NUL to a space, and removes ANSI color codes.
fn normalize_text(text: Cow<str>) -> String {
    let mut remainder = text.as_ref();
    let mut normalized = String::new();
    while let Some(index) = memchr::memchr3(b'\r', 0, ESCAPE, remainder.as_bytes()) {
        normalized.reserve(remainder.len());
        normalized.push_str(&remainder[..index]);
        let tail = &remainder[index + 1..];
        remainder = match remainder.as_bytes()[index] {
            b'\r' => {
                normalized.push('\n');
                tail.strip_prefix("\r\n").or(tail.strip_prefix('\n')).unwrap_or(tail)
            }
            0 => {
                normalized.push(' ');
                tail
            }
            _ => strip_color_code(tail).unwrap_or(tail),
        };
    }
    if remainder.len() == text.len() { text.into_owned() } else { normalized + remainder }
}

/// Strips the part of an ANSI color code that follows the escape byte, such as `[1;31m`.
fn strip_color_code(text: &str) -> Option<&str> {
    text.strip_prefix('[')?
        .trim_start_matches(|character: char| character.is_ascii_digit() || character == ';')
        .strip_prefix('m')
}
