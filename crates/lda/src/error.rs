//! The errors of this crate.

use serde::{Deserialize, Serialize};

use crate::limits::{
    MAX_AVERAGES_BYTES, MAX_CHAIN_BYTES, MAX_TOKENS, MAX_VOCABULARY_SIZE, MEGABYTE,
    TOPIC_COUNT_RANGE,
};
use crate::topic::Topic;

/// An invalid corpus, prior or model state, or an exceeded memory limit. Indices are zero-based.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// Every document is empty.
    #[error("The corpus has no words to model.")]
    NoTokens,
    /// N exceeds [`Corpus::MAX_TOKENS`](crate::Corpus::MAX_TOKENS).
    #[error("The corpus has {token_count} tokens; the limit is {MAX_TOKENS}.")]
    TooManyTokens { token_count: usize },
    /// V exceeds [`Corpus::MAX_VOCABULARY_SIZE`](crate::Corpus::MAX_VOCABULARY_SIZE).
    #[error("The vocabulary has {vocabulary_size} words; the limit is {MAX_VOCABULARY_SIZE}.")]
    VocabularyTooLarge { vocabulary_size: usize },
    /// A token's word id is not below V.
    #[error("Word id {word_id} is out of range for vocabulary size {vocabulary_size}.")]
    WordOutOfRange { word_id: u32, vocabulary_size: usize },
    /// The document offsets do not partition the tokens.
    #[error("Document offsets must be sorted, start at 0 and end at {token_count}.")]
    InvalidDocumentOffsets { token_count: usize },
    /// K is outside [`Prior::TOPIC_COUNT_RANGE`](crate::Prior::TOPIC_COUNT_RANGE).
    #[error(
        "K must be from {min} to {max}, not {topic_count}.",
        min = TOPIC_COUNT_RANGE.start(),
        max = TOPIC_COUNT_RANGE.end()
    )]
    TopicCountOutOfRange { topic_count: usize },
    /// An α_k is outside [`Prior::PARAMETER_RANGE`](crate::Prior::PARAMETER_RANGE).
    #[error("Alpha must be from 0.000001 to 10,000, not {alpha:?}.")]
    AlphaOutOfRange { alpha: f64 },
    /// β is outside [`Prior::PARAMETER_RANGE`](crate::Prior::PARAMETER_RANGE).
    #[error("Beta must be from 0.000001 to 10,000, not {beta:?}.")]
    BetaOutOfRange { beta: f64 },
    /// The seed strength is 0 or exceeds [`Seeds::MAX_STRENGTH`](crate::Seeds::MAX_STRENGTH).
    #[error("The strength of the seed words must be from 1 to 1,000,000, not {strength}.")]
    SeedStrengthOutOfRange { strength: u32 },
    /// A seed word's topic is not below K.
    #[error("Seed topic index {topic} is out of range for K = {topic_count}.")]
    SeedTopicOutOfRange { topic: Topic, topic_count: usize },
    /// A seed word's id is not below V.
    #[error("Seed word id {word_id} is out of range for vocabulary size {vocabulary_size}.")]
    SeedWordOutOfRange { word_id: u32, vocabulary_size: usize },
    /// A document's label is not below the label count.
    #[error("Label index {label} is out of range for {label_count} labels.")]
    LabelOutOfRange { label: Topic, label_count: usize },
    /// There are more labels than topics.
    #[error("The label count {label_count} exceeds K = {topic_count}.")]
    TooManyLabels { label_count: usize, topic_count: usize },
    /// The number of label lists is not D.
    #[error("There are {list_count} label lists for {document_count} documents.")]
    LabelListCountMismatch { list_count: usize, document_count: usize },
    /// A token is assigned to a label that its document does not have.
    #[error("The labels of document index {document} do not allow topic index {topic}.")]
    TopicNotAllowed { document: usize, topic: Topic },
    /// A replacement α does not have K elements.
    #[error("There are {alpha_count} values of alpha for K = {topic_count}.")]
    AlphaCountMismatch { alpha_count: usize, topic_count: usize },
    /// A replacement prior has different seed words or labels.
    #[error("The seed words and labels of a running chain cannot change.")]
    SupervisionChanged,
    /// The number of assignments is not N.
    #[error("There are {assignment_count} topic assignments for {token_count} tokens.")]
    AssignmentCountMismatch { assignment_count: usize, token_count: usize },
    /// A token's topic is not below K.
    #[error("Assigned topic index {topic} is out of range for K = {topic_count}.")]
    TopicOutOfRange { topic: Topic, topic_count: usize },
    /// The chain would exceed its memory limit.
    #[error(
        "{topic_count} topics on this corpus need {megabytes} MB, and the limit is {max} MB. \
         Choose a smaller K, or remove more rare words.",
        max = MAX_CHAIN_BYTES / MEGABYTE
    )]
    ChainTooLarge { topic_count: usize, megabytes: u64 },
    /// The averages would exceed their memory limit.
    #[error(
        "Averaging {topic_count} topics on this corpus needs {megabytes} MB, and the limit is \
         {max} MB. Choose a smaller K, or turn averaging off.",
        max = MAX_AVERAGES_BYTES / MEGABYTE
    )]
    AveragesTooLarge { topic_count: usize, megabytes: u64 },
}
