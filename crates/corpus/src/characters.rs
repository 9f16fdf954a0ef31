//! Character classes shared by scanning, normalization and cleaning.

use unicode_normalization::char::is_combining_mark;

/// The zero-width space. Word segmentation inserts it between words of an unspaced script.
pub const WORD_BREAK: char = '\u{200B}';

/// Whether `character` belongs to a script written without spaces between words: Chinese,
/// Japanese, Thai, Lao, Burmese or Khmer.
pub fn is_unspaced_script(character: char) -> bool {
    matches!(character,
        '\u{0E00}'..='\u{0EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}'
        | '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}'
        | '\u{F900}'..='\u{FAFF}' | '\u{FF66}'..='\u{FF9F}' | '\u{20000}'..='\u{323AF}')
}

pub(crate) fn is_apostrophe(character: char) -> bool {
    matches!(character, '\'' | '’' | '‘' | 'ʼ' | '´' | '＇')
}

/// Whether `character` is a soft hyphen, joiner or direction mark, which may occur inside a word.
pub(crate) fn is_format_character(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200C}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

/// Whether `character` is a letter or digit. Unicode classifies U+02BC as a letter; here it is an
/// apostrophe.
#[inline(always)]
pub(crate) fn is_word_start(character: char) -> bool {
    if character.is_ascii() {
        character.is_ascii_alphanumeric()
    } else {
        character.is_alphanumeric() && character != 'ʼ'
    }
}

/// Whether `character` is a letter, digit, combining mark or format character.
#[inline(always)]
pub(crate) fn is_word_continuation(character: char) -> bool {
    is_word_start(character)
        || (!character.is_ascii()
            && (is_combining_mark(character) || is_format_character(character)))
}

/// Whether `character` is punctuation that may occur inside a URL or e-mail address.
#[inline(always)]
pub(crate) fn is_address_punctuation(character: char) -> bool {
    matches!(
        character,
        '.' | '@' | ':' | '/' | '-' | '_' | '+' | '=' | '?' | '&' | '%' | '#' | '~' | '$'
    )
}
