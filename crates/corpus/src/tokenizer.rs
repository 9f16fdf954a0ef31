//! Converts a collection to word ids in text order.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::characters::WORD_BREAK;
use crate::collection::Collection;
use crate::encoded_documents::EncodedDocuments;
use crate::interner::Interner;
use crate::language::Language;
use crate::limits::{MAX_SPELLINGS, MAX_TOKENS};
use crate::normalization::{normalize_word, to_word_key};
use crate::scanner::{ScanPosition, Scanner};
use crate::spelling_cache::SpellingCache;
use crate::string_array::StringArray;

/// The lower end of the mean token length in prose, including the separator.
const ESTIMATED_BYTES_PER_TOKEN: usize = 5;

/// The definition of a token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TokenizationMode {
    /// Words by Unicode character classes, case-folded and normalized.
    #[default]
    Words,
    /// Whitespace-separated strings, unchanged.
    Whitespace,
}

/// Why a collection cannot be tokenized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TokenizeError {
    /// The collection has more than [`MAX_TOKENS`] tokens.
    #[error(
        "The text exceeds the limit of {} million tokens. Use a subset of it.",
        MAX_TOKENS / 1_000_000
    )]
    TooManyTokens,
    /// The collection has more than [`MAX_SPELLINGS`] distinct spellings.
    #[error(
        "The text exceeds the limit of {} million distinct spellings. Use a subset of it.",
        MAX_SPELLINGS / 1_000_000
    )]
    TooManySpellings,
}

/// All tokens of a collection, before cleaning. Word ids are assigned by first occurrence.
#[derive(Clone, Debug, Default)]
pub struct Tokens {
    /// The word id of each token, in text order.
    pub word_ids: Vec<u32>,
    /// The offset of each document in `word_ids`, followed by the end of the last document.
    pub document_offsets: Vec<u32>,
    /// The word for each id.
    pub vocabulary: StringArray,
    /// The number of occurrences of each word.
    pub word_counts: Vec<u32>,
    /// The number of documents that contain each word.
    pub document_frequencies: Vec<u32>,
    pub(crate) language: Language,
    mode: TokenizationMode,
    split_on_whitespace: bool,
    word_keys: Interner,
}

impl Tokens {
    /// Tokenizes `collection` in one call. [`Tokenizer`] does so incrementally.
    ///
    /// # Errors
    ///
    /// [`TokenizeError`] if the collection exceeds a limit.
    pub fn new(collection: &Collection, mode: TokenizationMode) -> Result<Self, TokenizeError> {
        let mut tokenizer = Tokenizer::new(collection, mode);
        tokenizer.process_slice(collection, usize::MAX)?;
        Ok(tokenizer.finish())
    }

    /// The mode that produced these tokens.
    pub fn mode(&self) -> TokenizationMode {
        self.mode
    }

    /// The number of documents, including empty ones.
    pub fn document_count(&self) -> usize {
        self.document_offsets.len().saturating_sub(1)
    }

    /// The word ids of the document at `index`.
    pub fn document(&self, index: usize) -> &[u32] {
        let start = self.document_offsets[index] as usize;
        let end = self.document_offsets[index + 1] as usize;
        &self.word_ids[start..end]
    }

    /// Yields the byte span of each token in `text`. For the text of a document, the spans
    /// correspond one-to-one to the ids of [`document`](Self::document).
    pub fn scan_spans<'a>(&self, text: &'a str) -> impl Iterator<Item = Range<usize>> + use<'a> {
        Scanner::new(text, ScanPosition::default(), self.split_on_whitespace)
    }

    /// Returns the id of the word that `spelling` normalizes to, if it is in the vocabulary.
    pub fn find_word_id(&self, spelling: &str) -> Option<u32> {
        self.word_keys.find_id(&self.compute_word_key(&self.normalize_spelling(spelling)))
    }

    fn normalize_spelling(&self, spelling: &str) -> String {
        match self.mode {
            TokenizationMode::Words => normalize_word(spelling, &self.language.code),
            TokenizationMode::Whitespace => spelling.replace(WORD_BREAK, ""),
        }
    }

    fn compute_word_key(&self, word: &str) -> String {
        match self.mode {
            TokenizationMode::Words => to_word_key(word),
            TokenizationMode::Whitespace => word.to_owned(),
        }
    }

    /// Returns the word id of `spelling`, adding its word to the vocabulary if it is new.
    fn intern_spelling(&mut self, spelling: &str) -> u32 {
        let word = self.normalize_spelling(spelling);
        let key = self.compute_word_key(&word);
        self.word_keys.find_id(&key).unwrap_or_else(|| {
            self.vocabulary.push(&word);
            self.word_keys.insert_unique(&key)
        })
    }
}

