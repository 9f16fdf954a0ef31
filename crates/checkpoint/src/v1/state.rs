//! The `STAT`, `NOTE`, `HIST` and `CLOU` sections.

use serde::{Deserialize, Serialize};

use super::settings::LearningMethod;

/// The `STAT` section: the chain at the end of a sweep, without its tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChainState {
    #[serde(rename = "sweeps")]
    pub sweep_count: u32,
    pub alpha: Vec<f64>,
    pub beta: f64,
    pub generator: GeneratorState,
    /// The number of sweeps in the `SUMS` sections.
    #[serde(rename = "averaged")]
    pub averaged_sweep_count: u32,
}

/// The state of a xoshiro256++ generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GeneratorState {
    #[serde(rename = "s")]
    pub words: [u64; 4],
}

/// The `NOTE` section.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UserEdits {
    #[serde(rename = "names")]
    pub topic_names: Vec<String>,
    #[serde(rename = "generator")]
    pub stepper_generator: GeneratorState,
    #[serde(rename = "steps")]
    pub stepped_token_count: u64,
    #[serde(rename = "recleanings")]
    pub corpus_revision: u64,
}

/// The `HIST` section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub learner: Option<PriorLearner>,
    pub log_likelihood: Trace,
    pub perplexity: Trace,
    #[serde(rename = "alpha_sums")]
    pub alpha_sum: Trace,
    #[serde(rename = "betas")]
    pub beta: Trace,
    #[serde(rename = "verdict")]
    pub convergence: ConvergenceStatus,
    #[serde(rename = "changed_at")]
    pub corpus_change_sweep: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriorLearner {
    pub method: LearningMethod,
    pub burn_in: u32,
    #[serde(rename = "walk")]
    pub alpha_sampler: AlphaSampler,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlphaSampler {
    pub generator: GeneratorState,
    #[serde(rename = "proposed")]
    pub proposal_count: u32,
    #[serde(rename = "accepted")]
    pub acceptance_count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub sweeps: Vec<u32>,
    pub values: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConvergenceStatus {
    TooEarly,
    Rising,
    Falling,
    #[serde(rename = "Level")]
    Plateau,
}

/// The `CLOU` section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CloudAverages {
    #[serde(rename = "averages")]
    pub topics: Vec<TopicAverage>,
    #[serde(rename = "recorded")]
    pub last_recorded_sweep: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicAverage {
    pub words: Vec<WeightedWord>,
    #[serde(rename = "size")]
    pub token_count: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeightedWord {
    #[serde(rename = "id")]
    pub word_id: u32,
    pub count: f32,
}
