//! The result of starting, resuming or reconfiguring a run.

use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunSummary {
    pub corpus_size: CorpusSize,
    pub position: SamplerPosition,
    pub snapshot: Snapshot,
}

/// The size of the corpus after cleaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CorpusSize {
    /// The number of documents with at least one token.
    pub document_count: u32,
    pub token_count: u32,
    pub vocabulary_size: u32,
    /// The number of files that produced no documents.
    pub skipped_file_count: u32,
}

/// The progress of a sampler, in steps: sweeps of a topic model, or draws of a lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SamplerPosition {
    /// The number of completed steps.
    pub step_count: u64,
    /// The completed fraction of the next step.
    pub step_fraction: f64,
    /// Whether the sampler's own stopping rule has ended the run.
    pub is_finished: bool,
}
