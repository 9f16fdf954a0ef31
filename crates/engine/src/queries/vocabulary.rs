//! Lists the vocabulary, one page at a time.

use std::cmp::Reverse;

use super::paging::clamp_page;
use super::query::{Query, QueryCache};
use crate::api::words::{ListWords, VocabularyEntry, WordOrder, WordPage, describe_rule};
use crate::error::EngineError;
use crate::run::TrainingRun;

impl Query for ListWords {
    type Output = WordPage;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<WordPage, EngineError> {
        let vocabulary = &run.corpus.tokens.vocabulary;
        let mut words = self.list_matching_words(run);
        let compare = |left: &CountedWord, right: &CountedWord| {
            let order = right.count.cmp(&left.count).then_with(|| {
                vocabulary.get(left.raw_word_id).cmp(vocabulary.get(right.raw_word_id))
            });
            if self.reversed { order.reverse() } else { order }
        };
        let page = clamp_page(self.offset, Self::PAGE_SIZE, words.len());
        // Selecting the page takes linear time, and sorting the whole vocabulary would not.
        if !page.is_empty() {
            words.select_nth_unstable_by(page.end - 1, compare);
            words[..page.end].select_nth_unstable_by(page.start, compare);
            words[page.clone()].sort_unstable_by(compare);
        }
        Ok(WordPage {
            total_count: words.len() as u32,
            offset: page.start as u32,
            entries: words[page].iter().map(|word| build_entry(run, word.raw_word_id)).collect(),
        })
    }
}

struct CountedWord {
    raw_word_id: usize,
    /// The count that the words are sorted by.
    count: u32,
}

impl ListWords {
    fn list_matching_words(&self, run: &TrainingRun) -> Vec<CountedWord> {
        let tokens = &run.corpus.tokens;
        let search = self.search.trim().to_lowercase();
        let exact_match = tokens.find_word_id(self.search.trim()).map(|word_id| word_id as usize);
        let is_match = |&raw_word_id: &usize| {
            let word = tokens.vocabulary.get(raw_word_id);
            if search.is_empty() {
                run.corpus.cleaned.id_mapping[raw_word_id].is_err() == self.removed
            } else if word.contains(char::is_uppercase) {
                word.to_lowercase().contains(&search)
            } else {
                word.contains(&search) || exact_match == Some(raw_word_id)
            }
        };
        let mut topic_counts = Vec::new();
        let count_word = |raw_word_id: usize| {
            let count = match self.order {
                WordOrder::Word => 0,
                WordOrder::Count => tokens.word_counts[raw_word_id],
                WordOrder::Documents => tokens.document_frequencies[raw_word_id],
                WordOrder::Topic(sort_topic) => {
                    read_topic_counts(run, raw_word_id, &mut topic_counts);
                    let entry =
                        topic_counts.iter().find(|&&(topic, _)| topic == sort_topic as usize);
                    entry.map_or(0, |&(_, count)| count.round() as u32)
                }
            };
            CountedWord { raw_word_id, count }
        };
        (0..tokens.vocabulary.len()).filter(is_match).map(count_word).collect()
    }
}

/// Replaces `topic_counts` with the nonzero n_kw of a word. An untrained word has none.
fn read_topic_counts(run: &TrainingRun, raw_word_id: usize, topic_counts: &mut Vec<(usize, f64)>) {
    match run.corpus.cleaned.id_mapping[raw_word_id] {
        Ok(word_id) if run.corpus.is_trained_word(word_id) => {
            run.model().read_word_counts(word_id, topic_counts);
        }
        _ => topic_counts.clear(),
    }
}

fn build_entry(run: &TrainingRun, raw_word_id: usize) -> VocabularyEntry {
    let mut topic_counts = Vec::new();
    read_topic_counts(run, raw_word_id, &mut topic_counts);
    let mut pairs: Vec<[u32; 2]> =
        topic_counts.iter().map(|&(topic, count)| [topic as u32, count.round() as u32]).collect();
    pairs.sort_unstable_by_key(|&[topic, count]| (Reverse(count), topic));
    let tokens = &run.corpus.tokens;
    let removal_rule = run.corpus.cleaned.id_mapping[raw_word_id].err();
    VocabularyEntry {
        word: tokens.vocabulary.get(raw_word_id).to_owned(),
        count: tokens.word_counts[raw_word_id],
        document_count: tokens.document_frequencies[raw_word_id],
        removal_reason: removal_rule.map_or("", describe_rule).to_owned(),
        topic_counts: pairs.into_flattened(),
    }
}
