//! Requests the two parts of a `.gibbslab` file from a worker.

use std::cell::OnceCell;
use std::rc::Rc;

use app_state::autosave::{CheckpointRequest, RunRecord, StoredRun};
use app_state::error::WorkerError;
use protocol::Blob;
use protocol::topics::persistence::{RunMetadata, SaveDocuments, SaveRun};

use crate::browser;
use crate::services::downloads::join_checkpoint_parts;
use crate::services::worker_client::WorkerClient;

/// The first part of the file, with its key in the store.
#[derive(Clone)]
struct SavedDocuments {
    key: String,
    contents: Blob,
}

/// Writes one session's checkpoints. They share their first part, which is requested once.
#[derive(Default)]
pub struct CheckpointWriter {
    documents: Rc<OnceCell<SavedDocuments>>,
}

impl CheckpointWriter {
    /// A writer that reuses the documents of the stored run that the session resumes.
    pub fn from_stored_run(run: &StoredRun) -> Self {
        let key = run.record.documents_key.clone();
        Self { documents: Rc::new(SavedDocuments { key, contents: run.documents.clone() }.into()) }
    }

    /// Sends the requests now. The result has a new id.
    pub fn create_stored_run(
        &self,
        worker: &WorkerClient,
        request: CheckpointRequest,
    ) -> impl Future<Output = Result<StoredRun, WorkerError>> + use<> {
        let name = request.metadata.name.clone();
        let parts = self.request_parts(worker, request.metadata);
        async move {
            let (documents, run) = parts.await?;
            let record = RunRecord {
                id: browser::generate_unique_id(),
                saved_at: js_sys::Date::now(),
                name,
                topic_count: request.topic_count,
                sweep_count: request.sweep_count,
                is_retained: request.is_retained,
                documents_key: documents.key,
                run,
            };
            Ok(StoredRun { record, documents: documents.contents })
        }
    }

    /// Sends the requests now. The result is the whole file.
    pub fn create_file(
        &self,
        worker: &WorkerClient,
        metadata: RunMetadata,
    ) -> impl Future<Output = Result<Blob, WorkerError>> + use<> {
        let parts = self.request_parts(worker, metadata);
        async move {
            let (documents, run) = parts.await?;
            Ok(join_checkpoint_parts(&documents.contents, &run))
        }
    }

    /// The future keeps the worker alive until it has responded, even if its session ends.
    fn request_parts(
        &self,
        worker: &WorkerClient,
        metadata: RunMetadata,
    ) -> impl Future<Output = Result<(SavedDocuments, Blob), WorkerError>> + use<> {
        let cache = self.documents.clone();
        let worker = worker.clone();
        let cached = cache.get().cloned().ok_or_else(|| worker.send_request(&SaveDocuments));
        let run = worker.send_request(&SaveRun(metadata));
        async move {
            let documents = match cached {
                Ok(documents) => documents,
                Err(response) => {
                    let contents = response.await?;
                    let key = browser::generate_unique_id();
                    cache.get_or_init(|| SavedDocuments { key, contents }).clone()
                }
            };
            let run = run.await?;
            drop(worker);
            Ok((documents, run))
        }
    }
}
