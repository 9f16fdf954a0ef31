//! Evaluation of a model: on held-out text, across configurations, and across chains.

use lda::convergence::ConvergenceStatus;
use lda::quality::Quality;
use serde::{Deserialize, Serialize};

use super::config::RunConfig;
use super::passage::{Mixture, Passage};
use super::trace::Trace;
use super::typed_array;

/// The diagnostics in a snapshot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    pub convergence: ConvergenceStatus,
    pub held_out: Option<HeldOutScore>,
    /// The current α of each topic.
    #[serde(with = "typed_array")]
    pub alpha: Vec<f64>,
    pub beta: f64,
    /// Σα. Empty unless the priors are learned.
    pub alpha_sum_trace: Trace,
    /// β. Empty unless the priors are learned.
    pub beta_trace: Trace,
    /// The fraction of Metropolis-Hastings proposals that were accepted.
    pub acceptance_rate: Option<f64>,
    /// The number of sweeps that θ and φ are averaged over.
    pub averaged_sweep_count: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeldOutScore {
    pub test_set: TestSetSummary,
    /// When the run has ended, the last point is that of its final state.
    pub perplexity: Trace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TestSetSummary {
    /// The number of held-out documents with at least one token.
    pub document_count: u32,
    pub scored_token_count: u32,
    /// The number of tokens whose word is not in the training vocabulary.
    pub dropped_token_count: u32,
    pub unigram_perplexity: f64,
}

/// Sets whether a run ends when its log-likelihood reaches a plateau.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetEarlyStopping(pub bool);

/// Computes each topic's coherence and exclusivity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GetTopicQuality;

/// Runs an independent chain to completion. It can't be interrupted, so the page sends it to a
/// worker that it can terminate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub config: RunConfig,
    pub sweep_count: u32,
    /// Whether the result includes the trace and profiles that [`CompareChains`] needs.
    pub is_traced: bool,
}

/// The statistics of a trial's final state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrialResult {
    pub held_out: Option<HeldOutScore>,
    /// The mean over the topics that have a score.
    pub quality: Option<Quality>,
    pub alpha_sum: f64,
    pub beta: f64,
    /// Only the last point, unless the trial is traced.
    pub log_likelihood: Trace,
    /// The topics' top words, encoded. Only the engine decodes them.
    #[serde(with = "typed_array")]
    pub profiles: Vec<u8>,
}

/// Matches the topics of the first traced trial with those of the others. The trials must differ
/// from the current run only in their seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareChains(pub Vec<TrialResult>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChainComparison {
    /// Split R-hat of the log-likelihood, over the second half of the sweeps.
    pub r_hat: Option<f64>,
    pub topics: Vec<TopicStability>,
}

/// One topic of the first chain, and its match in each other chain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopicStability {
    /// The topic's top words, followed by those of each match.
    pub words: Vec<String>,
    /// The overlap with each match, from 0 to 1.
    #[serde(with = "typed_array")]
    pub overlaps: Vec<f64>,
}

/// Infers the topics of a new document without changing the model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InferTopics(pub String);

impl InferTopics {
    /// Text beyond this length is ignored.
    pub const MAX_TEXT_BYTES: usize = 200_000;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InferenceResult {
    /// The start of the document.
    pub passage: Passage,
    pub mixture: Mixture,
    pub token_count: u32,
    /// The number of tokens whose word is in the training vocabulary.
    pub known_token_count: u32,
}
