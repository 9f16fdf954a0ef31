//! The request that drives every sampler, whether it runs a topic model or a lesson.

use std::marker::PhantomData;

pub use engine::api::summary::SamplerPosition;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::request::Request;

/// Samples for at most one time-limited batch. `S` is the sampler's snapshot type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Advance<S> {
    /// The batch ends when this many steps (sweeps or draws) are completed in total.
    pub until_step: u64,
    /// The step at which the run ends. The batch that reaches it always has a snapshot.
    pub target_step: u64,
    pub snapshot_policy: SnapshotPolicy,
    #[serde(skip)]
    snapshot: PhantomData<S>,
}

impl<S> Advance<S> {
    pub fn new(until_step: u64, target_step: u64, snapshot_policy: SnapshotPolicy) -> Self {
        Self { until_step, target_step, snapshot_policy, snapshot: PhantomData }
    }
}

impl<S: Serialize + DeserializeOwned + 'static> Request for Advance<S> {
    const NAME: &'static str = "Advance";
    type Response = BatchResult<S>;
}

/// The limit on the time that a worker spends on snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SnapshotPolicy {
    /// The batch has a snapshot, whatever its cost.
    Force,
    /// Snapshots take at most 25% of the time.
    Frequent,
    /// Snapshots take at most 2% of the time, and there are at most four per second.
    Throttled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BatchResult<S> {
    pub position: SamplerPosition,
    pub snapshot: Option<S>,
}
