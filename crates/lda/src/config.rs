//! The registry of models: the configuration of each, and how it is constructed.

use sampling::Generator;

use crate::capabilities::{Capabilities, ModelKind};
use crate::corpus::Corpus;
use crate::error::Error;
use crate::gibbs::{Chain, Initialization, UncollapsedSweep};
use crate::model::{ModelState, TopicModel};
use crate::prior::{Labels, Prior, Seeds};

/// K and the initial symmetric Dirichlet parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PriorConfig {
    /// K.
    pub topic_count: usize,
    /// Each α_k.
    pub alpha: f64,
    /// β.
    pub beta: f64,
}

impl PriorConfig {
    fn build_prior(self) -> Result<Prior, Error> {
        Prior::new_symmetric(self.topic_count, self.alpha, self.beta)
    }
}

/// A model and its parameters, in terms of word ids and label indices.
#[derive(Clone, Debug, PartialEq)]
pub enum ModelConfig {
    /// Basic LDA, with collapsed Gibbs sampling.
    Lda(PriorConfig),
    /// Seeded LDA.
    Seeded(PriorConfig, Seeds),
    /// Labeled LDA. K is the number of labels plus the number of background topics.
    Labeled(PriorConfig, Labels),
    /// Basic LDA, with uncollapsed Gibbs sampling.
    Uncollapsed(PriorConfig),
}

impl ModelConfig {
    /// The kind of model.
    pub fn kind(&self) -> ModelKind {
        match self {
            Self::Lda(_) => ModelKind::Lda,
            Self::Seeded(..) => ModelKind::Seeded,
            Self::Labeled(..) => ModelKind::Labeled,
            Self::Uncollapsed(_) => ModelKind::Uncollapsed,
        }
    }

    /// The features that the model supports.
    pub fn capabilities(&self) -> Capabilities {
        self.kind().capabilities()
    }

    /// The initial K.
    pub fn topic_count(&self) -> usize {
        match self {
            Self::Lda(prior)
            | Self::Seeded(prior, _)
            | Self::Labeled(prior, _)
            | Self::Uncollapsed(prior) => prior.topic_count,
        }
    }

    /// Builds the initial prior.
    ///
    /// # Errors
    ///
    /// Fails if K, α or β is out of range, or a seeded topic or a label is not below K.
    pub fn build_prior(&self) -> Result<Prior, Error> {
        match self {
            Self::Lda(prior) | Self::Uncollapsed(prior) => prior.build_prior(),
            Self::Seeded(prior, seeds) => prior.build_prior()?.with_seeds(seeds.clone()),
            Self::Labeled(prior, labels) => prior.build_prior()?.with_labels(labels.clone()),
        }
    }

    /// Checks that [`create_model`](Self::create_model) would succeed, without allocating the model.
    ///
    /// # Errors
    ///
    /// Fails if the prior is invalid or does not match `corpus`, or the model would exceed its
    /// memory limit.
    pub fn check_corpus(&self, corpus: &Corpus) -> Result<(), Error> {
        self.build_prior()?.check_corpus(corpus)?;
        match self {
            Self::Lda(prior) | Self::Seeded(prior, _) | Self::Labeled(prior, _) => {
                Chain::estimate_memory(corpus, prior.topic_count)?
            }
            Self::Uncollapsed(prior) => {
                UncollapsedSweep::estimate_memory(corpus, prior.topic_count)?
            }
        };
        Ok(())
    }

    /// Creates the model at sweep 0.
    ///
    /// # Errors
    ///
    /// The same as [`check_corpus`](Self::check_corpus).
    pub fn create_model(
        &self,
        corpus: Corpus,
        initialization: Initialization,
        generator: Generator,
    ) -> Result<Box<dyn TopicModel>, Error> {
        self.wrap_chain(Chain::new(corpus, self.build_prior()?, initialization, generator)?)
    }

    /// Creates the model from a saved `state`, whose α and β replace the configured values.
    ///
    /// # Errors
    ///
    /// Fails like [`check_corpus`](Self::check_corpus), or if the α or assignments of `state` do not
    /// match K, `corpus` or the labels.
    pub fn restore_model(
        &self,
        corpus: Corpus,
        state: ModelState,
    ) -> Result<Box<dyn TopicModel>, Error> {
        let ModelState { sweep_count, alpha, beta, generator, assignments } = state;
        let prior = self.build_prior()?.with_parameters(alpha, beta)?;
        let chain = Chain::from_assignments(corpus, prior, &assignments, generator, sweep_count)?;
        self.wrap_chain(chain)
    }

    /// Gives `chain` the sweep algorithm of this model.
    fn wrap_chain(&self, chain: Chain) -> Result<Box<dyn TopicModel>, Error> {
        Ok(match self {
            Self::Lda(_) | Self::Seeded(..) | Self::Labeled(..) => Box::new(chain),
            Self::Uncollapsed(_) => Box::new(chain.into_uncollapsed()?),
        })
    }
}
