//! The infrastructure of a worker: request routing, time-limited sampling, progress and blobs.

mod batch_runner;
pub mod blobs;
mod router;
mod scope;

pub use batch_runner::{BatchRunner, Sampler};
pub use router::Router;
pub use scope::{create_progress_reporter, serve_requests};
