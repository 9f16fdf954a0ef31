//! Validated token storage, shared by the reading order and the scan order.

use std::ops::Range;
use std::sync::Arc;

use crate::error::Error;
use crate::limits::{MAX_TOKENS, MAX_VOCABULARY_SIZE};

/// The word ids of all documents, concatenated.
#[derive(Debug)]
pub struct TokenTable {
    words: Arc<Vec<u32>>,
    document_offsets: Vec<u32>,
    frequencies: Vec<u32>,
}

impl TokenTable {
    /// Validates the arguments of [`Corpus::new`](crate::Corpus::new) and counts each word.
    pub fn new(
        words: Arc<Vec<u32>>,
        document_offsets: Vec<u32>,
        vocabulary_size: usize,
    ) -> Result<Self, Error> {
        let token_count = words.len();
        if token_count == 0 {
            return Err(Error::NoTokens);
        }
        if token_count > MAX_TOKENS {
            return Err(Error::TooManyTokens { token_count });
        }
        if vocabulary_size > MAX_VOCABULARY_SIZE {
            return Err(Error::VocabularyTooLarge { vocabulary_size });
        }
        let covers_tokens = document_offsets.first() == Some(&0)
            && document_offsets.last() == Some(&(token_count as u32));
        if !covers_tokens || !document_offsets.is_sorted() {
            return Err(Error::InvalidDocumentOffsets { token_count });
        }
        let mut frequencies = vec![0; vocabulary_size];
        for &word_id in words.iter() {
            match frequencies.get_mut(word_id as usize) {
                Some(frequency) => *frequency += 1,
                None => return Err(Error::WordOutOfRange { word_id, vocabulary_size }),
            }
        }
        Ok(Self { words, document_offsets, frequencies })
    }

    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn document_offsets(&self) -> &[u32] {
        &self.document_offsets
    }

    pub fn frequencies(&self) -> &[u32] {
        &self.frequencies
    }

    pub fn token_count(&self) -> usize {
        self.words.len()
    }

    pub fn document_count(&self) -> usize {
        self.document_offsets.len() - 1
    }

    pub fn vocabulary_size(&self) -> usize {
        self.frequencies.len()
    }

    pub fn token_range(&self, document: usize) -> Range<usize> {
        self.document_offsets[document] as usize..self.document_offsets[document + 1] as usize
    }

    pub fn document(&self, document: usize) -> &[u32] {
        &self.words[self.token_range(document)]
    }
}
