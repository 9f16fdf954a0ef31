//! The import report in the `DOCS` section.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportReport {
    pub options: ImportOptions,
    pub formats: Vec<FileCount>,
    pub encodings: Vec<FileCount>,
    pub boilerplate: Vec<FileCount>,
    pub splits: Vec<(SplitMode, u32)>,
    pub languages: Vec<String>,
    pub tables: Vec<TableReport>,
    pub skipped: Vec<SkippedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ImportOptions {
    pub split: SplitMode,
    #[serde(rename = "passage_words")]
    pub passage_word_count: u32,
    pub encoding: Option<String>,
    pub language: Option<String>,
    pub layout: TextLayout,
    pub separator: Option<char>,
    #[serde(rename = "header")]
    pub has_header: Option<bool>,
    pub text_columns: Vec<String>,
    pub keep_boilerplate: bool,
}

impl Default for ImportOptions {
    /// The values of absent fields.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SplitMode {
    Auto,
    Files,
    Lines,
    Paragraphs,
    Sentences,
    Passages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextLayout {
    Auto,
    Prose,
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileCount {
    pub name: String,
    #[serde(rename = "files")]
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableReport {
    #[serde(rename = "file")]
    pub path: String,
    pub separator: Option<char>,
    #[serde(rename = "header")]
    pub has_header: bool,
    pub columns: Vec<String>,
    pub text_columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkippedFile {
    #[serde(rename = "file")]
    pub path: String,
    pub reason: String,
}
