//! The experiments of the sampling lessons, independent of the browser.
//!
//! A [`LessonRun`] advances by any number of steps and produces a [`LessonSnapshot`] of bounded
//! size. A [`LessonConfig`] determines the draws however the steps are batched, so [`export_csv`]
//! regenerates them instead of storing them.
//!
//! Each module of [`experiments`] defines the configuration, sampler state and view of one
//! experiment. The registry in `experiments/mod.rs` lists them.

mod csv_export;
mod error;
mod experiment;
pub mod experiments;
pub mod marginals;
mod run;
pub mod target;

pub use csv_export::export_csv;
pub use error::{ConfigError, LessonError};
pub use experiments::{ExperimentConfig, ExperimentView, LessonConfig};
pub use run::{LessonRun, LessonSnapshot};
