//! One run: its scheduler, its latest snapshot and the status that the page displays.

use std::rc::Rc;

use protocol::run::BatchResult;

use crate::playback::{RunState, RunStatus};
use crate::scheduler::Scheduler;

/// The minimum interval between status updates that come without a snapshot.
const STATUS_INTERVAL_SECONDS: f64 = 0.25;

/// A longer interval between two animation frames counts as this long.
const MAX_FRAME_SECONDS: f64 = 0.25;

/// A run whose snapshots have type `S`.
#[derive(Debug)]
pub struct Run<S> {
    pub(crate) scheduler: Scheduler,
    snapshot: Rc<S>,
    /// The scheduler's status, throttled so that the page does not render for every batch.
    status: RunStatus,
    /// When `status` was updated. `None` if it predates `snapshot`.
    status_time: Option<f64>,
    previous_frame_time: Option<f64>,
}

impl<S> Run<S> {
    pub(super) fn new(scheduler: Scheduler, snapshot: S) -> Self {
        Self {
            status: scheduler.status(0.0),
            scheduler,
            snapshot: Rc::new(snapshot),
            status_time: None,
            previous_frame_time: None,
        }
    }

    pub fn snapshot(&self) -> &Rc<S> {
        &self.snapshot
    }

    pub(super) fn status(&self) -> RunStatus {
        self.status
    }

    pub(super) fn complete_batch(&mut self, result: BatchResult<S>, now: f64) {
        self.scheduler.complete_batch(result.position, result.snapshot.is_some(), now);
        if let Some(snapshot) = result.snapshot {
            self.snapshot = Rc::new(snapshot);
            self.status_time = None;
        }
    }

    /// Records an animation frame at `timestamp`, in seconds.
    pub(super) fn record_frame(&mut self, timestamp: f64) {
        if self.scheduler.needs_frames() {
            let previous = self.previous_frame_time.replace(timestamp).unwrap_or(timestamp);
            self.scheduler.record_frame((timestamp - previous).min(MAX_FRAME_SECONDS));
        }
    }

    /// Copies the scheduler's status, unless only the position of a running run has changed and
    /// the previous copy is recent.
    pub(super) fn update_status(&mut self, now: f64) {
        if !self.scheduler.needs_frames() {
            self.previous_frame_time = None;
        }
        let current = self.scheduler.status(now);
        let is_throttled = self.status_time.is_some_and(|status_time| {
            current.position == self.status.position || now < status_time + STATUS_INTERVAL_SECONDS
        });
        let is_still_running = current.state == RunState::Running
            && self.status.state == RunState::Running
            && current.target == self.status.target;
        if !(is_still_running && is_throttled) {
            self.status = current;
            self.status_time = Some(now);
        }
    }
}
