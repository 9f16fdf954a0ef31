//! Advances a model and learns its priors. Training runs and trials share it, so they are equal.

use lda::prior_learning::PriorLearner;
use lda::{Corpus, ModelConfig, TopicModel};

use crate::api::config::ModelSettings;
use crate::error::EngineError;
use crate::random_stream::RandomStream;

/// A model, and the learner that updates its priors between sweeps.
pub struct ChainDriver {
    pub model: Box<dyn TopicModel>,
    pub learner: Option<PriorLearner>,
}

impl ChainDriver {
    /// The chain at sweep 0.
    pub fn new(
        config: &ModelConfig,
        settings: &ModelSettings,
        corpus: &Corpus,
    ) -> Result<Self, EngineError> {
        let generator = RandomStream::Chain.create_generator(settings.seed);
        let model = config.create_model(corpus.clone(), settings.initialization, generator)?;
        let learner = settings.learning.map(|learning| {
            let generator = RandomStream::PriorLearning.create_generator(settings.seed);
            PriorLearner::new(learning.method, learning.burn_in, generator)
        });
        Ok(Self { model, learner })
    }

    /// Samples about `token_budget` tokens, up to the end of the sweep. Returns whether the sweep
    /// ended with an update of the priors.
    pub fn advance_sweep(&mut self, token_budget: usize) -> bool {
        self.model.advance_sweep(token_budget);
        let Some(learner) = &mut self.learner else { return false };
        self.model.cursor() == 0 && learner.update_prior_if_due(&mut *self.model)
    }
}
