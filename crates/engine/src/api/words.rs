//! Queries about the import, the effect of cleaning, and the vocabulary.

use corpus::CleaningRule;
use import_types::TableReport;
use serde::{Deserialize, Serialize};

use super::typed_array;

/// Summarizes what was imported, detected and removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetImportSummary;

/// The counts are those before cleaning. The strings are display text, and empty if inapplicable.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportSummary {
    pub file_count: u32,
    pub skipped_file_count: u32,
    pub document_count: u32,
    pub token_count: u32,
    pub vocabulary_size: u32,
    /// The number of distinct labels.
    pub label_count: u32,
    pub formats: String,
    pub metadata: String,
    pub boilerplate: String,
    pub encodings: String,
    pub splits: String,
    pub languages: String,
    /// Whether any file was split into passages.
    pub has_passage_split: bool,
    /// Whether the English stop words apply.
    pub has_english: bool,
    /// The first table, with the columns of the other tables appended.
    pub table: Option<TableReport>,
    /// The number of tokens that each [`CleaningRule`] removed, in declaration order.
    #[serde(with = "typed_array")]
    pub removed_token_counts: Vec<u32>,
    /// The resolved value of the option of the same name.
    pub min_count: u32,
    /// The resolved value of the option `remove_archaic_words`.
    pub removes_archaic_words: bool,
}

/// Lists a page of the skipped files followed by the emptied documents, from this offset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOmissions(pub u32);

impl ListOmissions {
    pub const PAGE_SIZE: u32 = 5;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OmissionPage {
    pub total_count: u32,
    pub offset: u32,
    pub names: Vec<String>,
    pub reasons: Vec<String>,
}

/// Reads the start of the document with this index, with its removed words marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetCleaningPreview(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CleaningPreview {
    pub document: u32,
    pub name: String,
    /// Alternating kept and removed segments of the text. The first and last are kept ones.
    pub segments: Vec<String>,
    /// The reason for each removed segment.
    pub reasons: Vec<String>,
}

/// Lists a page of the vocabulary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListWords {
    /// If not empty, lists the words that contain it, whether modeled or removed.
    pub search: String,
    /// Whether to list the removed words instead of the modeled ones.
    pub removed: bool,
    pub order: WordOrder,
    pub reversed: bool,
    pub offset: u32,
}

impl ListWords {
    pub const PAGE_SIZE: u32 = 15;
}

/// The sort key. Words are in ascending order, and counts in descending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordOrder {
    Word,
    #[default]
    Count,
    Documents,
    Topic(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordPage {
    pub total_count: u32,
    pub offset: u32,
    pub entries: Vec<VocabularyEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VocabularyEntry {
    pub word: String,
    pub count: u32,
    pub document_count: u32,
    /// Empty if the word is modeled.
    pub removal_reason: String,
    /// Alternating topic and count, for each topic that has the word, by descending count.
    #[serde(with = "typed_array")]
    pub topic_counts: Vec<u32>,
}

/// The reason that is displayed for a word that `rule` removed.
pub fn describe_rule(rule: CleaningRule) -> &'static str {
    match rule {
        CleaningRule::CustomStopWord => "your stop word",
        CleaningRule::StopWord => "stop word",
        CleaningRule::Address => "address",
        CleaningRule::Number => "number",
        CleaningRule::Short => "too short",
        CleaningRule::Rare => "too rare",
        CleaningRule::Frequent => "too frequent",
    }
}
