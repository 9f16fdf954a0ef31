//! Decides when a run is saved, and tracks each save from the worker to the store.

use std::collections::VecDeque;

use protocol::run::SamplerPosition;

use super::record::StoredRun;
use super::revision::RunRevision;

/// The minimum interval between saves while sampling, and after a failed checkpoint.
const MIN_INTERVAL_SECONDS: f64 = 2.0;
/// The interval between saves while sampling, as a multiple of the previous save's duration.
const RUNNING_INTERVAL_FACTOR: f64 = 50.0;
/// The same multiple while the run is paused or done.
const IDLE_INTERVAL_FACTOR: f64 = 3.0;
/// A run that has sampled for longer is retained until the user deletes it.
const RETENTION_THRESHOLD_SECONDS: f64 = 30.0;

/// A run that a reload, a restart or new input has replaced, and that the page offers to resume.
#[derive(Clone, Debug, PartialEq)]
pub struct PreviousRun {
    pub run: StoredRun,
    /// If false, the store rejected the run and this is its only copy.
    pub is_stored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveTiming {
    NotDue,
    /// Save once the worker is idle between two sweeps.
    AtSweepBoundary,
    /// Save now, although that completes the current sweep.
    Immediately,
}

/// A write to the store.
#[derive(Clone, Debug, PartialEq)]
pub struct StoreRequest {
    pub run: StoredRun,
    /// The `saved_at` of the version to overwrite. If the stored version differs, another browser
    /// tab has written it, and `run` gets a new id.
    pub expected_saved_at: Option<f64>,
}

/// The autosave state of one chain.
#[derive(Debug, Default)]
pub struct Autosaver {
    /// The latest checkpoint that was written to the store, successfully or not.
    latest: Option<StoredRun>,
    /// The revision of the latest checkpoint that was requested and has not failed.
    saved_revision: Option<RunRevision>,
    /// The request times of the checkpoints that the worker has not yet returned.
    request_times: VecDeque<f64>,
    /// The newest checkpoint that is waiting for the store, with its request time.
    queued: Option<(StoredRun, f64)>,
    /// The request time of the checkpoint that is being written.
    storing_since: Option<f64>,
    save_end_time: f64,
    save_duration: f64,
    has_checkpoint_error: bool,
    check_time: f64,
    sampling_seconds: f64,
    /// The user has deleted this run from the store, so it is not stored again.
    is_deleted: bool,
    /// The latest write failed, and the user has been told.
    has_store_error: bool,
}

impl Autosaver {
    /// `resumed` is the stored run that the chain was opened from.
    pub fn new(resumed: Option<StoredRun>, now: f64) -> Self {
        Self { latest: resumed, save_end_time: now, check_time: now, ..Self::default() }
    }

    /// The autosaver for a new chain on the same documents.
    #[must_use]
    pub fn create_successor(&self, now: f64) -> Self {
        Self { has_store_error: self.has_store_error, ..Self::new(None, now) }
    }

    pub fn latest(&self) -> Option<&StoredRun> {
        self.latest.as_ref()
    }

    /// Whether no save is in progress.
    pub fn is_idle(&self) -> bool {
        self.request_times.is_empty() && self.queued.is_none() && self.storing_since.is_none()
    }

    /// Whether replacing the run would discard any work.
    pub fn has_work(&self, position: SamplerPosition, revision: &RunRevision) -> bool {
        !self.is_deleted && (position.step_count > 0 || revision.has_user_edits())
    }

    pub fn has_unsaved_work(&self, position: SamplerPosition, revision: &RunRevision) -> bool {
        self.has_work(position, revision) && self.saved_revision.as_ref() != Some(revision)
    }

    /// Whether a checkpoint of `revision` is exempt from automatic deletion.
    pub fn should_retain(&self, revision: &RunRevision) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.record.is_retained)
            || self.sampling_seconds > RETENTION_THRESHOLD_SECONDS
            || revision.has_user_edits()
    }

    /// Adds the time since the previous call to the sampling time, if `is_running`. Returns
    /// whether the interval between saves has elapsed.
    pub fn advance_clock(&mut self, is_running: bool, now: f64) -> bool {
        if is_running {
            self.sampling_seconds += now - self.check_time;
        }
        self.check_time = now;
        let interval = if is_running || self.has_checkpoint_error {
            (RUNNING_INTERVAL_FACTOR * self.save_duration).max(MIN_INTERVAL_SECONDS)
        } else {
            IDLE_INTERVAL_FACTOR * self.save_duration
        };
        self.is_idle() && now - self.save_end_time >= interval
    }

    /// When to save, given that the interval between saves has elapsed.
    ///
    /// Saving completes the current sweep. While paused mid-sweep, autosave is deferred unless
    /// topic names changed.
    pub fn select_timing(
        &self,
        is_running: bool,
        position: SamplerPosition,
        revision: &RunRevision,
    ) -> SaveTiming {
        if !self.has_unsaved_work(position, revision) {
            SaveTiming::NotDue
        } else if is_running || position.step_fraction == 0.0 {
            SaveTiming::AtSweepBoundary
        } else if revision.has_unsaved_names(self.saved_revision.as_ref()) {
            SaveTiming::Immediately
        } else {
            SaveTiming::NotDue
        }
    }

    /// Records that a checkpoint of `revision` has been requested from the worker.
    pub fn begin_save(&mut self, revision: RunRevision, now: f64) {
        self.saved_revision = Some(revision);
        self.request_times.push_back(now);
    }

    /// Records the worker's response to the oldest request. `None` means that it failed.
    pub fn receive_checkpoint(&mut self, checkpoint: Option<StoredRun>, now: f64) {
        let Some(request_time) = self.request_times.pop_front() else { return };
        self.has_checkpoint_error = checkpoint.is_none();
        match checkpoint {
            Some(checkpoint) => self.queued = Some((checkpoint, request_time)),
            None => {
                self.saved_revision = None;
                self.save_end_time = now;
            }
        }
    }

    /// The next write, if a checkpoint is queued and no write is in progress.
    pub fn take_store_request(&mut self) -> Option<StoreRequest> {
        if self.storing_since.is_some() {
            return None;
        }
        let (mut run, request_time) = self.queued.take().filter(|_| !self.is_deleted)?;
        self.storing_since = Some(request_time);
        let latest = self.latest.as_ref().map(|latest| &latest.record);
        if let Some(latest) = latest {
            run.record.id.clone_from(&latest.id);
        }
        Some(StoreRequest { run, expected_saved_at: latest.map(|latest| latest.saved_at) })
    }

    /// Records the end of the write of `run`. Returns whether to report a failure: consecutive
    /// failures are reported once.
    pub fn finish_save(&mut self, run: StoredRun, is_stored: bool, now: f64) -> bool {
        let Some(request_time) = self.storing_since.take() else { return false };
        self.save_end_time = now;
        self.save_duration = now - request_time;
        self.latest = (!self.is_deleted).then_some(run);
        let had_store_error = std::mem::replace(&mut self.has_store_error, !is_stored);
        !is_stored && !had_store_error
    }

    /// Stops saving this run, if its record is `id`.
    pub fn mark_deleted(&mut self, id: &str) {
        if self.latest.take_if(|latest| latest.record.id == id).is_some() {
            self.is_deleted = true;
        }
    }

    pub fn into_previous_run(self) -> Option<PreviousRun> {
        Some(PreviousRun { run: self.latest?, is_stored: !self.has_store_error })
    }
}
