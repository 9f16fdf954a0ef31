//! Synthetic corpora, and the distance of a model from the parameters that generated them.

use serde::{Deserialize, Serialize};

use super::passage::Mixture;
use super::trace::Trace;
use super::typed_array;

/// The side length of the grid of words in the bars corpus.
pub const BARS_GRID_SIZE: usize = 5;

/// The parameters of a synthetic corpus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SyntheticCorpusConfig {
    /// If set, the topics are the rows and columns of a grid, and `topic_count`, `beta` and
    /// `vocabulary_size` are ignored.
    pub is_bars: bool,
    pub topic_count: u32,
    pub alpha: f64,
    pub beta: f64,
    pub vocabulary_size: u32,
    pub document_count: u32,
    pub document_length: u32,
    pub seed: u64,
}

impl SyntheticCorpusConfig {
    /// The bars corpus of Griffiths and Steyvers.
    pub const BARS: Self = Self {
        is_bars: true,
        topic_count: 2 * BARS_GRID_SIZE as u32,
        alpha: 1.0,
        beta: 1.0,
        vocabulary_size: (BARS_GRID_SIZE * BARS_GRID_SIZE) as u32,
        document_count: 500,
        document_length: 100,
        seed: 1,
    };
}

/// Compares the model's topics and mixtures with the true ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetRecovery {
    /// The first document whose mixtures are returned.
    pub first_document: u32,
}

impl GetRecovery {
    pub const MAX_DOCUMENTS: u32 = 4;
}

/// Distances are total variation: 0 for equal distributions, and 1 for disjoint ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecoveryReport {
    /// One for each true topic.
    pub pairs: Vec<TopicMatch>,
    /// The true and estimated mixtures of some documents, both by the model's topic indices.
    pub mixtures: Vec<(Mixture, Mixture)>,
    /// The mean over the true topics.
    pub topic_distance: Trace,
    /// The mean over the documents.
    pub mixture_distance: Trace,
}

impl RecoveryReport {
    /// A topic counts as recovered if its distance from the true one is below this.
    pub const THRESHOLD: f64 = 0.2;

    pub fn count_recovered_topics(&self) -> usize {
        self.pairs.iter().filter(|pair| pair.distance < Self::THRESHOLD).count()
    }
}

/// A true topic and its match in the model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicMatch {
    /// `None` if the model has fewer topics than the ground truth.
    pub topic: Option<u32>,
    pub distance: f64,
    /// For the bars corpus, every word in row-major order. Otherwise the true topic's top words.
    pub words: Vec<String>,
    #[serde(with = "typed_array")]
    pub true_probabilities: Vec<f64>,
    #[serde(with = "typed_array")]
    pub estimated_probabilities: Vec<f64>,
}
