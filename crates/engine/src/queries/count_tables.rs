//! Reads a window of the topic assignments and of the three count tables.

use std::ops::Range;

use super::paging::clamp_range;
use super::query::{Query, QueryCache};
use crate::api::inspection::{CountTableWindow, DocumentRow, GetCountTables};
use crate::error::EngineError;
use crate::run::TrainingRun;
use crate::text::truncate_value;

impl Query for GetCountTables {
    type Output = CountTableWindow;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        run.corpus.validate_document(self.first_document)?;
        run.validate_topic(self.first_topic)?;
        let model = run.model();
        let corpus = model.corpus();
        let document_count = corpus.document_count();
        let vocabulary_size = corpus.vocabulary_size();
        let documents = clamp_range(self.first_document, Self::MAX_DOCUMENTS, document_count);
        let topics = clamp_range(self.first_topic, Self::MAX_TOPICS, model.topic_count());
        let word_ranks = clamp_range(self.first_word, Self::MAX_WORDS, vocabulary_size);
        let word_ids = &corpus.words_by_frequency()[word_ranks];
        let rows = documents.clone().map(|document| self.build_row(run, document, topics.clone()));
        let lengths = documents.map(|document| corpus.token_range(document).len() as u32);
        let topic_sizes = model.topic_sizes();
        let topic_totals = topics.clone().map(|topic| {
            self.add_pseudocount(topic_sizes[topic], model.prior().beta_sum(vocabulary_size, topic))
        });
        Ok(CountTableWindow {
            documents: rows.collect::<Result<_, _>>()?,
            document_count: document_count as u32,
            max_document_length: lengths.max().unwrap_or(0),
            words: format_words(run, word_ids),
            vocabulary_size: vocabulary_size as u32,
            topic_word: self.build_topic_word_table(run, topics.clone(), word_ids),
            topic_totals: topic_totals.collect(),
        })
    }
}

impl GetCountTables {
    fn add_pseudocount(&self, count: f64, pseudocount: f64) -> f64 {
        if self.with_priors { count + pseudocount } else { count }
    }

    fn build_row(
        &self,
        run: &TrainingRun,
        document: usize,
        topics: Range<usize>,
    ) -> Result<DocumentRow, EngineError> {
        let model = run.model();
        let word_ids = model.corpus().document(document);
        let tokens = clamp_range(self.first_token, Self::MAX_TOKENS, word_ids.len());
        let assignments = run.sampler()?.document_assignments(document);
        let topic_counts = model.document_topic_counts(document);
        let counts = topics.map(|topic| {
            self.add_pseudocount(topic_counts[topic], model.prior().document_alpha(document, topic))
        });
        Ok(DocumentRow {
            name: truncate_value(run.corpus.collection().names.get(document)),
            words: format_words(run, &word_ids[tokens.clone()]),
            topics: assignments[tokens].iter().map(|&topic| topic.into()).collect(),
            counts: counts.collect(),
        })
    }

    /// n_kw, with a row of `word_ids` for each of `topics`.
    fn build_topic_word_table(
        &self,
        run: &TrainingRun,
        topics: Range<usize>,
        word_ids: &[u32],
    ) -> Vec<f64> {
        let model = run.model();
        let mut table = vec![0.0; topics.len() * word_ids.len()];
        let mut word_counts = Vec::new();
        for (column, &word_id) in word_ids.iter().enumerate() {
            model.read_word_counts(word_id, &mut word_counts);
            for (row, topic) in topics.clone().enumerate() {
                let entry = word_counts.iter().find(|&&(entry_topic, _)| entry_topic == topic);
                let count = entry.map_or(0.0, |&(_, count)| count);
                table[row * word_ids.len() + column] =
                    self.add_pseudocount(count, model.prior().word_beta(word_id, topic));
            }
        }
        table
    }
}

fn format_words(run: &TrainingRun, word_ids: &[u32]) -> Vec<String> {
    word_ids.iter().map(|&word_id| truncate_value(run.corpus.word(word_id))).collect()
}
