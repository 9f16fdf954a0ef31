//! The data that a checkpoint stores for the page.

use serde::{Deserialize, Serialize};

use super::evaluation::{Trial, TrialResult};

/// Data that is saved with a run and has no effect on its chain.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunMetadata {
    /// The name of the input.
    pub name: String,
    /// The URL fragment at the time of saving. Empty for a MALLET state.
    pub link: String,
    /// The completed trials of the grid search and of the comparison of chains.
    pub trials: Vec<(Trial, TrialResult)>,
}

/// The format that a checkpoint was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckpointSource {
    /// A `.gibbslab` file.
    SavedRun,
    /// A MALLET state, which has no seed and no link.
    MalletState,
}
