//! The output of the format readers.

use corpus::{Column, StringArray};
use import_types::TableReport;

use crate::counts::SparseCounts;

/// The parsed content of one file.
#[derive(Debug)]
pub(crate) enum Content {
    Prose(Prose),
    Records(Records),
    /// Word counts that are not yet matched with a vocabulary file.
    Counts(SparseCounts),
}

/// Text that is not yet split into documents.
#[derive(Debug, Default)]
pub(crate) struct Prose {
    pub text: String,
    pub structure: TextStructure,
    /// `(column name, value)` pairs for all its documents, such as the sender of a message.
    pub metadata: Vec<(&'static str, String)>,
}

/// What the file format implies about line breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum TextStructure {
    /// Lines may be documents, verse or hard-wrapped prose.
    #[default]
    Unknown,
    /// One continuous text, with blank lines between paragraphs.
    Paragraphs,
    /// One continuous text, hard-wrapped.
    HardWrapped,
}

/// Documents that the format already delimits, such as table rows.
#[derive(Debug, Default)]
pub(crate) struct Records {
    pub texts: StringArray,
    /// The document names, if a column provides them.
    pub names: Option<StringArray>,
    pub columns: Vec<Column>,
    /// Whether the texts were expanded from word counts.
    pub is_pretokenized: bool,
    pub table_report: Option<TableReport>,
}

impl Content {
    /// Returns the approximate size of the resulting documents; for counts, a lower bound.
    pub(crate) fn estimate_byte_count(&self) -> usize {
        match self {
            Self::Prose(prose) => prose.text.len(),
            Self::Records(records) => {
                let column_sizes = records.columns.iter().map(|column| column.values.byte_count());
                records.texts.byte_count() + column_sizes.sum::<usize>()
            }
            Self::Counts(counts) => 2 * counts.entries.len(),
        }
    }

    /// All text, concatenated.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Prose(prose) => &prose.text,
            Self::Records(records) => records.texts.as_concatenated(),
            Self::Counts(_) => "",
        }
    }
}
