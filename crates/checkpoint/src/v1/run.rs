//! The second part of a file: every section from `PAGE` to `END `.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::metadata::Metadata;
use super::settings::RunConfig;
use super::state::{ChainState, CloudAverages, History, UserEdits};
use crate::container::{self, Sections};
use crate::error::CheckpointError;

/// A run at the end of a sweep. A run that is being written borrows its large arrays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run<'a> {
    pub metadata: Metadata,
    pub config: RunConfig,
    pub chain: ChainState,
    pub tokens: Tokens<'a>,
    pub edits: UserEdits,
    pub history: History,
    pub clouds: CloudAverages,
    /// The `SUMS` sections: the sums of n_dk, n_kw and n_k. Empty unless the run averages them.
    pub count_sums: Vec<Cow<'a, [f64]>>,
}

/// The `VOCA`, `STAR`, `WORD` and `TOPI` sections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tokens<'a> {
    pub vocabulary: Vec<Cow<'a, str>>,
    pub document_offsets: Cow<'a, [u32]>,
    pub word_ids: Cow<'a, [u32]>,
    pub topics: Vec<u16>,
}

impl Run<'_> {
    /// Decodes the sections of this part.
    ///
    /// # Errors
    ///
    /// Fails if a section is missing or invalid.
    pub fn from_sections(sections: &Sections) -> Result<Self, CheckpointError> {
        let count_sums = sections.find_payloads(b"SUMS").map(container::decode_numbers);
        Ok(Self {
            metadata: sections.read_json(b"PAGE")?,
            config: sections.read_json(b"SETS")?,
            chain: sections.read_json(b"STAT")?,
            tokens: Tokens::from_sections(sections)?,
            edits: sections.read_json(b"NOTE")?,
            history: sections.read_json(b"HIST")?,
            clouds: sections.read_json(b"CLOU")?,
            count_sums: count_sums.map(|sums| sums.map(Cow::Owned)).collect::<Result<_, _>>()?,
        })
    }

    /// Writes the sections of this part, which terminate the file.
    ///
    /// # Errors
    ///
    /// Fails if `output` does, or if a section exceeds 4 GB.
    pub fn write_sections(&self, output: &mut dyn Write) -> io::Result<()> {
        container::write_json(output, b"PAGE", &self.metadata)?;
        container::write_json(output, b"SETS", &self.config)?;
        container::write_json(output, b"STAT", &self.chain)?;
        self.tokens.write_sections(output)?;
        container::write_json(output, b"NOTE", &self.edits)?;
        container::write_json(output, b"HIST", &self.history)?;
        container::write_json(output, b"CLOU", &self.clouds)?;
        for sums in &self.count_sums {
            container::write_numbers(output, b"SUMS", sums)?;
        }
        container::write_end(output)
    }
}

impl Tokens<'_> {
    fn from_sections(sections: &Sections) -> Result<Self, CheckpointError> {
        let tokens = Self {
            vocabulary: sections.read_json(b"VOCA")?,
            document_offsets: Cow::Owned(sections.read_numbers(b"STAR")?),
            word_ids: Cow::Owned(sections.read_numbers(b"WORD")?),
            topics: sections.read_numbers(b"TOPI")?,
        };
        tokens.is_valid().then_some(tokens).ok_or(CheckpointError::Corrupted)
    }

    fn is_valid(&self) -> bool {
        self.document_offsets.is_sorted()
            && self.document_offsets.last() == Some(&(self.word_ids.len() as u32))
            && self.topics.len() == self.word_ids.len()
            && self.word_ids.iter().all(|&word_id| (word_id as usize) < self.vocabulary.len())
    }

    fn write_sections(&self, output: &mut dyn Write) -> io::Result<()> {
        container::write_json(output, b"VOCA", &self.vocabulary)?;
        container::write_numbers(output, b"STAR", &self.document_offsets)?;
        container::write_numbers(output, b"WORD", &self.word_ids)?;
        container::write_numbers(output, b"TOPI", &self.topics)
    }
}
