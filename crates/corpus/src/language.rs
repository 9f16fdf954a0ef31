//! The language of a collection, with its stop words.

use serde::{Deserialize, Serialize};

/// Function words of Early Modern English. Some ("art", "wilt") are content words today.
pub(crate) const ARCHAIC_ENGLISH_STOP_WORDS: &str = include_str!("../stop-words/en-archaic.txt");

/// A language and its stop words.
///
/// The stop list is stored in the collection, so only the importer links the lists of all
/// languages, and a checkpoint keeps the list that its run used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    /// The ISO 639-1 code, such as `en`. Empty if the language is unknown.
    pub code: String,
    /// The stop words, separated by whitespace.
    pub stop_words: String,
}

impl Language {
    /// English, with the built-in stop list.
    pub fn english() -> Self {
        Self { code: "en".into(), stop_words: include_str!("../stop-words/en.txt").into() }
    }
}
