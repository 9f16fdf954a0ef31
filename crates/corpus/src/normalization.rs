//! Maps the spellings of a word to one normalized form.

use unicode_normalization::UnicodeNormalization;

use crate::characters::{WORD_BREAK, is_apostrophe, is_format_character};

/// Articles and pronouns that French, Italian and Catalan elide before the next word.
const ELIDED_PREFIXES: [&str; 24] = [
    "c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu", "un",
    "all", "dall", "dell", "nell", "sull", "coll", "quell", "quest", "anch", "senz",
];

/// Returns `spelling` in lower case and NFKC, with ASCII apostrophes, and without an English
/// possessive or an elided prefix. `language_code` is an ISO 639-1 code.
pub(crate) fn normalize_word(spelling: &str, language_code: &str) -> String {
    let has_dotless_i = matches!(language_code, "tr" | "az");
    let mut word = if spelling.is_ascii() && !has_dotless_i {
        spelling.to_ascii_lowercase()
    } else {
        fold_unicode(spelling, has_dotless_i)
    };
    if language_code == "en" && word.len() > 2 && word.ends_with("'s") {
        word.truncate(word.len() - 2);
    } else if matches!(language_code, "fr" | "it" | "ca")
        && let Some((prefix, remainder)) = word.split_once('\'')
        && ELIDED_PREFIXES.contains(&prefix)
        && !remainder.is_empty()
    {
        word = remainder.to_owned();
    }
    word
}

fn fold_unicode(spelling: &str, has_dotless_i: bool) -> String {
    let normalized: String = spelling
        .chars()
        .filter(|&character| !is_format_character(character) && character != WORD_BREAK)
        .map(|character| if is_apostrophe(character) { '\'' } else { character })
        .nfkc()
        .filter(|character| !character.is_whitespace())
        .map(|character| match character {
            'İ' => 'i',
            'I' if has_dotless_i => 'ı',
            _ => character,
        })
        .collect();
    if normalized.is_empty() { spelling.to_owned() } else { normalized.to_lowercase() }
}

/// Returns the key under which a normalized `word` is interned. The upper case of "ß" is "SS", so
/// both spellings must have the same key.
pub(crate) fn to_word_key(word: &str) -> String {
    word.replace('ß', "ss")
}
