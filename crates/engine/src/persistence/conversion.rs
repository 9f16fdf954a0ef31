//! Conversions between the engine's types and those of a checkpoint.

use checkpoint::mallet::MalletState;
use checkpoint::{SavedRun, impl_struct_conversions, v1};
use corpus::CleaningOptions;
use lda::prior_learning::PriorLearner;

use crate::api::config::{Holdout, ModelSettings, PriorLearning, RunConfig};
use crate::api::evaluation::{HeldOutScore, TestSetSummary, Trial, TrialResult};
use crate::api::metadata::{CheckpointSource, RunMetadata};
use crate::api::trace::Trace;
use crate::api::variant::ModelVariant;
use crate::run::cloud_averages::{CloudAverages, TopicAverage, WeightedWord};
use crate::run::history::History;
use crate::run::user_edits::UserEdits;

impl_struct_conversions!(v1::RunConfig, RunConfig, { cleaning, model });
impl_struct_conversions!(v1::ModelSettings, ModelSettings, {
    variant, topic_count, alpha, beta, initialization, seed, learning: Option, holdout: Option,
    average_from,
});
impl_struct_conversions!(v1::ModelVariant, ModelVariant, {
    kind, seed_words, seed_names, seed_strength, label_column, label_separators,
    background_topic_count,
});
impl_struct_conversions!(v1::PriorLearning, PriorLearning, { method, burn_in });
impl_struct_conversions!(v1::Holdout, Holdout, { fraction, seed });

impl_struct_conversions!(v1::Metadata, RunMetadata, { name, link, trials: Pairs });
impl_struct_conversions!(v1::Trial, Trial, { config, sweep_count, is_traced });
impl_struct_conversions!(v1::TrialResult, TrialResult, {
    held_out: Option, quality: Option, alpha_sum, beta, log_likelihood, profiles,
});
impl_struct_conversions!(v1::HeldOutScore, HeldOutScore, { test_set, perplexity });
impl_struct_conversions!(v1::TestSetSummary, TestSetSummary, {
    document_count, scored_token_count, dropped_token_count, unigram_perplexity,
});
impl_struct_conversions!(v1::Trace, Trace, { sweeps, values });

impl_struct_conversions!(v1::UserEdits, UserEdits, {
    topic_names, stepper_generator, stepped_token_count, corpus_revision,
});
impl_struct_conversions!(v1::CloudAverages, CloudAverages, { topics: Vec, last_recorded_sweep });
impl_struct_conversions!(v1::TopicAverage, TopicAverage, { words: Vec, token_count });
impl_struct_conversions!(v1::WeightedWord, WeightedWord, { word_id, count });

/// The `HIST` section, which also holds the state of prior learning.
pub fn encode_history(history: History, learner: Option<PriorLearner>) -> v1::History {
    v1::History {
        learner: learner.map(Into::into),
        log_likelihood: history.log_likelihood.into(),
        perplexity: history.perplexity.into(),
        alpha_sum: history.alpha_sum.into(),
        beta: history.beta.into(),
        convergence: history.convergence.into(),
        corpus_change_sweep: history.corpus_change_sweep,
    }
}

/// The inverse of [`encode_history`].
pub fn decode_history(saved: v1::History) -> (History, Option<PriorLearner>) {
    let history = History {
        log_likelihood: saved.log_likelihood.into(),
        perplexity: saved.perplexity.into(),
        alpha_sum: saved.alpha_sum.into(),
        beta: saved.beta.into(),
        convergence: saved.convergence.into(),
        corpus_change_sweep: saved.corpus_change_sweep,
    };
    (history, saved.learner.map(Into::into))
}

impl From<&SavedRun> for RunConfig {
    /// The typed settings of a saved run. Its link has no effect on them.
    fn from(saved: &SavedRun) -> Self {
        match saved {
            SavedRun::Version1(run) => run.config.clone().into(),
            SavedRun::Mallet(state) => state.into(),
        }
    }
}

impl From<&MalletState> for RunConfig {
    /// The configuration has one α, which applies to a restart: the mean, if the topics' values
    /// differ. The resumed chain keeps each topic's own α.
    fn from(state: &MalletState) -> Self {
        let topic_count = state.alpha.len();
        let alpha = match state.alpha[..] {
            [first, ..] if state.alpha.iter().all(|&alpha| alpha == first) => first,
            _ => state.alpha.iter().sum::<f64>() / topic_count as f64,
        };
        let model = ModelSettings {
            topic_count: topic_count as u32,
            alpha,
            beta: state.beta,
            learning: None,
            holdout: None,
            ..ModelSettings::default()
        };
        Self { cleaning: CleaningOptions::disabled(), model }
    }
}

impl From<&SavedRun> for RunMetadata {
    fn from(saved: &SavedRun) -> Self {
        match saved {
            SavedRun::Version1(run) => run.metadata.clone().into(),
            SavedRun::Mallet(_) => Self { name: "MALLET state".to_owned(), ..Self::default() },
        }
    }
}

impl From<&SavedRun> for CheckpointSource {
    fn from(saved: &SavedRun) -> Self {
        match saved {
            SavedRun::Version1(_) => Self::SavedRun,
            SavedRun::Mallet(_) => Self::MalletState,
        }
    }
}
