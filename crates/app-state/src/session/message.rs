//! The identifiers, events and effects of a session.

use std::fmt;

use protocol::Progress;
use protocol::run::BatchResult;

use crate::error::WorkerError;
use crate::scheduler::Batch;

/// Identifies a worker. An id is never reused by the same machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SessionId(pub u32);

/// Identifies a run. A response with an outdated key is discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunKey {
    pub session: SessionId,
    /// Incremented whenever the worker restarts the run or changes its corpus or prior.
    pub epoch: u32,
}

impl fmt::Display for SessionId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for RunKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.session, self.epoch)
    }
}

/// A message from a worker whose snapshots have type `S`.
#[derive(Debug, strum::IntoStaticStr, strum::VariantNames)]
pub enum SessionEvent<S> {
    /// The response to [`SessionEffect::RunBatch`].
    BatchCompleted {
        run: RunKey,
        result: Result<Box<BatchResult<S>>, WorkerError>,
    },
    ProgressReported {
        session: SessionId,
        progress: Progress,
    },
    /// The worker crashed or could not be loaded.
    WorkerFailed {
        session: SessionId,
        error: WorkerError,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionEffect {
    SpawnWorker(SessionId),
    /// Also aborts the session's import. A checkpoint that was requested earlier still completes.
    TerminateWorker(SessionId),
    RunBatch {
        run: RunKey,
        batch: Batch,
    },
}
