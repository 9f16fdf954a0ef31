//! The textbook collapsed Gibbs sampler (Griffiths and Steyvers 2004).
//!
//! Each token in turn is removed from the counts, assigned a topic k with probability proportional to
//!
//! ```text
//! (n_dk + α_k) · (n_kw + β) / (n_k + Vβ)
//! ```
//!
//! and added back. Seeded and Labeled LDA change only the pseudocounts α and β.
//! The optimized kernels are tested against this module.

use sampling::UniformSource;

use crate::corpus::Corpus;
use crate::prior::{Prior, Pseudocounts};
use crate::topic::{Topic, UNASSIGNED};

/// Resamples the topic of every token once.
pub fn run_sweep(
    corpus: &Corpus,
    prior: &Prior,
    assignments: &mut [Topic],
    counts: &mut Counts,
    source: &mut impl UniformSource,
) {
    for document in 0..corpus.document_count() {
        for token in corpus.token_range(document) {
            let word = corpus.words()[token] as usize;
            counts.remove_token(document, word, assignments[token]);
            let weights = counts.compute_weights(prior, document, word);
            assignments[token] = select_topic(&weights, source.draw_uniform());
            counts.add_token(document, word, assignments[token]);
        }
    }
}

/// Returns the unnormalized conditional probability of one topic for one token. `counts` holds
/// n_dk, n_kw and n_k, each excluding that token.
#[inline]
pub fn compute_weight(prior: Pseudocounts, counts: [u32; 3]) -> f64 {
    let [document_count, word_count, topic_size] = counts.map(f64::from);
    let document_factor = document_count + prior.alpha;
    let word_factor = (word_count + prior.beta) / (topic_size + prior.beta_sum);
    document_factor * word_factor
}

/// Inverts the cumulative distribution of `weights` at `uniform`, which is in [0, 1).
pub fn select_topic(weights: &[f64], uniform: f64) -> Topic {
    let target = uniform * weights.iter().sum::<f64>();
    let mut cumulative_weight = 0.0;
    let preceding = weights.iter().take_while(|&weight| {
        cumulative_weight += weight;
        cumulative_weight <= target
    });
    preceding.count() as Topic
}

/// The three count tables, stored densely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts {
    /// n_dk: the number of tokens of each document in each topic.
    pub document_topic: Vec<Vec<u32>>,
    /// n_kw: the number of tokens of each word in each topic.
    pub word_topic: Vec<Vec<u32>>,
    /// n_k: the number of tokens in each topic.
    pub topic: Vec<u32>,
}

impl Counts {
    /// Counts the tokens that are not [`UNASSIGNED`].
    pub fn new(corpus: &Corpus, topic_count: usize, assignments: &[Topic]) -> Self {
        let mut counts = Self {
            document_topic: vec![vec![0; topic_count]; corpus.document_count()],
            word_topic: vec![vec![0; topic_count]; corpus.vocabulary_size()],
            topic: vec![0; topic_count],
        };
        for document in 0..corpus.document_count() {
            for token in corpus.token_range(document) {
                if assignments[token] != UNASSIGNED {
                    counts.add_token(document, corpus.words()[token] as usize, assignments[token]);
                }
            }
        }
        counts
    }

    /// Increments the three counts of a token.
    pub fn add_token(&mut self, document: usize, word: usize, topic: Topic) {
        self.document_topic[document][usize::from(topic)] += 1;
        self.word_topic[word][usize::from(topic)] += 1;
        self.topic[usize::from(topic)] += 1;
    }

    /// Decrements the three counts of a token.
    pub fn remove_token(&mut self, document: usize, word: usize, topic: Topic) {
        self.document_topic[document][usize::from(topic)] -= 1;
        self.word_topic[word][usize::from(topic)] -= 1;
        self.topic[usize::from(topic)] -= 1;
    }

    /// Returns the [weight](compute_weight) of every topic for a token that has been removed.
    pub fn compute_weights(&self, prior: &Prior, document: usize, word: usize) -> Vec<f64> {
        let vocabulary_size = self.word_topic.len();
        let document_counts = &self.document_topic[document];
        let word_counts = &self.word_topic[word];
        (0..prior.topic_count())
            .map(|topic| {
                let counts = [document_counts[topic], word_counts[topic], self.topic[topic]];
                let pseudocounts =
                    prior.pseudocounts(vocabulary_size, document, word as u32, topic);
                compute_weight(pseudocounts, counts)
            })
            .collect()
    }
}
