//! Detects a checkpoint's format and decodes it.

use import_types::{ImportReport, ImportedCollection};
use serde::{Deserialize, Serialize};

use crate::container::{SIGNATURE, Sections};
use crate::error::CheckpointError;
use crate::mallet::{self, MalletState};
use crate::v1;

/// A decoded checkpoint.
#[derive(Debug)]
pub struct Checkpoint {
    pub documents: ImportedCollection,
    pub run: SavedRun,
}

/// The contents of a checkpoint other than its documents.
#[derive(Debug, Serialize, Deserialize)]
pub enum SavedRun {
    Version1(Box<v1::Run<'static>>),
    Mallet(MalletState),
}

impl SavedRun {
    /// The encoding in which a run passes between the workers of one build. It is never stored.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_vec(self).expect("every sequence of a saved run has a known length")
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    ///
    /// # Errors
    ///
    /// Fails if `bytes` is not a result of `to_bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, CheckpointError> {
        postcard::from_bytes(bytes).map_err(|_| CheckpointError::Corrupted)
    }
}

/// Whether a file is a checkpoint, according to its `path` and `head`, its first few kilobytes.
pub fn is_checkpoint(path: &str, head: &[u8]) -> bool {
    mallet::has_state_header(head)
        || head.starts_with(SIGNATURE)
        || path.to_lowercase().ends_with(".gibbslab")
}

/// Decodes a `.gibbslab` file or a MALLET state.
///
/// # Errors
///
/// Fails if `file` has neither format, is truncated or corrupted, or has a newer format version.
pub fn read_checkpoint(file: &[u8]) -> Result<Checkpoint, CheckpointError> {
    if !file.starts_with(SIGNATURE) {
        let (collection, state) = mallet::read_state(file)?;
        let documents = ImportedCollection { collection, report: ImportReport::default() };
        return Ok(Checkpoint { documents, run: SavedRun::Mallet(state) });
    }
    let sections = Sections::from_bytes(file)?;
    let run = SavedRun::Version1(Box::new(v1::Run::from_sections(&sections)?));
    let documents = v1::Documents::from_sections(&sections)?.try_into()?;
    Ok(Checkpoint { documents, run })
}
