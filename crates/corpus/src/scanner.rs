//! Finds the byte spans of the tokens in a text.
//!
//! A word is a run of Unicode letters, digits and combining marks. As in Unicode's word boundary
//! rules (UAX #29), it continues across an apostrophe between letters, a period or comma between
//! digits, and format characters. Unlike in UAX #29, an underscore or colon ends it, and a period
//! joins only initials ("U.S"), because real text has `_emphasis_` and "missing.Spaces". A URL or
//! e-mail address is one token, so that one cleaning rule can remove it.

use std::ops::Range;

use wide::i8x16;

use crate::characters::{
    WORD_BREAK, is_address_punctuation, is_apostrophe, is_unspaced_script, is_word_continuation,
    is_word_start,
};

/// An iterator over the byte spans of a text's tokens, in order.
#[derive(Clone, Debug)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    position: ScanPosition,
    split_on_whitespace: bool,
}

/// The state from which a scan can be resumed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ScanPosition {
    pub(crate) offset: usize,
    /// No address starts before this offset. Caching it keeps the scan linear in the text length.
    min_address_offset: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str, position: ScanPosition, split_on_whitespace: bool) -> Self {
        Self { text, position, split_on_whitespace }
    }

    pub(crate) fn position(&self) -> ScanPosition {
        self.position
    }

    /// Returns the first offset at or after `offset` whose character fails `predicate`.
    #[inline(always)]
    fn find_run_end(&self, mut offset: usize, predicate: impl Fn(char) -> bool) -> usize {
        let bytes = self.text.as_bytes();
        loop {
            // The ASCII loop needs no UTF-8 decoding and no Unicode table lookups.
            while bytes.get(offset).is_some_and(|&byte| byte.is_ascii() && predicate(byte.into())) {
                offset += 1;
            }
            if bytes.get(offset).is_none_or(u8::is_ascii) {
                return offset;
            }
            match self.text[offset..].chars().next() {
                Some(character) if predicate(character) => offset += character.len_utf8(),
                _ => return offset,
            }
        }
    }

    /// The SIMD fast path, which covers most tokens. Returns the next token if the next 16 bytes
    /// hold a run of ASCII letters and digits followed by whitespace, with at most one other byte
    /// in between.
    #[inline(always)]
    fn match_ascii_word(&self) -> Option<Range<usize>> {
        let offset = self.position.offset;
        let bytes = i8x16::from(self.text.as_bytes()[offset..].first_chunk()?.map(u8::cast_signed));
        let splat = |byte: u8| i8x16::splat(byte.cast_signed());
        let in_range =
            |bytes: i8x16, first, last| bytes.simd_ge(splat(first)) & bytes.simd_le(splat(last));
        let alphanumeric_mask =
            (in_range(bytes | splat(0x20), b'a', b'z') | in_range(bytes, b'0', b'9')).to_bitmask();
        let start = alphanumeric_mask.trailing_zeros().min(16);
        let end = start + (alphanumeric_mask >> start).trailing_ones();
        let is_ascii = bytes.to_bitmask().trailing_zeros() > end;
        let is_terminated = in_range(bytes, 0, b' ').to_bitmask() >> end & 0b11 != 0;
        (is_ascii & is_terminated).then_some(offset + start as usize..offset + end as usize)
    }

    #[inline]
    fn find_word_end(&self, start: usize) -> usize {
        let mut end = self.find_run_end(start, is_word_continuation);
        while self.text.as_bytes().get(end).is_some_and(|&byte| byte > b' ') {
            let mut remainder = self.text[end..].chars();
            let Some(joiner) = remainder.next() else { break };
            if !is_word_joiner(&self.text[start..end], joiner, remainder.as_str()) {
                break;
            }
            end = self.find_run_end(end + joiner.len_utf8(), is_word_continuation);
        }
        end
    }

    /// Returns the end of the address that starts with `word`, if there is one.
    #[inline]
    fn find_address_end(&mut self, word: &Range<usize>) -> Option<usize> {
        let next_byte = *self.text.as_bytes().get(word.end)?;
        if !is_address_punctuation(next_byte.into())
            || word.start < self.position.min_address_offset
        {
            return None;
        }
        let end = self.find_run_end(word.start, |character| {
            is_address_punctuation(character)
                || (is_word_start(character) && !is_unspaced_script(character))
        });
        self.position.min_address_offset = end;
        let candidate = self.text[word.start..end].trim_end_matches(is_address_punctuation);
        (candidate.len() > word.len() && is_address(candidate))
            .then_some(word.start + candidate.len())
    }
}

impl Iterator for Scanner<'_> {
    type Item = Range<usize>;

    #[inline]
    fn next(&mut self) -> Option<Range<usize>> {
        let offset = self.position.offset;
        let span = if self.split_on_whitespace {
            let start = self.find_run_end(offset, |character| {
                character.is_whitespace() || character == WORD_BREAK
            });
            start..self.find_run_end(start, |character| !character.is_whitespace())
        } else if let Some(word) = self.match_ascii_word() {
            word
        } else {
            let start = self.find_run_end(offset, |character| !is_word_start(character));
            let word = start..self.find_word_end(start);
            start..self.find_address_end(&word).unwrap_or(word.end)
        };
        self.position.offset = span.end;
        (!span.is_empty()).then_some(span)
    }
}

/// Whether `word` continues across `joiner` into `remainder`.
fn is_word_joiner(word: &str, joiner: char, remainder: &str) -> bool {
    let mut preceding = word.chars().rev();
    let mut following = remainder.chars();
    let (Some(previous), Some(next)) = (preceding.next(), following.next()) else { return false };
    let is_spaced_letter = |character: char| {
        is_word_continuation(character) && !character.is_numeric() && !is_unspaced_script(character)
    };
    match joiner {
        '.' | ',' if previous.is_numeric() && next.is_numeric() => true,
        '.' => {
            previous.is_ascii_alphabetic()
                && next.is_ascii_alphabetic()
                && preceding.next().is_none_or(|character| character == '.')
                && !following.next().is_some_and(is_word_continuation)
        }
        _ => {
            is_apostrophe(joiner)
                && is_spaced_letter(previous)
                && is_spaced_letter(next)
                && is_word_start(next)
        }
    }
}

/// Whether `token` is a URL, host name or e-mail address.
pub(crate) fn is_address(token: &str) -> bool {
    const TOP_LEVEL_DOMAINS: [&str; 8] = ["com", "org", "net", "edu", "gov", "mil", "uk", "io"];
    let host = token.split(['/', ':']).next().unwrap_or_default();
    let is_host = host.rsplit_once('.').is_some_and(|(name, domain)| {
        name.get(..4).is_some_and(|prefix| prefix.eq_ignore_ascii_case("www."))
            || TOP_LEVEL_DOMAINS.iter().any(|known| known.eq_ignore_ascii_case(domain))
    });
    is_host
        || token.contains("://")
        || token.split_once('@').is_some_and(|(_, domain)| domain.contains('.'))
}
