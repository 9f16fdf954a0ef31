//! A borrowed view of documents as word ids.

use crate::string_array::StringArray;

/// Documents as sequences of word ids, with the vocabulary that the ids index.
#[derive(Clone, Copy, Debug)]
pub struct EncodedDocuments<'a> {
    /// The word for each id.
    pub vocabulary: &'a StringArray,
    /// The offset of each document in `word_ids`, followed by the end of the last document.
    pub document_offsets: &'a [u32],
    /// The word id of each token, in text order.
    pub word_ids: &'a [u32],
}

impl<'a> EncodedDocuments<'a> {
    /// The word ids of each document, including empty documents.
    pub fn iter(&self) -> impl Iterator<Item = &'a [u32]> + use<'a> {
        let word_ids = self.word_ids;
        let bounds = self.document_offsets.array_windows();
        bounds.map(move |&[start, end]| &word_ids[start as usize..end as usize])
    }

    /// Returns two vectors indexed by word id: the number of occurrences of the word, and the
    /// number of documents that contain it.
    pub fn count_frequencies(&self) -> (Vec<u32>, Vec<u32>) {
        let mut word_counts = vec![0; self.vocabulary.len()];
        let mut document_frequencies = vec![0; self.vocabulary.len()];
        let mut last_documents = vec![u32::MAX; self.vocabulary.len()];
        for (word_ids, document) in self.iter().zip(0..) {
            for word_id in word_ids.iter().map(|&word_id| word_id as usize) {
                word_counts[word_id] += 1;
                document_frequencies[word_id] += u32::from(last_documents[word_id] != document);
                last_documents[word_id] = document;
            }
        }
        (word_counts, document_frequencies)
    }
}
