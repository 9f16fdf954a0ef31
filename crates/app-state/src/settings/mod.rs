//! The settings of the Topics page, parsed from the URL and written back to it.

pub mod cleaning;
pub mod example;
pub mod import;
pub mod lists;
pub mod model;
pub mod pinning;
mod run_config;
pub mod synthetic_corpus;
mod topics;
pub mod tuning;
pub mod variant;

pub use run_config::with_run_config;
pub use topics::TopicsSettings;
