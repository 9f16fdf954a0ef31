//! The typed messages between the page and its workers.
//!
//! The page sends a [`Request`], and the worker responds to each one once, in order. Without the
//! feature `web`, this crate has no dependency on the browser.

mod blob;
mod error;
pub mod lessons;
mod message;
mod progress;
pub mod reader;
mod request;
pub mod run;
pub mod topics;

pub use blob::Blob;
pub use error::RequestError;
pub use message::WorkerMessage;
pub use progress::{Progress, ProgressStage};
pub use request::Request;
