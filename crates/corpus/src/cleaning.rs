//! The rules that remove words from the vocabulary.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter};

use crate::characters::is_unspaced_script;
use crate::language::ARCHAIC_ENGLISH_STOP_WORDS;
use crate::scanner::is_address;
use crate::tokenizer::{TokenizationMode, Tokens};

/// `max_document_fraction` applies only with at least this many non-empty documents.
const MIN_DOCUMENTS_FOR_FREQUENCY_FILTER: usize = 20;

/// Words whose combined frequency identifies Early Modern English.
const ARCHAIC_MARKER_WORDS: [&str; 4] = ["thou", "thee", "thy", "hath"];

/// A rule that removes a word. If several match, the first in this order is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount, EnumIter)]
pub enum CleaningRule {
    /// The word is in [`CleaningOptions::custom_stop_words`].
    CustomStopWord,
    /// The word is in the stop list of the language.
    StopWord,
    /// The word is a URL or e-mail address.
    Address,
    /// The word is a number, or a code with no more letters than digits.
    Number,
    /// The word is shorter than [`CleaningOptions::min_length`].
    Short,
    /// The word occurs fewer than [`CleaningOptions::min_count`] times.
    Rare,
    /// The document frequency of the word exceeds [`CleaningOptions::max_document_fraction`].
    Frequent,
}

/// The parameters of the cleaning rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CleaningOptions {
    /// If false, the text is split on whitespace and only `custom_stop_words` are removed.
    pub enabled: bool,
    /// Remove the stop words of the language.
    pub remove_stop_words: bool,
    /// Remove archaic English stop words such as "thou". `None` decides by their frequency.
    pub remove_archaic_words: Option<bool>,
    /// Additional stop words. They take precedence over `kept_words`.
    pub custom_stop_words: Vec<String>,
    /// Words that are exempt from the built-in rules.
    pub kept_words: Vec<String>,
    /// Remove URLs and e-mail addresses.
    pub remove_addresses: bool,
    /// Remove numbers.
    pub remove_numbers: bool,
    /// The minimum word length, in characters. Syllabic and unspaced scripts are exempt.
    pub min_length: u32,
    /// The minimum number of occurrences of a word. `None` derives it from the token count.
    pub min_count: Option<u32>,
    /// The maximum fraction of the documents that may contain a word, from 0 to 1.
    pub max_document_fraction: f64,
}

impl Default for CleaningOptions {
    fn default() -> Self {
        Self {
            enabled: true,
            remove_stop_words: true,
            remove_archaic_words: None,
            custom_stop_words: Vec::new(),
            kept_words: Vec::new(),
            remove_addresses: true,
            remove_numbers: true,
            min_length: 3,
            min_count: None,
            max_document_fraction: 0.6,
        }
    }
}

impl CleaningOptions {
    /// Options that keep every whitespace-separated token unchanged.
    pub fn disabled() -> Self {
        Self { enabled: false, ..Self::default() }
    }

    /// The tokenization mode that these options require.
    pub fn tokenization_mode(&self) -> TokenizationMode {
        if self.enabled { TokenizationMode::Words } else { TokenizationMode::Whitespace }
    }

    /// Returns `min_count`, or its default for the size of `tokens`.
    pub fn resolve_min_count(&self, tokens: &Tokens) -> u32 {
        self.min_count.unwrap_or(match tokens.word_ids.len() {
            0..2_000 => 1,
            2_000..100_000 => 2,
            100_000..1_000_000 => 3,
            1_000_000..10_000_000 => 5,
            _ => 10,
        })
    }

    /// Returns `remove_archaic_words`. Its default is true for English in which "thou", "thee",
    /// "thy" and "hath" exceed 0.2% of `tokens`.
    pub fn should_remove_archaic_words(&self, tokens: &Tokens) -> bool {
        self.remove_archaic_words.unwrap_or_else(|| {
            let marker_count: usize = ARCHAIC_MARKER_WORDS
                .into_iter()
                .filter_map(|word| tokens.find_word_id(word))
                .map(|word_id| tokens.word_counts[word_id as usize] as usize)
                .sum();
            tokens.language.code == "en" && marker_count > tokens.word_ids.len() / 500
        })
    }

    /// Returns, for each word id, the rule that removes the word, if any.
    pub(crate) fn match_rules(&self, tokens: &Tokens) -> Vec<Option<CleaningRule>> {
        let mut rules = if self.enabled {
            self.match_form_and_frequency_rules(tokens)
        } else {
            vec![None; tokens.vocabulary.len()]
        };
        let mut set_rule = |spelling: &str, rule: Option<CleaningRule>| {
            if let Some(word_id) = tokens.find_word_id(spelling) {
                rules[word_id as usize] = rule;
            }
        };
        if self.enabled && self.remove_stop_words {
            let archaic_list =
                self.should_remove_archaic_words(tokens).then_some(ARCHAIC_ENGLISH_STOP_WORDS);
            let stop_lists = [tokens.language.stop_words.as_str()].into_iter().chain(archaic_list);
            for word in stop_lists.flat_map(str::split_whitespace) {
                set_rule(word, Some(CleaningRule::StopWord));
            }
        }
        for word in &self.kept_words {
            set_rule(word, None);
        }
        for word in &self.custom_stop_words {
            set_rule(word, Some(CleaningRule::CustomStopWord));
        }
        rules
    }

    fn match_form_and_frequency_rules(&self, tokens: &Tokens) -> Vec<Option<CleaningRule>> {
        let min_count = self.resolve_min_count(tokens);
        let document_count =
            tokens.document_offsets.array_windows().filter(|[start, end]| start < end).count();
        let max_fraction = if document_count < MIN_DOCUMENTS_FOR_FREQUENCY_FILTER {
            1.0
        } else {
            self.max_document_fraction
        };
        let max_document_frequency = max_fraction * document_count as f64;
        let match_rule = |(word_id, word): (usize, &str)| {
            if self.remove_addresses && word.contains(['.', ':']) && is_address(word) {
                Some(CleaningRule::Address)
            } else if self.remove_numbers && is_number(word) {
                Some(CleaningRule::Number)
            } else if is_too_short(word, self.min_length) {
                Some(CleaningRule::Short)
            } else if tokens.word_counts[word_id] < min_count {
                Some(CleaningRule::Rare)
            } else if f64::from(tokens.document_frequencies[word_id]) > max_document_frequency {
                Some(CleaningRule::Frequent)
            } else {
                None
            }
        };
        tokens.vocabulary.iter().enumerate().map(match_rule).collect()
    }
}

/// "1984", "3.14", "2nd" and "x86" are numbers; "mp3" and "covid19" are not.
fn is_number(word: &str) -> bool {
    let digit_count = word.chars().filter(|character| character.is_numeric()).count();
    let letter_count = word.chars().filter(|character| character.is_alphabetic()).count();
    digit_count > 0
        && (digit_count >= letter_count
            || (word.starts_with(char::is_numeric) && letter_count <= 2))
}

fn is_too_short(word: &str, min_length: u32) -> bool {
    let is_syllable =
        |character: char| is_unspaced_script(character) || ('가'..='힣').contains(&character);
    word.chars().count() < min_length as usize && !word.chars().any(is_syllable)
}
