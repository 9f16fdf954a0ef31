//! Sums of a model's counts over several sweeps, for posterior mean estimates.

use crate::corpus::Corpus;
use crate::error::Error;
use crate::limits::{MAX_AVERAGES_BYTES, MEGABYTE};
use crate::model::TopicModel;

/// The sums of n_dk, n_kw and n_k over several samples with the same K.
#[derive(Clone, Debug, PartialEq)]
pub struct Averages {
    sample_count: u32,
    /// A row of K sums per document.
    document_sums: Vec<f64>,
    /// A row of K sums per word.
    word_sums: Vec<f64>,
    topic_sums: Vec<f64>,
}

impl Averages {
    /// Returns the bytes that the sums need.
    ///
    /// # Errors
    ///
    /// Fails if they exceed 800 MB.
    pub fn estimate_memory(corpus: &Corpus, topic_count: usize) -> Result<u64, Error> {
        let row_count = (corpus.document_count() + corpus.vocabulary_size()) as u64;
        let bytes = size_of::<f64>() as u64 * row_count * topic_count as u64;
        if bytes > MAX_AVERAGES_BYTES {
            return Err(Error::AveragesTooLarge { topic_count, megabytes: bytes / MEGABYTE });
        }
        Ok(bytes)
    }

    /// Creates averages with no samples.
    ///
    /// # Errors
    ///
    /// The same as [`Self::estimate_memory`].
    pub fn new(corpus: &Corpus, topic_count: usize) -> Result<Self, Error> {
        Self::estimate_memory(corpus, topic_count)?;
        Ok(Self::with_zero_sums(corpus, topic_count))
    }

    fn with_zero_sums(corpus: &Corpus, topic_count: usize) -> Self {
        Self {
            sample_count: 0,
            document_sums: vec![0.0; corpus.document_count() * topic_count],
            word_sums: vec![0.0; corpus.vocabulary_size() * topic_count],
            topic_sums: vec![0.0; topic_count],
        }
    }

    /// The inverse of [`sums`](Self::sums). Returns `None` unless `sums` has the dimensions of the
    /// counts of `model`.
    pub fn from_sums(
        model: &dyn TopicModel,
        sample_count: u32,
        sums: Vec<Vec<f64>>,
    ) -> Option<Self> {
        let [document_sums, word_sums, topic_sums] = sums.try_into().ok()?;
        let averages = Self { sample_count, document_sums, word_sums, topic_sums };
        let row_counts = [model.corpus().document_count(), model.corpus().vocabulary_size(), 1];
        let expected_lengths = row_counts.map(|row_count| row_count * model.topic_count());
        (averages.sums().map(<[f64]>::len) == expected_lengths).then_some(averages)
    }

    /// Adds the current counts of `model`. If its K has changed, earlier samples are discarded.
    pub fn add_sample(&mut self, model: &dyn TopicModel) {
        let topic_count = model.topic_count();
        if topic_count != self.topic_count() {
            *self = Self::with_zero_sums(model.corpus(), topic_count);
        }
        for (document, sums) in self.document_sums.chunks_mut(topic_count).enumerate() {
            model.add_document_counts(document, sums);
        }
        for (sums, word) in self.word_sums.chunks_mut(topic_count).zip(0..) {
            model.add_word_counts(word, sums);
        }
        for (sum, size) in self.topic_sums.iter_mut().zip(model.topic_sizes()) {
            *sum += size;
        }
        self.sample_count += 1;
    }

    /// The number of samples in the sums.
    pub fn sample_count(&self) -> u32 {
        self.sample_count
    }

    /// The sums of n_dk, n_kw and n_k. Each document or word has a row of K.
    pub fn sums(&self) -> [&[f64]; 3] {
        [&self.document_sums, &self.word_sums, &self.topic_sums]
    }

    pub(crate) fn topic_count(&self) -> usize {
        self.topic_sums.len()
    }

    pub(crate) fn compute_topic_means(&self) -> Vec<f64> {
        self.compute_row_means(&self.topic_sums, 0)
    }

    pub(crate) fn compute_document_means(&self, document: usize) -> Vec<f64> {
        self.compute_row_means(&self.document_sums, document)
    }

    pub(crate) fn compute_word_means(&self, word: u32) -> Vec<f64> {
        self.compute_row_means(&self.word_sums, word as usize)
    }

    /// Calls `visit(word, topic, mean)` for each nonzero mean of n_kw.
    pub(crate) fn visit_word_means(&self, mut visit: impl FnMut(u32, usize, f64)) {
        for (sums, word) in self.word_sums.chunks(self.topic_count()).zip(0..) {
            for (topic, sum) in sums.iter().enumerate().filter(|(_, sum)| **sum > 0.0) {
                visit(word, topic, sum / f64::from(self.sample_count));
            }
        }
    }

    fn compute_row_means(&self, table: &[f64], row: usize) -> Vec<f64> {
        let sums = &table[row * self.topic_count()..][..self.topic_count()];
        sums.iter().map(|sum| sum / f64::from(self.sample_count)).collect()
    }
}
