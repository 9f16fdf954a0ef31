//! What a page supplies to the session machine.

use std::fmt::Debug;

use protocol::run::SamplerPosition;

use super::message::SessionEffect;
use crate::pace::Pace;

/// The browser state that transitions depend on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment {
    /// Seconds since the page loaded.
    pub now: f64,
    /// Whether the browser tab is hidden.
    pub is_hidden: bool,
}

/// The types and rules that differ between Topics and the lessons.
pub trait SessionKind: Debug {
    /// A validated request: everything that the URL and the input specify.
    type Config: Debug;
    /// A difference between two configurations that the worker must apply.
    type Change: Debug;
    type Snapshot: Debug;
    /// State that lives as long as a session.
    type Data: Debug;
    /// State that is collected while a session loads.
    type LoadData: Debug + Default;
    type Effect: From<SessionEffect>;

    fn pace(config: &Self::Config) -> Pace;

    fn target_step(config: &Self::Config) -> u64;

    /// The number of steps in one animation frame at frame pace.
    fn compute_batch_size(step_count: u64, target_step: u64) -> u64;

    /// Whether a worker that was loaded for `loaded` can also serve `requested`.
    fn can_reuse_worker(loaded: &Self::Config, requested: &Self::Config) -> bool;

    /// The change that takes a run at `position` from `applied` to `requested`. `None` if the run
    /// continues without a response from the worker.
    fn classify_change(
        applied: &Self::Config,
        requested: &Self::Config,
        position: SamplerPosition,
    ) -> Option<Self::Change>;
}
