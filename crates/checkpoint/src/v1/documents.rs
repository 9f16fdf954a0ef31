//! The first part of a file, which is constant during a run: `DOCS`, `LENS` and `TEXT`.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::report::ImportReport;
use crate::container::{self, Sections};
use crate::error::CheckpointError;

/// The documents, as string lists of equal length: the names, the texts, then each column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Documents<'a> {
    pub header: DocumentsHeader,
    /// The length in bytes of every string of every list.
    pub string_lengths: Vec<u32>,
    /// The concatenated strings of each list.
    pub string_lists: Vec<&'a str>,
}

/// The `DOCS` section.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DocumentsHeader {
    #[serde(rename = "columns")]
    pub column_names: Vec<String>,
    pub language: Language,
    #[serde(rename = "word_lists")]
    pub is_pretokenized: bool,
    pub report: ImportReport,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    pub code: String,
    pub stop_words: String,
}

impl<'a> Documents<'a> {
    /// Decodes the sections of this part.
    ///
    /// # Errors
    ///
    /// Fails if a section is missing or invalid.
    pub fn from_sections(sections: &Sections<'a>) -> Result<Self, CheckpointError> {
        let string_lists = sections.find_payloads(b"TEXT").map(str::from_utf8);
        Ok(Self {
            header: sections.read_json(b"DOCS")?,
            string_lengths: sections.read_numbers(b"LENS")?,
            string_lists: string_lists
                .collect::<Result<_, _>>()
                .map_err(|_| CheckpointError::Corrupted)?,
        })
    }

    /// Writes the file's signature and version, and the sections of this part.
    ///
    /// # Errors
    ///
    /// Fails if `output` does, or if a section exceeds 4 GB.
    pub fn write_sections(&self, output: &mut dyn Write) -> io::Result<()> {
        container::write_header(output)?;
        container::write_json(output, b"DOCS", &self.header)?;
        container::write_numbers(output, b"LENS", &self.string_lengths)?;
        for strings in &self.string_lists {
            container::write_section(output, b"TEXT", strings.as_bytes())?;
        }
        Ok(())
    }
}
