//! Approximate word boundaries, for measuring text before it is tokenized.

use corpus::is_unspaced_script;

/// Sentence terminators of non-Latin scripts. They are not used in abbreviations.
pub(super) const NON_ASCII_TERMINATORS: [char; 7] = ['。', '．', '！', '？', '।', '؟', '۔'];

/// Yields the end offset of each word of `text`. In an unspaced script, two characters count as a
/// word.
pub(super) fn find_word_ends(text: &str) -> impl Iterator<Item = usize> {
    let mut characters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (_, first) = characters.find(|(_, character)| !character.is_whitespace())?;
        let mut unspaced_count = u8::from(is_unspaced_script(first));
        let mut has_terminator = false;
        while let Some(&(offset, next)) = characters.peek() {
            if next.is_whitespace()
                || (!next.is_ascii()
                    && next.is_alphabetic()
                    && is_unspaced_script(next)
                    && (unspaced_count >= 2 || has_terminator))
            {
                return Some(offset);
            }
            if !next.is_ascii() {
                unspaced_count = unspaced_count.saturating_add(is_unspaced_script(next).into());
                has_terminator |= NON_ASCII_TERMINATORS.contains(&next);
            }
            characters.next();
        }
        Some(text.len())
    })
}

pub(crate) fn count_words(text: &str) -> usize {
    find_word_ends(text).count()
}
