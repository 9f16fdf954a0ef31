//! The reasons for which a worker rejects a request.

use checkpoint::CheckpointError;
use engine::EngineError;
use serde::{Deserialize, Serialize};

/// The reason for which a worker rejects a request. A rejected request never changes a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Checkpoint(#[from] CheckpointError),
    #[error(transparent)]
    Import(#[from] import_types::ImportError),
    #[error(transparent)]
    Lesson(#[from] lessons::LessonError),
    /// A blob is not an encoded collection.
    #[error(transparent)]
    Decode(#[from] corpus::DecodeError),
    /// The worker has no route for the request `name`.
    #[error("Unknown request “{name}”.")]
    UnknownRequest { name: String },
    /// The request can't be deserialized. `detail` is the deserializer's message.
    #[error("Malformed request: {detail}")]
    MalformedRequest { detail: String },
    /// The browser can't read or create a blob. `detail` is the message of its exception.
    #[error("{detail}")]
    Blob { detail: String },
}
