//! The word that the user has clicked, and the edits that apply to it.

use protocol::topics::RunConfig;

use crate::settings::cleaning::{KEPT_WORDS, STOP_WORDS};
use crate::settings::lists::with_list;
use crate::settings::pinning::{with_pinned_word, with_seed_words_from};
use crate::url_state::{Setting, SettingsReader, UrlState};

type WordListSetting = Setting<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordEdit {
    /// Makes the word a stop word.
    Stop,
    /// Exempts the word from every cleaning rule.
    Keep,
    /// Makes the word a seed word of this topic only. The chain continues.
    Pin(u32),
    Unpin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordSelection {
    pub word: String,
    /// Cleaning has removed the word from the corpus.
    pub is_removed: bool,
    /// The topic in whose word list it was clicked.
    pub topic: Option<u32>,
    /// The edit that can be undone, with the URL before it.
    undo_entry: Option<(WordEdit, UrlState)>,
}

impl WordSelection {
    pub(super) fn new(word: String, is_removed: bool, topic: Option<u32>) -> Self {
        Self { word, is_removed, topic, undo_entry: None }
    }

    pub fn applied_edit(&self) -> Option<WordEdit> {
        self.undo_entry.as_ref().map(|(edit, _)| *edit)
    }

    /// Returns `url`, which specifies `run_config`, with `edit` applied.
    pub(super) fn apply_edit(
        &mut self,
        edit: WordEdit,
        url: &UrlState,
        run_config: &RunConfig,
    ) -> UrlState {
        self.undo_entry = Some((edit, url.clone()));
        match edit {
            WordEdit::Stop => move_word(url, &self.word, &KEPT_WORDS, &STOP_WORDS),
            WordEdit::Keep => move_word(url, &self.word, &STOP_WORDS, &KEPT_WORDS),
            WordEdit::Pin(topic) => with_pinned_word(url, run_config, &self.word, Some(topic)),
            WordEdit::Unpin => with_pinned_word(url, run_config, &self.word, None),
        }
    }

    /// Returns `url` with the stop words, kept words and seed words from before the edit.
    pub(super) fn undo_edit(&self, url: &UrlState) -> Option<UrlState> {
        let (_, previous_url) = self.undo_entry.as_ref()?;
        let mut url = url.clone();
        for list in [&STOP_WORDS, &KEPT_WORDS] {
            url = with_list(&url, list, &read_word_list(previous_url, list));
        }
        Some(with_seed_words_from(&url, previous_url))
    }
}

fn read_word_list(url: &UrlState, list: &WordListSetting) -> Vec<String> {
    SettingsReader::new(url).get(list).unwrap_or_default()
}

/// Returns `url` with `word` removed from `source` and appended to `destination`.
fn move_word(
    url: &UrlState,
    word: &str,
    source: &WordListSetting,
    destination: &WordListSetting,
) -> UrlState {
    let mut source_words = read_word_list(url, source);
    source_words.retain(|other| !other.eq_ignore_ascii_case(word));
    let mut destination_words = read_word_list(url, destination);
    destination_words.push(word.to_owned());
    with_list(&with_list(url, source, &source_words), destination, &destination_words)
}
