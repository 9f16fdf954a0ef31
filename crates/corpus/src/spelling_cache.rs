//! Caches the word id of each spelling, because normalization is slow.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::interner::Interner;

/// A spelling of at most 11 bytes, zero-padded, with its length in the last byte.
type InlineKey = [u32; 3];

/// For each spelling length, the bits of an [`InlineKey`] that hold the spelling.
const KEY_MASKS: [InlineKey; size_of::<InlineKey>()] = {
    let mut masks = [[0; 3]; _];
    let mut length = 1;
    while length < masks.len() {
        masks[length] = masks[length - 1];
        masks[length][(length - 1) / 4] |= 0xFF << (8 * ((length - 1) % 4));
        length += 1;
    }
    masks
};

/// A map from spelling to word id.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpellingCache {
    /// Nearly every spelling fits an inline key, so its lookup needs no indirection.
    short_spellings: HashTable<(InlineKey, u32)>,
    long_spellings: Interner,
    /// The word id for each id in `long_spellings`.
    long_spelling_word_ids: Vec<u32>,
}

impl SpellingCache {
    /// The number of distinct spellings.
    pub(crate) fn len(&self) -> usize {
        self.short_spellings.len() + self.long_spelling_word_ids.len()
    }

    /// Returns the word id of `text[span]`. Calls `resolve_id` only on a cache miss.
    #[inline(always)]
    pub(crate) fn get_or_insert_with(
        &mut self,
        text: &str,
        span: Range<usize>,
        resolve_id: impl FnOnce(&str) -> u32,
    ) -> u32 {
        let Some(key) = pack_key(text.as_bytes(), &span) else {
            return self.resolve_long_spelling(&text[span], resolve_id);
        };
        let entry = self.short_spellings.find(hash_key(key), |(other, _)| is_same_key(*other, key));
        if let Some(&(_, word_id)) = entry {
            return word_id;
        }
        let word_id = resolve_id(&text[span]);
        self.short_spellings
            .insert_unique(hash_key(key), (key, word_id), |&(key, _)| hash_key(key));
        word_id
    }

    fn resolve_long_spelling(
        &mut self,
        spelling: &str,
        resolve_id: impl FnOnce(&str) -> u32,
    ) -> u32 {
        let index = self.long_spellings.find_id(spelling).unwrap_or_else(|| {
            self.long_spelling_word_ids.push(resolve_id(spelling));
            self.long_spellings.insert_unique(spelling)
        });
        self.long_spelling_word_ids[index as usize]
    }
}

/// Returns `None` if `span` is too long for an inline key. Reads past `span.end` and masks the
/// excess, so that no branch depends on the length.
#[inline(always)]
fn pack_key(text: &[u8], span: &Range<usize>) -> Option<InlineKey> {
    let mask = KEY_MASKS.get(span.len())?;
    let remainder = &text[span.start..];
    let bytes = remainder.first_chunk::<{ size_of::<InlineKey>() }>().copied();
    let bytes =
        bytes.unwrap_or_else(|| std::array::from_fn(|index| *remainder.get(index).unwrap_or(&0)));
    let load_lane = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]) & mask[index];
    Some([load_lane(0), load_lane(1), load_lane(2) | (span.len() as u32) << 24])
}

/// Array equality would compile to a `memcmp` call.
#[inline(always)]
fn is_same_key(left: InlineKey, right: InlineKey) -> bool {
    (left[0] ^ right[0]) | (left[1] ^ right[1]) | (left[2] ^ right[2]) == 0
}

#[inline(always)]
fn hash_key(key: InlineKey) -> u64 {
    FxBuildHasher.hash_one((key[0], key[1], key[2]))
}
