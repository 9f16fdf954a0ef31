//! Trials: additional chains for grid search and convergence checks, run on a pool of workers.
//!
//! A trial's result depends only on the trial. So it doesn't matter which worker runs it, a view
//! finds only the results of its own settings, and no trial runs twice.

mod cost;
pub mod grid;
pub mod grid_results;
mod queue;
pub mod scope;
pub mod stability;
pub mod trials;

pub use cost::{CostEstimator, HostResources};
pub use queue::{JobId, JobStatus, TuningEffect, TuningEvent, TuningState, WorkerId, update};
