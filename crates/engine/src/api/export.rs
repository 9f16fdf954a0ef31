//! The file formats that a run can be exported to.

use serde::{Deserialize, Serialize};

/// A file format of `docs/formats.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportFormat {
    DocumentTopics,
    TopicWords,
    TopWords,
    Vocabulary,
    Traces,
    MalletState,
    MalletInput,
    MalletDocTopics,
    MalletTopicKeys,
    Ldavis,
    Uci,
    Libsvm,
    /// The vocabulary of the UCI and LIBSVM files.
    WordList,
}
