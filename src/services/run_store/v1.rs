//! Version 1 of the IndexedDB schema.
//!
//! Users' browsers hold data under these names, so none of them may change. The types here are
//! separate from `app_state`'s so that renaming a field there cannot change the schema.

use app_state::autosave::RunRecord;
use protocol::Blob;
use serde::{Deserialize, Serialize};

pub const DATABASE_NAME: &str = "gibbs-lab";
pub const DATABASE_VERSION: u32 = 1;

/// Holds a [`RunRecordV1`] for each run, keyed by [`ID_FIELD`].
pub const RUNS_STORE: &str = "runs";
/// Holds the first part of each `.gibbslab` file as a blob, keyed by [`DOCUMENTS_KEY_FIELD`].
pub const DOCUMENTS_STORE: &str = "documents";

pub const ID_FIELD: &str = "id";
pub const NAME_FIELD: &str = "name";
pub const DOCUMENTS_KEY_FIELD: &str = "documents_key";

#[derive(Serialize, Deserialize)]
pub struct RunRecordV1 {
    #[serde(rename = "id")]
    id: String,
    #[serde(rename = "saved_at")]
    saved_at: f64,
    #[serde(rename = "name")]
    name: String,
    #[serde(rename = "topics")]
    topic_count: u32,
    #[serde(rename = "sweeps")]
    sweep_count: u32,
    #[serde(rename = "precious")]
    is_retained: bool,
    #[serde(rename = "documents_key")]
    documents_key: String,
    #[serde(rename = "run", with = "serde_wasm_bindgen::preserve")]
    run: web_sys::Blob,
}

impl From<&RunRecord> for RunRecordV1 {
    fn from(record: &RunRecord) -> Self {
        Self {
            id: record.id.clone(),
            saved_at: record.saved_at,
            name: record.name.clone(),
            topic_count: record.topic_count,
            sweep_count: record.sweep_count,
            is_retained: record.is_retained,
            documents_key: record.documents_key.clone(),
            run: record.run.to_web(),
        }
    }
}

impl From<RunRecordV1> for RunRecord {
    fn from(record: RunRecordV1) -> Self {
        Self {
            id: record.id,
            saved_at: record.saved_at,
            name: record.name,
            topic_count: record.topic_count,
            sweep_count: record.sweep_count,
            is_retained: record.is_retained,
            documents_key: record.documents_key,
            run: Blob::from(record.run),
        }
    }
}
