//! User overrides of the importer's auto-detection.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// How prose is split into documents. The string form is the value of the `split` URL parameter.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum SplitMode {
    /// Detected from the structure of the text.
    #[default]
    Auto,
    /// One document per non-blank line.
    Lines,
    /// One document per sentence.
    Sentences,
    /// One document per paragraph, with hard-wrapped lines joined.
    Paragraphs,
    /// Passages of about [`ImportOptions::passage_word_count`] words.
    Passages,
    /// One document per file.
    Files,
}

/// Whether a text file is prose or a table. The string form is the value of the `layout` URL
/// parameter.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum TextLayout {
    /// Detected from the content of each file.
    #[default]
    Auto,
    /// Unstructured text.
    Prose,
    /// One document per row.
    Table,
}

/// The parameters of an import. The default auto-detects everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportOptions {
    /// How prose is split into documents.
    pub split: SplitMode,
    /// The target length of a passage, in words.
    pub passage_word_count: u32,
    /// The encoding of text files, as a WHATWG label such as `windows-1252`.
    pub encoding: Option<String>,
    /// The language, as an ISO 639-1 code.
    pub language: Option<String>,
    /// Whether text files are prose or tables.
    pub layout: TextLayout,
    /// The field separator of delimited text.
    pub separator: Option<char>,
    /// Whether tables have a header row.
    pub has_header: Option<bool>,
    /// The names of the columns that hold the text. If empty, one column is detected.
    pub text_columns: Vec<String>,
    /// Keep mail headers, the Project Gutenberg license, and page headers and footers.
    pub keep_boilerplate: bool,
}

impl Default for ImportOptions {
    fn default() -> Self {
        Self {
            split: SplitMode::Auto,
            passage_word_count: 200,
            encoding: None,
            language: None,
            layout: TextLayout::Auto,
            separator: None,
            has_header: None,
            text_columns: Vec::new(),
            keep_boilerplate: false,
        }
    }
}
