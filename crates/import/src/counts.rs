//! Word counts, and their expansion to pretokenized text.

use corpus::StringArray;
use corpus::limits::{MAX_DOCUMENTS, MAX_TEXT_BYTES};
use import_types::ImportError;

/// A non-zero cell of a document-term matrix. Ids start at 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CountEntry {
    pub document: u32,
    pub word_id: u32,
    pub count: u32,
}

/// A sparse document-term matrix.
#[derive(Debug)]
pub(crate) struct SparseCounts {
    pub document_count: usize,
    /// An exclusive upper bound on the word ids.
    pub vocabulary_size: usize,
    /// Sorted by document.
    pub entries: Vec<CountEntry>,
}

impl SparseCounts {
    /// Returns one text per document. `vocabulary` must have at least `vocabulary_size` words.
    pub(crate) fn expand_to_texts(&self, vocabulary: &[&str]) -> Result<StringArray, ImportError> {
        if self.document_count > MAX_DOCUMENTS {
            return Err(ImportError::TooManyDocuments);
        }
        let mut expander = CountExpander::new(vocabulary.iter().copied());
        let mut remainder = self.entries.as_slice();
        for document in 0..self.document_count as u32 {
            let entry_count = remainder.partition_point(|entry| entry.document == document);
            let entries = &remainder[..entry_count];
            expander
                .push_document(entries.iter().map(|entry| (entry.word_id as usize, entry.count)))?;
            remainder = &remainder[entry_count..];
        }
        Ok(expander.into_texts())
    }
}

/// Parses a non-negative integer, which may be written as `1.0` or `1e+00`.
pub(crate) fn parse_integer(field: &str) -> Option<u32> {
    field.parse().ok().or_else(|| {
        let number: f64 = field.parse().ok()?;
        (f64::from(number as u32) == number).then_some(number as u32)
    })
}

/// Builds texts in which each word is repeated as often as it is counted.
pub(crate) struct CountExpander {
    /// Each word with its whitespace replaced by `_`, followed by a space.
    padded_words: Vec<String>,
    texts: StringArray,
}

impl CountExpander {
    pub(crate) fn new<'a>(vocabulary: impl Iterator<Item = &'a str>) -> Self {
        let padded_words =
            vocabulary.map(|word| word.replace(char::is_whitespace, "_") + " ").collect();
        Self { padded_words, texts: StringArray::default() }
    }

    /// Appends a document, given its `(word id, count)` pairs.
    pub(crate) fn push_document(
        &mut self,
        counts: impl Iterator<Item = (usize, u32)>,
    ) -> Result<(), ImportError> {
        let mut text = String::new();
        for (word_id, count) in counts {
            let word = &self.padded_words[word_id];
            let current_bytes = (self.texts.byte_count() + text.len()) as u64;
            if current_bytes + word.len() as u64 * u64::from(count) > MAX_TEXT_BYTES as u64 {
                return Err(ImportError::TextTooLarge);
            }
            text.extend(std::iter::repeat_n(word.as_str(), count as usize));
        }
        self.texts.push(text.trim_end());
        Ok(())
    }

    pub(crate) fn into_texts(self) -> StringArray {
        self.texts
    }
}
