//! Queries about results: a topic's words and neighbors, documents, and prevalence by metadata.

use serde::{Deserialize, Serialize};

use super::passage::{Mixture, Passage};
use super::typed_array;

/// Ranks the words of `topic` by relevance, for `lambda` from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankWords {
    pub topic: u32,
    pub lambda: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedWords {
    pub words: Vec<String>,
    /// Each word's token count in the topic.
    #[serde(with = "typed_array")]
    pub topic_counts: Vec<u32>,
    /// Each word's token count in the corpus.
    #[serde(with = "typed_array")]
    pub corpus_counts: Vec<u32>,
}

/// Computes the layout of all topics, and the neighbors and quality of the topic with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetTopicMap(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicMap {
    /// Each topic's x and y, from 0 to 1.
    #[serde(with = "typed_array")]
    pub coordinates: Vec<f64>,
    /// The most similar topics and their similarities, in descending order.
    pub related: Mixture,
    pub coherence: Option<f64>,
    pub exclusivity: Option<f64>,
}

/// The documents with the same value in a metadata column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DocumentGroup {
    pub column: String,
    /// The index among the groups of `column`.
    pub index: u32,
}

/// Lists a page of the matching documents, each with its best-matching passage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindDocuments {
    /// Each term must be a prefix of a word of the text, or occur in the name or metadata.
    pub query: String,
    /// Sorts the documents by descending θ of this topic.
    pub topic: Option<u32>,
    /// Ignored if the collection has no such group.
    pub group: Option<DocumentGroup>,
    pub offset: u32,
}

impl FindDocuments {
    pub const PAGE_SIZE: u32 = 10;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentPage {
    pub total_count: u32,
    /// The column and value of the group filter, as display text.
    pub group: Option<String>,
    pub excerpts: Vec<Excerpt>,
}

/// Reads the page of `document` that contains the token at `position`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadDocument {
    pub document: u32,
    pub position: u32,
    /// The tokens that match it are flagged.
    pub query: String,
}

impl ReadDocument {
    pub const PAGE_TOKEN_COUNT: u32 = 600;
}

/// A passage of a document, with the document's metadata and mixture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub document: u32,
    /// The number of documents in the collection.
    pub document_count: u32,
    pub name: String,
    /// The document's metadata, as display text.
    pub metadata: String,
    /// θ. Empty if none of the document's tokens is modeled.
    pub mixture: Mixture,
    /// θ of the requested topic.
    pub topic_fraction: Option<f64>,
    pub passage: Passage,
    /// The position of the passage's first token.
    pub first_position: u32,
    /// The document's token count before cleaning.
    pub token_count: u32,
}

/// Computes, for a range of topics, their fractions of the tokens in each group of a column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetPrevalence {
    /// If no eligible column has this name, the first eligible column is used.
    pub column: String,
    /// If set, only date columns are eligible, and `MAX_GROUPS` doesn't apply.
    pub over_time: bool,
    pub first_topic: u32,
    pub first_group: u32,
}

impl GetPrevalence {
    pub const MAX_TOPICS: u32 = 20;
    pub const MAX_GROUPS: u32 = 20;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prevalence {
    /// The eligible columns. If there are none, the other fields are empty.
    pub columns: Vec<String>,
    pub column: String,
    pub groups: Vec<String>,
    /// The total number of groups of `column`.
    pub group_count: u32,
    /// The number of documents in each group.
    #[serde(with = "typed_array")]
    pub document_counts: Vec<u32>,
    /// For dates, the start of each period, in years.
    #[serde(with = "typed_array")]
    pub times: Vec<f64>,
    /// A row of groups for each topic. NaN where a group has no modeled token.
    #[serde(with = "typed_array")]
    pub fractions: Vec<f64>,
}
