//! The settings and results that are specific to one kind of model.

pub use lda::ModelKind;
use serde::{Deserialize, Serialize};

/// A kind of model with its own settings. The fields of other kinds have their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelVariant {
    pub kind: ModelKind,
    /// The seed words of the first topics, as typed. A topic with an empty list is unseeded.
    pub seed_words: Vec<Vec<String>>,
    /// The names of the first topics.
    pub seed_names: Vec<String>,
    /// The pseudocount of each seed word. `None` derives it from the corpus size.
    pub seed_strength: Option<u32>,
    /// The metadata column with the labels. `None` detects it.
    pub label_column: Option<String>,
    /// The characters that separate a document's labels. `None` detects them.
    pub label_separators: Option<String>,
    /// The number of topics that every document may use in addition to its labels.
    pub background_topic_count: u32,
}

/// The result of resolving seed words or labels against a corpus.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SupervisionSummary {
    pub seed_strength: u32,
    /// The first seed words that are not in the vocabulary, each with the reason.
    pub missing_seed_words: Vec<String>,
    pub missing_seed_word_count: u32,
    pub label_column: String,
    /// The names of all metadata columns. Empty if there are too many to list.
    pub available_columns: Vec<String>,
    pub label_count: u32,
    pub unlabeled_document_count: u32,
}

/// Changes the seed words or the names of their topics. The chain continues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UpdateSeedWords(pub ModelVariant);

/// Predicts the labels of the held-out documents from their words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetLabelAccuracy;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelAccuracy {
    /// The number of held-out documents with a label.
    pub tested_count: u32,
    /// The number of those whose highest-scoring label is one of their true labels.
    pub correct_count: u32,
}