/// Tokenizes a collection in slices, so that the caller can report progress between them. The
/// result does not depend on the slice boundaries.
#[derive(Clone, Debug)]
pub struct Tokenizer {
    tokens: Tokens,
    spelling_cache: SpellingCache,
    /// The position within the current document.
    position: ScanPosition,
    /// The total length of the documents before the current one.
    completed_bytes: usize,
    total_bytes: usize,
}

impl Tokenizer {
    /// A tokenizer positioned at the first document of `collection`.
    pub fn new(collection: &Collection, mode: TokenizationMode) -> Self {
        let total_bytes = collection.texts.byte_count();
        let tokens = Tokens {
            word_ids: Vec::with_capacity((total_bytes / ESTIMATED_BYTES_PER_TOKEN).min(MAX_TOKENS)),
            document_offsets: vec![0],
            mode,
            split_on_whitespace: mode == TokenizationMode::Whitespace || collection.is_pretokenized,
            language: collection.language.clone(),
            ..Tokens::default()
        };
        Self {
            tokens,
            spelling_cache: SpellingCache::default(),
            position: ScanPosition::default(),
            completed_bytes: 0,
            total_bytes,
        }
    }

    /// Tokenizes about `byte_budget` more bytes of `collection`, which must be the one given to
    /// [`new`](Self::new). Returns `true` once the whole collection is tokenized.
    ///
    /// # Errors
    ///
    /// [`TokenizeError`] if the collection exceeds a limit.
    pub fn process_slice(
        &mut self,
        collection: &Collection,
        byte_budget: usize,
    ) -> Result<bool, TokenizeError> {
        let slice_end = (self.completed_bytes + self.position.offset).saturating_add(byte_budget);
        while self.tokens.document_count() < collection.len() {
            let text = collection.texts.get(self.tokens.document_count());
            let mut scanner = Scanner::new(text, self.position, self.tokens.split_on_whitespace);
            while let Some(span) = scanner.next() {
                let token_end = self.completed_bytes + span.end;
                self.push_token(text, span)?;
                if token_end >= slice_end {
                    self.position = scanner.position();
                    return Ok(false);
                }
            }
            self.tokens.document_offsets.push(self.tokens.word_ids.len() as u32);
            self.completed_bytes += text.len();
            self.position = ScanPosition::default();
        }
        Ok(true)
    }

    /// The fraction of the text that is tokenized, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.completed_bytes + self.position.offset) as f64 / self.total_bytes.max(1) as f64
    }

    /// Returns the tokens. Call it after [`process_slice`](Self::process_slice) returns `true`.
    pub fn finish(self) -> Tokens {
        let mut tokens = self.tokens;
        tokens.word_ids.shrink_to_fit();
        let documents = EncodedDocuments {
            vocabulary: &tokens.vocabulary,
            document_offsets: &tokens.document_offsets,
            word_ids: &tokens.word_ids,
        };
        let (word_counts, document_frequencies) = documents.count_frequencies();
        Tokens { word_counts, document_frequencies, ..tokens }
    }

    #[inline]
    fn push_token(&mut self, text: &str, span: Range<usize>) -> Result<(), TokenizeError> {
        if self.tokens.word_ids.len() == MAX_TOKENS {
            return Err(TokenizeError::TooManyTokens);
        }
        if self.spelling_cache.len() > MAX_SPELLINGS {
            return Err(TokenizeError::TooManySpellings);
        }
        let intern = |spelling: &str| self.tokens.intern_spelling(spelling);
        let word_id = self.spelling_cache.get_or_insert_with(text, span, intern);
        self.tokens.word_ids.push(word_id);
        Ok(())
    }
}
