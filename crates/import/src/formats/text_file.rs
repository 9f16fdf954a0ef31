//! The input and the signature of the text format readers.

use import_types::ImportOptions;

use crate::content::{Content, TextStructure};
use crate::error::ReadError;
use crate::source::{Source, SourceFormat};

/// Returns `Ok(None)` if the file is not in the reader's format.
pub(super) type TextReader = fn(&TextFile) -> Result<Option<Source>, ReadError>;

/// A decoded text file, with the options of the import.
pub(super) struct TextFile<'a> {
    pub path: &'a str,
    /// In lower case; empty if there is none.
    pub extension: &'a str,
    pub text: &'a str,
    pub options: &'a ImportOptions,
}

impl TextFile<'_> {
    pub(super) fn create_source(&self, format: SourceFormat, content: Content) -> Source {
        Source::new(self.path, format, content)
    }

    /// Creates a prose source from `text`, which has blank lines between its paragraphs.
    pub(super) fn create_paragraph_source(
        &self,
        format: SourceFormat,
        text: String,
    ) -> Result<Source, ReadError> {
        Ok(Source::from_prose(self.path, format, text, TextStructure::Paragraphs, self.options)?)
    }

    /// Returns the text without the Markdown code fence that encloses it, if any.
    pub(super) fn strip_code_fence(&self) -> &str {
        let fenced = self.text.trim().strip_prefix("```").and_then(|tail| tail.strip_suffix("```"));
        fenced.and_then(|fenced| fenced.split_once('\n')).map_or(self.text, |(_, code)| code)
    }
}
