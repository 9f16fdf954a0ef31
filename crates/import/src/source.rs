//! A parsed file, with the facts about it that the report needs.

use import_types::{ImportOptions, SkipReason};
use strum::IntoStaticStr;

use crate::boilerplate::remove_gutenberg_license;
use crate::content::{Content, Prose, TextStructure};
use crate::lines::is_blank;

/// The format of a source. The string form is its display name in the report.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
pub(crate) enum SourceFormat {
    #[strum(to_string = "plain text")]
    PlainText,
    #[strum(to_string = "HTML")]
    Html,
    Markdown,
    #[strum(to_string = "mail or news")]
    Mail,
    #[strum(to_string = "JSON")]
    Json,
    #[strum(to_string = "table")]
    DelimitedText,
    #[strum(to_string = "table of counts")]
    CountMatrix,
    #[strum(to_string = "UCI counts")]
    Uci,
    #[strum(to_string = "LDA-C counts")]
    LdaC,
    #[strum(to_string = "vocabulary")]
    Vocabulary,
    #[strum(to_string = "PDF")]
    Pdf,
    Word,
    #[strum(to_string = "spreadsheet")]
    Spreadsheet,
}

/// A kind of removed text. The string form is its display name in the report.
#[derive(Clone, Copy, Debug, IntoStaticStr)]
pub(crate) enum BoilerplateKind {
    #[strum(to_string = "Project Gutenberg's licence")]
    GutenbergLicense,
    #[strum(to_string = "mail headers")]
    MailHeaders,
    #[strum(to_string = "running heads and page numbers")]
    PageHeadersAndFooters,
}

/// A file, or one sheet of a workbook, that is parsed but not yet split into documents.
#[derive(Debug)]
pub(crate) struct Source {
    pub path: String,
    pub format: SourceFormat,
    /// The name of the encoding, for a text file.
    pub encoding: Option<&'static str>,
    pub removed_boilerplate: Vec<BoilerplateKind>,
    pub content: Content,
}

impl Source {
    pub(crate) fn new(path: &str, format: SourceFormat, content: Content) -> Self {
        let path = path.to_owned();
        Self { path, format, encoding: None, removed_boilerplate: Vec::new(), content }
    }

    /// A prose source. Removes the Project Gutenberg license unless `options` keep it, and fails
    /// if no text remains.
    pub(crate) fn from_prose(
        path: &str,
        format: SourceFormat,
        mut text: String,
        structure: TextStructure,
        options: &ImportOptions,
    ) -> Result<Self, SkipReason> {
        let had_license = !options.keep_boilerplate && remove_gutenberg_license(&mut text);
        if is_blank(&text) {
            return Err(SkipReason::Empty);
        }
        let prose = Prose { text, structure, metadata: Vec::new() };
        let mut source = Self::new(path, format, Content::Prose(prose));
        source.removed_boilerplate.extend(had_license.then_some(BoilerplateKind::GutenbergLicense));
        Ok(source)
    }
}
