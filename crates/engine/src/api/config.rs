//! The configuration of a training run.

use corpus::CleaningOptions;
use lda::Initialization;
use lda::prior_learning::LearningMethod;
use serde::{Deserialize, Serialize};

use super::variant::ModelVariant;

/// Everything that determines a run, given its documents. As a request, it starts that run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunConfig {
    pub cleaning: CleaningOptions,
    pub model: ModelSettings,
}

/// Everything that determines a chain and its estimates, given its tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelSettings {
    pub variant: ModelVariant,
    /// K. Ignored by a model without a configurable topic count.
    pub topic_count: u32,
    /// The initial α of each topic.
    pub alpha: f64,
    pub beta: f64,
    pub initialization: Initialization,
    pub seed: u64,
    pub learning: Option<PriorLearning>,
    pub holdout: Option<Holdout>,
    /// θ and φ are averaged over the recorded sweeps from this sweep on.
    pub average_from: Option<u32>,
}

impl ModelSettings {
    /// Whether prior learning updates β as well as α.
    pub fn learns_beta(&self) -> bool {
        let has_seed_words = !self.variant.seed_words.is_empty();
        self.learning.is_some_and(|learning| learning.method.learns_beta(has_seed_words))
    }
}

impl Default for ModelSettings {
    fn default() -> Self {
        Self {
            variant: ModelVariant::default(),
            topic_count: 10,
            alpha: 0.1,
            beta: 0.05,
            initialization: Initialization::default(),
            seed: 0,
            learning: None,
            holdout: None,
            average_from: None,
        }
    }
}

/// How α and β are estimated during a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriorLearning {
    pub method: LearningMethod,
    /// The priors are constant until this sweep.
    pub burn_in: u32,
}

/// The selection of test documents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holdout {
    /// The fraction of the documents that is held out, from 0 to 1.
    pub fraction: f64,
    /// Separate from the chain's seed, so that chains can share a split.
    pub seed: u64,
}
