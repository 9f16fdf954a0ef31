//! The assignments and integer counts that every sweep algorithm updates.

use std::ops::Range;

use sampling::Generator;

use crate::conditional::{Conditional, TopicTerm};
use crate::corpus::Corpus;
use crate::error::Error;
use crate::kernel::{Kernel, Sweeper, WordCounts};
use crate::prior::Prior;
use crate::topic::{Topic, UNASSIGNED};

/// A corpus with a topic for each token, and the counts of those assignments.
pub struct ChainState {
    pub corpus: Corpus,
    pub sweeper: Box<Sweeper>,
    word_counts: WordCounts,
}

impl ChainState {
    /// Validates and counts `assignments`, which are in reading order, and draws a topic for each
    /// token that is [`UNASSIGNED`].
    pub fn new(
        kernel: Kernel,
        corpus: Corpus,
        prior: Prior,
        assignments: &[Topic],
        generator: Generator,
    ) -> Result<Self, Error> {
        kernel.estimate_memory(&corpus, prior.topic_count())?;
        prior.check_corpus(&corpus)?;
        check_assignments(&corpus, &prior, assignments)?;
        let scan_order = corpus.scan_order();
        let assignments = to_scan_order(&corpus, assignments);
        let mut word_counts = WordCounts::new(kernel, scan_order, &prior, &assignments);
        let mut sweeper = Sweeper::new(scan_order.clone(), prior, assignments, generator);
        word_counts.initialize_sweeper(&mut sweeper, corpus.create_scan_indexer());
        Ok(Self { corpus, sweeper, word_counts })
    }

    pub fn prior(&self) -> &Prior {
        &self.sweeper.prior
    }

    /// Resamples about `budget` tokens with the collapsed kernel, and returns the exact number.
    pub fn run_kernel(&mut self, budget: usize) -> usize {
        self.word_counts.advance_sweep(&mut self.sweeper, budget)
    }

    /// Moves the token at `scan_index` to `topic`, in the assignments, n_kw and the kernel's n_k.
    pub fn move_token(&mut self, scan_index: usize, topic: Topic) {
        self.word_counts.move_token(&mut self.sweeper, scan_index, topic);
    }

    /// Moves the token at index `token` in reading order, and updates the sweep in progress.
    pub fn reassign_token(&mut self, token: usize, topic: Topic) {
        let document = self.corpus.find_document(token);
        assert!(
            self.prior().document_alpha(document, topic.into()) > 0.0,
            "the labels of document {document} do not allow topic {topic}"
        );
        let scan_index = self.corpus.find_scan_index(token);
        let old_topic = self.sweeper.assignments[scan_index];
        self.move_token(scan_index, topic);
        self.sweeper.update_lanes(document, old_topic.into(), topic.into());
    }

    /// Returns the topics of the tokens of `documents`, in reading order.
    pub fn collect_assignments(&self, documents: Range<usize>) -> Vec<Topic> {
        let offsets = self.corpus.document_offsets();
        let token_count = (offsets[documents.end] - offsets[documents.start]) as usize;
        let mut topics = Vec::with_capacity(token_count);
        let mut indexer = self.corpus.create_scan_indexer();
        for document in documents {
            let scan_indices = indexer.map_document(document);
            topics.extend(scan_indices.map(|index| self.sweeper.assignments[index]));
        }
        topics
    }

    /// The topics of the tokens of `document`, in scan order.
    pub fn document_topics(&self, document: usize) -> &[Topic] {
        &self.sweeper.assignments[self.corpus.token_range(document)]
    }

    /// Returns n_dk for each topic.
    pub fn count_document_topics(&self, document: usize) -> Vec<u32> {
        let mut counts = vec![0; self.prior().topic_count()];
        for &topic in self.document_topics(document) {
            counts[usize::from(topic)] += 1;
        }
        counts
    }

    /// Calls `visit(topic, count)` for each nonzero n_kw of `word`, by ascending topic.
    pub fn visit_word(&self, word: u32, mut visit: impl FnMut(usize, u32)) {
        let seeds = self.prior().seeds();
        let is_seed = !seeds.word_pairs(word).is_empty();
        self.visit_word_with_seeds(word, |topic, stored| {
            let count = if is_seed { stored - seeds.pseudocount(word, topic) } else { stored };
            if count > 0 {
                visit(topic, count);
            }
        });
    }

    /// Like [`visit_word`](Self::visit_word), but includes seed pseudocounts. The kernels store the
    /// counts in this form so that they need no branch for seed words.
    pub fn visit_word_with_seeds(&self, word: u32, visit: impl FnMut(usize, u32)) {
        let rank = self.sweeper.scan_order.ranks[word as usize];
        self.word_counts.visit_counts(rank as usize, visit);
    }

    /// Calls `visit(word, topic, count)` for each nonzero n_kw, by descending word frequency.
    pub fn visit_words(&self, mut visit: impl FnMut(u32, usize, u32)) {
        for &word in self.corpus.words_by_frequency() {
            self.visit_word(word, |topic, count| visit(word, topic, count));
        }
    }

    /// Computes the collapsed conditional of the token at index `token` in reading order.
    pub fn compute_collapsed_conditional(&self, token: usize) -> Conditional {
        let prior = self.prior();
        let vocabulary_size = self.corpus.vocabulary_size();
        let document = self.corpus.find_document(token);
        let word = self.corpus.words()[token];
        let current_topic = self.sweeper.assignments[self.corpus.find_scan_index(token)];
        let document_counts = self.count_document_topics(document);
        let mut word_counts = vec![0; prior.topic_count()];
        self.visit_word(word, |topic, count| word_counts[topic] = count);
        let compute_term = |topic: usize| {
            let token_count = u32::from(topic == usize::from(current_topic));
            let counts = [document_counts[topic], word_counts[topic], self.sweeper.totals[topic]];
            let pseudocounts = prior.pseudocounts(vocabulary_size, document, word, topic);
            TopicTerm::new(counts.map(|count| count - token_count), pseudocounts)
        };
        Conditional { current_topic, terms: (0..prior.topic_count()).map(compute_term).collect() }
    }
}

/// Fails unless there is one assignment per token, and each is unassigned or an allowed topic.
fn check_assignments(corpus: &Corpus, prior: &Prior, assignments: &[Topic]) -> Result<(), Error> {
    if assignments.len() != corpus.token_count() {
        return Err(Error::AssignmentCountMismatch {
            assignment_count: assignments.len(),
            token_count: corpus.token_count(),
        });
    }
    let topic_count = prior.topic_count();
    let is_out_of_range = |&topic: &Topic| topic != UNASSIGNED && usize::from(topic) >= topic_count;
    if let Some(topic) = assignments.iter().copied().find(is_out_of_range) {
        return Err(Error::TopicOutOfRange { topic, topic_count });
    }
    let Some(labels) = prior.labels() else { return Ok(()) };
    for document in 0..corpus.document_count() {
        for &topic in &assignments[corpus.token_range(document)] {
            if !labels.is_allowed(document, topic.into()) {
                return Err(Error::TopicNotAllowed { document, topic });
            }
        }
    }
    Ok(())
}

/// Permutes `assignments` from reading order to scan order.
fn to_scan_order(corpus: &Corpus, assignments: &[Topic]) -> Vec<Topic> {
    let mut permuted = vec![0; assignments.len()];
    let mut indexer = corpus.create_scan_indexer();
    for document in 0..corpus.document_count() {
        let topics = &assignments[corpus.token_range(document)];
        for (scan_index, &topic) in indexer.map_document(document).zip(topics) {
            permuted[scan_index] = topic;
        }
    }
    permuted
}
