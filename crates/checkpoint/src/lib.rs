//! Saved runs: `.gibbslab` files (see `docs/formats.md`) and MALLET states.
//!
//! [`read_checkpoint`] decodes either into a collection of documents and a [`SavedRun`], which the
//! engine resumes. [`v1`] defines the on-disk types of format version 1.

mod assignments;
pub mod container;
mod error;
pub mod mallet;
mod reader;
pub mod v1;

pub use assignments::TokenAssignments;
pub use error::{CheckpointError, MalletLineError};
pub use reader::{Checkpoint, SavedRun, is_checkpoint, read_checkpoint};
