//! A training run and its parts: the chain driver, the recorder and the user's edits.

pub mod chain_driver;
pub mod cloud_averages;
pub mod history;
pub mod recorder;
pub mod recovery_tracker;
pub mod schedule;
pub mod scorer;
mod snapshot;
pub mod training_run;
pub mod user_edits;

pub use training_run::TrainingRun;
