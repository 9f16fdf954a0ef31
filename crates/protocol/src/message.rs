//! The envelope of everything that a worker posts.

use serde::{Deserialize, Serialize};

use crate::error::RequestError;
use crate::progress::Progress;

/// A message from a worker. `R` is the response type of the oldest pending request.
#[derive(Debug, Serialize, Deserialize)]
pub enum WorkerMessage<R> {
    Response(R),
    /// The oldest pending request failed, and changed nothing.
    Rejected(RequestError),
    /// The oldest pending request is still being handled.
    Progress(Progress),
    /// The worker panicked with this message, and handles no further request.
    Crashed(String),
}
