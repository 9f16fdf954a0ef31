//! The source of a corpus.

use std::rc::Rc;

use protocol::reader::InputFile;
use protocol::topics::ground_truth::SyntheticCorpusConfig;
use protocol::topics::persistence::OpenedCheckpoint;

use crate::autosave::StoredRun;
use crate::numbers::format_count_with_noun;
use crate::settings::example::Example;
use crate::url_state::Choice;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A built-in example, with its generator's settings if it is synthetic.
    Example(Example, Option<SyntheticCorpusConfig>),
    Files(Rc<[InputFile]>),
    /// A run from the browser's storage.
    Stored(Rc<StoredRun>),
}

/// What is known about an input once the worker has its documents.
#[derive(Debug, Default)]
pub struct LoadedInput {
    /// The size of the encoded collection. 0 for an example.
    pub text_byte_count: u64,
    /// Present if the input was a saved run or a MALLET state.
    pub checkpoint: Option<Box<OpenedCheckpoint>>,
}

impl Input {
    /// The name that the page displays for the corpus.
    pub fn display_name(&self) -> String {
        match self {
            Self::Example(example, _) => example.label().to_owned(),
            Self::Stored(stored) => stored.record.name.clone(),
            Self::Files(files) if files.len() == 1 => files[0].path.clone(),
            Self::Files(files) => find_common_directory(files)
                .map_or_else(|| format_count_with_noun(files.len() as u64, "file"), str::to_owned),
        }
    }

    pub fn is_example(&self) -> bool {
        matches!(self, Self::Example(..))
    }
}

/// The top-level directory that contains every file, if there is one.
fn find_common_directory<'a>(files: &'a [InputFile]) -> Option<&'a str> {
    let get_directory = |file: &'a InputFile| Some(file.path.split_once('/')?.0);
    let first = get_directory(files.first()?)?;
    files.iter().all(|file| get_directory(file) == Some(first)).then_some(first)
}
