//! Splits text into sentences, or into passages that end with a sentence.

use super::words::{NON_ASCII_TERMINATORS, count_words, find_word_ends};

const ABBREVIATIONS: [&str; 14] =
    ["mr", "mrs", "ms", "dr", "prof", "st", "vs", "no", "fig", "mme", "sr", "jr", "gen", "nr"];

/// Punctuation that may follow the terminator of a sentence.
const CLOSING_PUNCTUATION: [char; 11] = ['"', '\'', '”', '’', '»', '«', ')', ']', '_', '」', '』'];

pub(super) fn split_sentences(paragraph: &str) -> Vec<&str> {
    split_after_words(paragraph, |_, word, remainder| is_sentence_end(word, remainder))
}

/// Splits `text` into passages of about `target_length` words: at a line ending from 80% of that
/// length, at the end of a sentence from 110%, and at any word from 150%. The last passage has at
/// least half of `target_length`.
pub(super) fn split_passages(text: &str, target_length: usize) -> Vec<&str> {
    let mut remaining_words = count_words(text);
    split_after_words(text, |length, word, remainder| {
        remaining_words -= 1;
        2 * remaining_words >= target_length
            && 5 * length >= 4 * target_length
            && (remainder.trim_start_matches([' ', '\t']).starts_with('\n')
                || (10 * length >= 11 * target_length && is_sentence_end(word, remainder))
                || 2 * length >= 3 * target_length)
    })
}

/// Splits `text` after each word for which `is_boundary` holds. Its arguments are the number of
/// words since the last boundary, the word, and the text after the word.
fn split_after_words(
    text: &str,
    mut is_boundary: impl FnMut(usize, &str, &str) -> bool,
) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut part_start = 0;
    let mut previous_end = 0;
    let mut word_count = 0;
    for end in find_word_ends(text) {
        word_count += 1;
        if is_boundary(word_count, &text[previous_end..end], &text[end..]) {
            parts.push(text[part_start..end].trim());
            part_start = end;
            word_count = 0;
        }
        previous_end = end;
    }
    parts.extend((word_count > 0).then(|| text[part_start..].trim()));
    parts
}

/// Whether `word`, followed by `remainder`, is the last word of a sentence.
fn is_sentence_end(word: &str, remainder: &str) -> bool {
    let word = word.trim_start().trim_end_matches(CLOSING_PUNCTUATION);
    if remainder.trim_start().starts_with(char::is_lowercase) {
        return word.ends_with(NON_ASCII_TERMINATORS);
    }
    let Some(stem) = word.strip_suffix('.') else {
        return word.ends_with(['!', '?', '…']) || word.ends_with(NON_ASCII_TERMINATORS);
    };
    let stem = stem.trim_start_matches(|character: char| !character.is_alphanumeric());
    let is_initial = stem.rsplit('.').next().is_some_and(|suffix| {
        suffix.len() == 1 && suffix != "I" && suffix.starts_with(char::is_alphabetic)
    });
    !is_initial && !ABBREVIATIONS.iter().any(|abbreviation| abbreviation.eq_ignore_ascii_case(stem))
}
