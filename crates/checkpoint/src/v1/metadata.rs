//! The `PAGE` section.

use serde::{Deserialize, Serialize};

use super::settings::RunConfig;
use super::state::Trace;
use crate::error::CheckpointError;

/// The `PAGE` section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Metadata {
    pub name: String,
    pub link: String,
    pub trials: Vec<(Trial, TrialResult)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    #[serde(rename = "chain")]
    pub config: RunConfig,
    #[serde(rename = "sweeps")]
    pub sweep_count: u32,
    #[serde(rename = "traced")]
    pub is_traced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialResult {
    pub held_out: Option<HeldOutScore>,
    pub quality: Option<TopicQuality>,
    pub alpha_sum: f64,
    pub beta: f64,
    pub log_likelihood: Trace,
    /// A result of [`encode_profiles`].
    pub profiles: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldOutScore {
    #[serde(rename = "test")]
    pub test_set: TestSetSummary,
    pub perplexity: Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TestSetSummary {
    #[serde(rename = "documents")]
    pub document_count: u32,
    #[serde(rename = "scored")]
    pub scored_token_count: u32,
    #[serde(rename = "dropped")]
    pub dropped_token_count: u32,
    pub unigram_perplexity: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicQuality {
    pub coherence: f64,
    pub exclusivity: f64,
}

/// The ids of a topic's top words, each with its fraction of their tokens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicProfile(pub Vec<(u32, f64)>);

/// Encodes `profiles` in postcard's wire format, which is stable.
pub fn encode_profiles(profiles: &[TopicProfile]) -> Vec<u8> {
    postcard::to_vec(profiles).expect("every sequence of a profile has a known length")
}

/// The inverse of [`encode_profiles`].
///
/// # Errors
///
/// Fails if `bytes` is not a result of `encode_profiles`.
pub fn decode_profiles(bytes: &[u8]) -> Result<Vec<TopicProfile>, CheckpointError> {
    postcard::from_bytes(bytes).map_err(|_| CheckpointError::Corrupted)
}
