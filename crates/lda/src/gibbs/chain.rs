//! A Markov chain over topic assignments, as a [`TopicModel`].

use sampling::Generator;

use super::algorithm::SweepAlgorithm;
use super::collapsed::CollapsedSweep;
use super::initialization::Initialization;
use super::likelihood::compute_log_likelihood;
use super::state::ChainState;
use super::uncollapsed::UncollapsedSweep;
use crate::capabilities::Capabilities;
use crate::conditional::Conditional;
use crate::corpus::Corpus;
use crate::error::Error;
use crate::kernel::Kernel;
use crate::model::{GibbsSampler, ModelState, TopicModel};
use crate::prior::Prior;
use crate::topic::Topic;

/// A Gibbs sampler for LDA, with the sweep algorithm `A`.
///
/// Between sweeps, the corpus, prior, assignments and generator are its entire state: a chain
/// [created from them](Self::from_assignments) continues identically.
pub struct Chain<A = CollapsedSweep> {
    pub(crate) state: ChainState,
    sweep_count: u32,
    algorithm: A,
}

impl Chain {
    /// Creates a chain at sweep 0, with a topic for every token.
    ///
    /// # Errors
    ///
    /// Fails if the seeds or labels of `prior` do not match `corpus`, or the chain would exceed its
    /// memory limit.
    pub fn new(
        corpus: Corpus,
        prior: Prior,
        initialization: Initialization,
        mut generator: Generator,
    ) -> Result<Self, Error> {
        prior.check_corpus(&corpus)?;
        let assignments = initialization.create_assignments(&corpus, &prior, &mut generator);
        Self::from_assignments(corpus, prior, &assignments, generator, 0)
    }

    /// Creates a chain that has completed `sweep_count` sweeps. `assignments` are in reading order.
    /// Tokens that are [`UNASSIGNED`](crate::UNASSIGNED) are drawn sequentially from their
    /// conditional distribution.
    ///
    /// # Errors
    ///
    /// Fails like [`Self::new`], or unless there is one allowed assignment per token.
    pub fn from_assignments(
        corpus: Corpus,
        prior: Prior,
        assignments: &[Topic],
        generator: Generator,
        sweep_count: u32,
    ) -> Result<Self, Error> {
        let kernel = Kernel::select_fastest(&corpus, prior.topic_count());
        let chain = Self::with_kernel(kernel, corpus, prior, assignments, generator)?;
        Ok(Self { sweep_count, ..chain })
    }

    /// Creates a chain at sweep 0 with an explicit `kernel`, for tests and benchmarks.
    ///
    /// # Errors
    ///
    /// The same as [`Self::from_assignments`].
    pub fn with_kernel(
        kernel: Kernel,
        corpus: Corpus,
        prior: Prior,
        assignments: &[Topic],
        generator: Generator,
    ) -> Result<Self, Error> {
        let state = ChainState::new(kernel, corpus, prior, assignments, generator)?;
        Ok(Self { state, sweep_count: 0, algorithm: CollapsedSweep })
    }

    /// Estimates the bytes that a chain needs, excluding the corpus and its scan order, which
    /// chains share.
    ///
    /// # Errors
    ///
    /// Fails if the estimate exceeds 1 GB.
    pub fn estimate_memory(corpus: &Corpus, topic_count: usize) -> Result<u64, Error> {
        Kernel::select_fastest(corpus, topic_count).estimate_memory(corpus, topic_count)
    }

    /// Converts the chain to one that draws θ and φ in every sweep.
    ///
    /// # Errors
    ///
    /// Fails if the chain and φ together would exceed the memory limit.
    ///
    /// # Panics
    ///
    /// Panics if a sweep is in progress.
    pub fn into_uncollapsed(self) -> Result<Chain<UncollapsedSweep>, Error> {
        assert_eq!(self.cursor(), 0, "the cursor must be 0 to change the sweep algorithm");
        UncollapsedSweep::estimate_memory(self.corpus(), self.topic_count())?;
        let Self { state, sweep_count, .. } = self;
        Ok(Chain { state, sweep_count, algorithm: UncollapsedSweep::default() })
    }
}

impl<A: SweepAlgorithm> TopicModel for Chain<A> {
    fn capabilities(&self) -> Capabilities {
        self.algorithm.model_kind(self.prior()).capabilities()
    }

    fn corpus(&self) -> &Corpus {
        &self.state.corpus
    }

    fn prior(&self) -> &Prior {
        self.state.prior()
    }

    fn generator(&self) -> &Generator {
        &self.state.sweeper.generator
    }

    fn sweep_count(&self) -> u32 {
        self.sweep_count
    }

    fn cursor(&self) -> usize {
        self.algorithm.cursor(&self.state)
    }

    fn advance_sweep(&mut self, budget: usize) -> usize {
        let token_count = self.algorithm.advance_sweep(&mut self.state, budget);
        self.sweep_count += u32::from(token_count > 0 && self.cursor() == 0);
        token_count
    }

    fn log_likelihood(&self) -> f64 {
        compute_log_likelihood(&self.state)
    }

    fn to_state(&self) -> ModelState {
        ModelState {
            sweep_count: self.sweep_count,
            alpha: self.prior().alpha().to_vec(),
            beta: self.prior().beta(),
            generator: self.generator().clone(),
            assignments: self.assignments(),
        }
    }

    fn topic_sizes(&self) -> Vec<f64> {
        self.state.sweeper.totals.iter().copied().map(f64::from).collect()
    }

    fn add_document_counts(&self, document: usize, sums: &mut [f64]) {
        for &topic in self.document_topics(document) {
            sums[usize::from(topic)] += 1.0;
        }
    }

    fn document_topic_count(&self, document: usize, topic: usize) -> f64 {
        let topics = self.document_topics(document).iter();
        topics.filter(|&&assigned| assigned == topic as Topic).count() as f64
    }

    fn read_word_counts(&self, word: u32, row: &mut Vec<(usize, f64)>) {
        row.clear();
        self.state.visit_word(word, |topic, count| row.push((topic, count.into())));
    }

    fn read_word_counts_with_seeds(&self, word: u32, row: &mut Vec<(usize, f64)>) {
        row.clear();
        self.state.visit_word_with_seeds(word, |topic, count| row.push((topic, count.into())));
    }

    fn add_word_counts(&self, word: u32, sums: &mut [f64]) {
        self.state.visit_word(word, |topic, count| sums[topic] += f64::from(count));
    }

    fn as_sampler(&self) -> Option<&dyn GibbsSampler> {
        Some(self)
    }

    fn as_sampler_mut(&mut self) -> Option<&mut dyn GibbsSampler> {
        Some(self)
    }
}

impl<A: SweepAlgorithm> GibbsSampler for Chain<A> {
    fn assignments(&self) -> Vec<Topic> {
        self.state.collect_assignments(0..self.corpus().document_count())
    }

    fn document_assignments(&self, document: usize) -> Vec<Topic> {
        self.state.collect_assignments(document..document + 1)
    }

    fn document_topics(&self, document: usize) -> &[Topic] {
        self.state.document_topics(document)
    }

    fn compute_conditional(&self, token: usize, generator: &mut Generator) -> Conditional {
        self.algorithm.compute_conditional(&self.state, token, generator)
    }

    fn reassign_token(&mut self, token: usize, topic: Topic) {
        self.state.reassign_token(token, topic);
    }

    fn set_prior(&mut self, prior: Prior) -> Result<(), Error> {
        self.prior().check_replacement(&prior)?;
        self.state.sweeper.set_prior(prior);
        Ok(())
    }
}
