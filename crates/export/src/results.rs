//! The view of a trained model that the writers take.

use std::io;

use corpus::{Collection, EncodedDocuments};

/// The maximum number of φ values held in memory while transposing.
const MAX_BLOCK_CELLS: usize = 1 << 23;

/// The top words of a topic as `(word id, weight)`, by descending weight.
pub type RankedWords = Vec<(u32, f64)>;

/// The estimates of a trained model, with its corpus.
pub struct ModelResults<'a> {
    /// The names and metadata of the documents.
    pub collection: &'a Collection,
    /// The training tokens. Document indices are those of `collection`.
    pub documents: EncodedDocuments<'a>,
    /// The Dirichlet parameter α of each topic.
    pub alpha: &'a [f64],
    /// The name of each topic; empty if it has none.
    pub topic_names: &'a [String],
    /// Maps a document index to its topic proportions θ.
    pub theta: &'a dyn Fn(usize) -> Vec<f64>,
    /// Maps a word id to its probability φ in each topic.
    pub phi: &'a dyn Fn(u32) -> Vec<f64>,
}

impl<'a> ModelResults<'a> {
    pub(crate) fn topic_count(&self) -> usize {
        self.alpha.len()
    }

    pub(crate) fn word(&self, word_id: u32) -> &'a str {
        self.documents.vocabulary.get(word_id as usize)
    }

    /// Calls `visit(topic, probabilities)` for each topic, with the φ values of `word_ids`. `phi`
    /// yields one word at a time, so the matrix is transposed in blocks of topics to bound memory.
    pub(crate) fn visit_topic_rows(
        &self,
        word_ids: &[u32],
        mut visit: impl FnMut(usize, &[f32]) -> io::Result<()>,
    ) -> io::Result<()> {
        let block_size = (MAX_BLOCK_CELLS / word_ids.len().max(1)).max(1);
        for first_topic in (0..self.topic_count()).step_by(block_size) {
            let row_count = block_size.min(self.topic_count() - first_topic);
            let mut rows = vec![Vec::with_capacity(word_ids.len()); row_count];
            for &word_id in word_ids {
                let probabilities = (self.phi)(word_id);
                for (row, &probability) in rows.iter_mut().zip(&probabilities[first_topic..]) {
                    row.push(probability as f32);
                }
            }
            for (row, topic) in rows.iter().zip(first_topic..) {
                visit(topic, row)?;
            }
        }
        Ok(())
    }
}
