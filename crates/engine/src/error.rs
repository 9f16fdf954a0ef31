//! The reasons for which the engine rejects an operation.

use checkpoint::CheckpointError;
use serde::{Deserialize, Serialize};

/// The reason for which the engine rejects an operation. A rejected operation changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum EngineError {
    /// The operation needs a run, and none has been started or resumed.
    #[error("No model has been started.")]
    NoRun,
    #[error("Topic index {topic} is out of range for {topic_count} topics.")]
    TopicOutOfRange { topic: u32, topic_count: usize },
    #[error("Document index {document} is out of range for {document_count} documents.")]
    DocumentOutOfRange { document: u32, document_count: usize },

    /// The documents have no tokens before cleaning.
    #[error("The input contains no words. Choose files that contain text.")]
    NoTokens,
    #[error(
        "Cleaning removed every word: each was a stop word, a number, or too short, rare or \
         frequent. Use more text, or loosen or turn off cleaning in the settings."
    )]
    NoTokensAfterCleaning,
    /// The split leaves no training token, or no test document with two known tokens.
    #[error(
        "A held-out fraction of {fraction} leaves no training text, or no test document with two \
         words from the training vocabulary. Use more documents, or change the fraction."
    )]
    InsufficientHoldoutText { fraction: f64 },
    /// An example's JSON is not a list of at least two columns of equal length.
    #[error("The example corpus is not a JSON list of columns of equal length.")]
    InvalidExample,

    #[error(
        "There are seed words for topic {seeded_topic_count}, but K is {topic_count}. Increase K, or \
         remove them."
    )]
    TooManySeededTopics { seeded_topic_count: usize, topic_count: usize },
    /// No metadata column can provide labels.
    #[error(
        "Labeled LDA requires labels, but the documents have none. Open a table with a label column \
         or one folder per label, or choose another model in the settings."
    )]
    NoLabels,
    #[error(
        "There is no column “{column}” for labels. The columns are: {}.",
        format_column_list(available_columns)
    )]
    UnknownLabelColumn { column: String, available_columns: Vec<String> },
    #[error("The column “{column}” is empty. Choose another.")]
    EmptyLabelColumn { column: String },
    #[error("The column “{column}” has more than {max_label_count} labels. Choose another.")]
    TooManyLabels { column: String, max_label_count: usize },
    #[error(
        "The number of labels ({label_count} in the column “{column}”) plus background topics \
         ({background_topic_count}) must be from 2 to {max_topic_count}."
    )]
    LabeledTopicCountOutOfRange {
        column: String,
        label_count: usize,
        background_topic_count: usize,
        max_topic_count: usize,
    },

    /// The operation needs the capability `uses_labels`.
    #[error("The model has no labels.")]
    UnlabeledModel,
    /// The operation needs the capability `has_token_assignments`.
    #[error("The model doesn't assign a topic to each token.")]
    NoTokenAssignments,
    /// The documents are not a synthetic corpus.
    #[error("Only a synthetic corpus has a ground truth.")]
    NoGroundTruth,
    #[error("There is no chain to compare.")]
    NoChainsToCompare,
    /// A trial's topic profiles are from another vocabulary than the run's.
    #[error("A chain has word id {word_id}, out of range for vocabulary size {vocabulary_size}.")]
    VocabularyMismatch { word_id: u32, vocabulary_size: usize },
    #[error("The Dirichlet parameters {alpha:?} must be positive and finite.")]
    InvalidDirichletParameters { alpha: [f64; 3] },
    /// The output failed. `detail` is the message of the I/O error.
    #[error("The file could not be written: {detail}")]
    WriteFailed { detail: String },

    #[error(transparent)]
    Tokenize(#[from] corpus::TokenizeError),
    #[error(transparent)]
    Model(#[from] lda::Error),
    #[error(transparent)]
    Checkpoint(#[from] CheckpointError),
}

impl From<std::io::Error> for EngineError {
    fn from(error: std::io::Error) -> Self {
        Self::WriteFailed { detail: error.to_string() }
    }
}

fn format_column_list(columns: &[String]) -> String {
    if columns.is_empty() { "none".to_owned() } else { columns.join(", ") }
}
