//! Documents as word ids.

pub(crate) mod scan_order;
pub(crate) mod token_table;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use scan_order::{ScanIndexer, ScanOrder};
use token_table::TokenTable;

use crate::error::Error;
use crate::limits;

/// Documents as word ids in reading order. Clones share the same data.
///
/// ```
/// let corpus = lda::Corpus::new(vec![0, 1, 1, 2], vec![0, 3, 3, 4], 3)?;
/// assert_eq!(corpus.document_count(), 3);
/// assert_eq!(corpus.document(0), [0, 1, 1]);
/// assert!(corpus.document(1).is_empty());
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Corpus(Arc<SharedCorpus>);

#[derive(Debug)]
struct SharedCorpus {
    tokens: TokenTable,
    scan_order: OnceLock<Arc<ScanOrder>>,
}

impl Corpus {
    /// The maximum number of tokens, N.
    pub const MAX_TOKENS: usize = limits::MAX_TOKENS;

    /// The maximum vocabulary size, V.
    pub const MAX_VOCABULARY_SIZE: usize = limits::MAX_VOCABULARY_SIZE;

    /// Creates a corpus whose document `d` is `words[document_offsets[d]..document_offsets[d + 1]]`.
    /// Documents may be empty.
    ///
    /// # Errors
    ///
    /// Fails if `words` is empty, a limit is exceeded, a word id is not below `vocabulary_size`, or
    /// `document_offsets` is not sorted from 0 to `words.len()`.
    pub fn new(
        words: impl Into<Arc<Vec<u32>>>,
        document_offsets: Vec<u32>,
        vocabulary_size: usize,
    ) -> Result<Self, Error> {
        let tokens = TokenTable::new(words.into(), document_offsets, vocabulary_size)?;
        Ok(Self(Arc::new(SharedCorpus { tokens, scan_order: OnceLock::new() })))
    }

    /// Creates a corpus from one list of word ids per document.
    ///
    /// # Errors
    ///
    /// The same as [`Self::new`].
    pub fn from_documents(
        documents: impl IntoIterator<Item = impl AsRef<[u32]>>,
        vocabulary_size: usize,
    ) -> Result<Self, Error> {
        // Allocate once: growth by doubling would use up to four times the memory.
        let documents: Vec<_> = documents.into_iter().collect();
        let token_count = documents.iter().map(|document| document.as_ref().len()).sum();
        let mut words = Vec::with_capacity(token_count);
        let mut document_offsets = vec![0];
        for document in documents {
            words.extend_from_slice(document.as_ref());
            document_offsets.push(words.len() as u32);
        }
        Self::new(words, document_offsets, vocabulary_size)
    }

    /// The word id of every token, in reading order.
    pub fn words(&self) -> &[u32] {
        self.0.tokens.words()
    }

    /// The index of each document's first token, followed by the token count.
    pub fn document_offsets(&self) -> &[u32] {
        self.0.tokens.document_offsets()
    }

    /// The number of occurrences of each word.
    pub fn frequencies(&self) -> &[u32] {
        self.0.tokens.frequencies()
    }

    /// The word ids by descending frequency, and then by ascending id.
    pub fn words_by_frequency(&self) -> &[u32] {
        &self.scan_order().words
    }

    /// N, the number of tokens.
    pub fn token_count(&self) -> usize {
        self.0.tokens.token_count()
    }

    /// D, the number of documents, including empty ones.
    pub fn document_count(&self) -> usize {
        self.0.tokens.document_count()
    }

    /// V, the number of words in the vocabulary.
    pub fn vocabulary_size(&self) -> usize {
        self.0.tokens.vocabulary_size()
    }

    /// The indices of the tokens of `document` in [`words`](Self::words).
    pub fn token_range(&self, document: usize) -> Range<usize> {
        self.0.tokens.token_range(document)
    }

    /// The word ids of `document`, in reading order.
    pub fn document(&self, document: usize) -> &[u32] {
        self.0.tokens.document(document)
    }

    /// Returns the document that contains the token at index `token`.
    pub fn find_document(&self, token: usize) -> usize {
        self.document_offsets().partition_point(|&offset| offset as usize <= token) - 1
    }

    /// The scan order, which is computed on first use and shared by all chains.
    pub(crate) fn scan_order(&self) -> &Arc<ScanOrder> {
        self.0.scan_order.get_or_init(|| Arc::new(ScanOrder::new(&self.0.tokens)))
    }

    pub(crate) fn create_scan_indexer(&self) -> ScanIndexer<'_> {
        ScanIndexer::new(&self.0.tokens, self.scan_order())
    }

    /// Returns the scan index of the token at index `token` in reading order.
    pub(crate) fn find_scan_index(&self, token: usize) -> usize {
        let document = self.find_document(token);
        let offset = token - self.token_range(document).start;
        let scan_index = self.create_scan_indexer().map_document(document).nth(offset);
        scan_index.expect("`token` is in the token range of `document`")
    }
}
