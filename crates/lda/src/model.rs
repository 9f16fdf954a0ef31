//! The interface of every topic model.
//!
//! Each method does the work of a whole slice, document or word, so dynamic dispatch costs one call
//! per row of a count table and never one per token or count.

use sampling::Generator;

use crate::capabilities::Capabilities;
use crate::conditional::Conditional;
use crate::corpus::Corpus;
use crate::error::Error;
use crate::prior::Prior;
use crate::topic::Topic;

/// The state of a model between sweeps. With the same corpus and configuration,
/// [`restore_model`](crate::ModelConfig::restore_model) continues from it identically.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelState {
    /// The number of completed sweeps.
    pub sweep_count: u32,
    /// The current α_k, which differ from the configured value if the prior is learned.
    pub alpha: Vec<f64>,
    /// The current β.
    pub beta: f64,
    /// The state of the model's random number generator.
    pub generator: Generator,
    /// The topic of each token, in reading order. Restoring draws a topic for each token that is
    /// [`UNASSIGNED`](crate::UNASSIGNED).
    pub assignments: Vec<Topic>,
}

/// A topic model that is being fitted to a corpus, one slice of a sweep at a time.
///
/// Counts are `f64` because they may be expected values. K may change in any `&mut self` method, so
/// callers must not retain it across one.
pub trait TopicModel {
    /// The features that the model supports.
    fn capabilities(&self) -> Capabilities;

    /// The training corpus.
    fn corpus(&self) -> &Corpus;

    /// The current prior.
    fn prior(&self) -> &Prior;

    /// The current K.
    fn topic_count(&self) -> usize {
        self.prior().topic_count()
    }

    /// The current state of the model's random number generator.
    fn generator(&self) -> &Generator;

    /// The number of completed sweeps.
    fn sweep_count(&self) -> u32;

    /// The number of tokens processed in the current sweep. It is 0 only between sweeps.
    fn cursor(&self) -> usize;

    /// Does the work of about `budget` tokens, stopping early at the end of the sweep, and returns
    /// the number of tokens processed. Slice boundaries never affect the result.
    fn advance_sweep(&mut self, budget: usize) -> usize;

    /// Completes the current sweep. Between sweeps, it runs a whole sweep.
    fn finish_sweep(&mut self) {
        self.advance_sweep(usize::MAX);
    }

    /// The objective per token. For a Gibbs sampler it is log p(w, z) / N, MALLET's "LL/token".
    fn log_likelihood(&self) -> f64;

    /// Copies the state. A copy made during a sweep restarts that sweep when it is restored.
    fn to_state(&self) -> ModelState;

    /// n_k for each topic.
    fn topic_sizes(&self) -> Vec<f64>;

    /// Adds n_dk to `sums[k]` for each topic k. `sums` must have K elements.
    fn add_document_counts(&self, document: usize, sums: &mut [f64]);

    /// n_dk for each topic.
    fn document_topic_counts(&self, document: usize) -> Vec<f64> {
        let mut counts = vec![0.0; self.topic_count()];
        self.add_document_counts(document, &mut counts);
        counts
    }

    /// n_dk for one topic.
    fn document_topic_count(&self, document: usize, topic: usize) -> f64 {
        self.document_topic_counts(document)[topic]
    }

    /// Replaces the contents of `row` with `(k, n_kw)` for each nonzero count of `word`, by
    /// ascending topic.
    fn read_word_counts(&self, word: u32, row: &mut Vec<(usize, f64)>);

    /// Like [`read_word_counts`](Self::read_word_counts), but includes seed pseudocounts. A model
    /// that uses seed words must override it.
    fn read_word_counts_with_seeds(&self, word: u32, row: &mut Vec<(usize, f64)>) {
        self.read_word_counts(word, row);
    }

    /// Adds n_kw to `sums[k]` for each topic k. `sums` must have K elements.
    fn add_word_counts(&self, word: u32, sums: &mut [f64]) {
        let mut row = Vec::new();
        self.read_word_counts(word, &mut row);
        for (topic, count) in row {
            sums[topic] += count;
        }
    }

    /// The token-level interface, if the model assigns a topic to each token.
    fn as_sampler(&self) -> Option<&dyn GibbsSampler> {
        None
    }

    /// The mutable form of [`as_sampler`](Self::as_sampler).
    fn as_sampler_mut(&mut self) -> Option<&mut dyn GibbsSampler> {
        None
    }
}

impl dyn TopicModel + '_ {
    /// Calls `visit(word, topic, count)` for each nonzero n_kw, by descending word frequency.
    #[inline]
    pub fn visit_word_counts(&self, mut visit: impl FnMut(u32, usize, f64)) {
        let mut row = Vec::with_capacity(self.topic_count());
        for &word in self.corpus().words_by_frequency() {
            self.read_word_counts(word, &mut row);
            for &(topic, count) in &row {
                visit(word, topic, count);
            }
        }
    }
}

/// A model whose state is a topic for each token, so that its counts are integers. A `token`
/// argument is an index in reading order.
pub trait GibbsSampler: TopicModel {
    /// The topic of every token, in reading order.
    fn assignments(&self) -> Vec<Topic>;

    /// The topics of the tokens of `document`, in reading order.
    fn document_assignments(&self, document: usize) -> Vec<Topic>;

    /// The topics of the tokens of `document`, in unspecified order and without copying.
    fn document_topics(&self, document: usize) -> &[Topic];

    /// Computes the distribution from which a sweep would resample `token`. `generator` is used only
    /// by a model that [samples its parameters](Capabilities::samples_parameters).
    fn compute_conditional(&self, token: usize, generator: &mut Generator) -> Conditional;

    /// Assigns `topic` to `token`. The current sweep continues from its cursor.
    ///
    /// # Panics
    ///
    /// Panics if `topic` is not below K, or the document's labels do not allow it.
    fn reassign_token(&mut self, token: usize, topic: Topic);

    /// Replaces α and β, starting with the next token.
    ///
    /// # Errors
    ///
    /// Fails unless `prior` has the same K, seeds and labels as the current prior.
    fn set_prior(&mut self, prior: Prior) -> Result<(), Error>;
}
