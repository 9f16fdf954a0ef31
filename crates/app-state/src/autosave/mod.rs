//! Autosave: when a run is copied to the browser's storage, and which copies are kept.

mod policy;
mod record;
mod revision;

pub use policy::{Autosaver, PreviousRun, SaveTiming, StoreRequest};
pub use record::{CheckpointRequest, RunRecord, StoredRun, StoredRunEntry, select_expired_records};
pub use revision::RunRevision;
