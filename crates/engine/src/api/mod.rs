//! The engine's parameters and results. They are plain serializable values of bounded size.

pub mod config;
pub mod evaluation;
pub mod explore;
pub mod export;
pub mod ground_truth;
pub mod inspection;
pub mod metadata;
pub mod passage;
pub mod snapshot;
pub mod summary;
pub mod trace;
mod typed_array;
pub mod variant;
pub mod words;
