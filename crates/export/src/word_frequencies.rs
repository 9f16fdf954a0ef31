//! Word frequencies, which define the word order of the exported tables.

use std::cmp::Reverse;

use corpus::EncodedDocuments;

pub(crate) struct WordFrequencies {
    /// The number of occurrences of each word id.
    pub word_counts: Vec<u32>,
    /// The number of documents that contain each word id.
    pub document_frequencies: Vec<u32>,
    /// The ids of the words that occur, by descending count and then ascending id.
    pub ranked_word_ids: Vec<u32>,
}

impl WordFrequencies {
    pub(crate) fn new(documents: &EncodedDocuments) -> Self {
        let (word_counts, document_frequencies) = documents.count_frequencies();
        let mut ranked_word_ids: Vec<u32> = (0..word_counts.len() as u32)
            .filter(|&word_id| word_counts[word_id as usize] > 0)
            .collect();
        ranked_word_ids.sort_by_key(|&word_id| Reverse(word_counts[word_id as usize]));
        Self { word_counts, document_frequencies, ranked_word_ids }
    }
}
