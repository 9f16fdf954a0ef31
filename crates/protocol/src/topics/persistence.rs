//! Requests that save a run, and resume a saved one.

use checkpoint::Checkpoint;
use engine::api::config::RunConfig;
use engine::api::ground_truth::SyntheticCorpusConfig;
pub use engine::api::metadata::{CheckpointSource, RunMetadata};
use engine::api::summary::RunSummary;
use serde::{Deserialize, Serialize};

use crate::blob::Blob;
use crate::error::RequestError;

crate::requests! {
    SaveDocuments => Blob,
    SaveRun => Blob,
    ResumeRun => RunSummary,
}

/// Writes the first part of a `.gibbslab` file, which is the same for every run of a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveDocuments;

/// Completes the current sweep, and writes the second part of a `.gibbslab` file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveRun(pub RunMetadata);

/// A checkpoint, as the reader worker returns it to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedCheckpoint {
    /// The argument of `LoadDocuments::Collection`.
    pub collection: Blob,
    pub source: CheckpointSource,
    pub metadata: RunMetadata,
    /// The stored settings, which take precedence over `metadata.link`. For a MALLET state they
    /// derive from its header, with seed 0.
    pub config: RunConfig,
    /// The encoded `SavedRun`, for [`ResumeRun`].
    pub state: Blob,
}

impl OpenedCheckpoint {
    /// Encodes the large parts of `checkpoint` with `create_blob`.
    ///
    /// # Errors
    ///
    /// Fails if `create_blob` does.
    pub fn from_checkpoint(
        Checkpoint { documents, run }: Checkpoint,
        create_blob: impl Fn(&[u8]) -> Result<Blob, RequestError>,
    ) -> Result<Self, RequestError> {
        let collection = create_blob(&documents.into_bytes())?;
        Ok(Self {
            collection,
            source: (&run).into(),
            metadata: (&run).into(),
            config: (&run).into(),
            state: create_blob(&run.to_bytes())?,
        })
    }
}

/// Resumes the run of an [`OpenedCheckpoint`], whose collection the worker must have loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResumeRun {
    pub state: Blob,
    /// That of the checkpoint. For a MALLET state, the page chooses the seed.
    pub config: RunConfig,
    /// Provides the ground truth. Ignored unless it generates exactly the saved documents.
    pub synthetic_corpus: Option<SyntheticCorpusConfig>,
}
