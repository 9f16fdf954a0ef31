//! Requests that evaluate a model: on held-out text, across configurations, and across chains.

pub use engine::api::evaluation::*;
use lda::quality::Quality;
use serde::{Deserialize, Serialize};

use super::control::LoadDocuments;

crate::requests! {
    SetEarlyStopping => (),
    GetTopicQuality => Vec<Option<Quality>>,
    Trial => TrialResult,
    CompareChains => ChainComparison,
    InferTopics => InferenceResult,
    ExtractText => String,
}

/// Concatenates the start of these documents into one text for [`InferTopics`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtractText(pub LoadDocuments);
