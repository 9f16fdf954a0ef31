//! Connects the autosave policy to the session and to the store.

use std::mem;
use std::rc::Rc;

use super::config::ChainChange;
use super::effect::{StorageEffect, TopicsEffect};
use super::event::StorageEvent;
use super::session::TopicsSession;
use super::state::{ReplacedChain, TopicsState};
use crate::autosave::{Autosaver, PreviousRun, SaveTiming, StoredRunEntry};
use crate::error::{AppError, StorageError};
use crate::playback::RunState;
use crate::session::{RunKey, SessionState};

/// The page offers to resume a replaced run on the user's own text from this sweep count on.
const MIN_OFFERED_SWEEP_COUNT: u32 = 100;

impl TopicsState {
    /// Requests a checkpoint if the run has unsaved work and a save is due.
    pub(super) fn save_if_due(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        if let Some(session) = self.machine.session_mut() {
            session.run.scheduler.is_aligning = false;
        }
        let Some(session) = self.machine.idle_session_mut() else { return };
        let is_running = session.run.scheduler.state() == RunState::Running;
        if session.has_failed || !session.data.autosaver.advance_clock(is_running, now) {
            return;
        }
        let position = session.run.scheduler.position();
        match session.data.autosaver.select_timing(is_running, position, &session.revision()) {
            SaveTiming::NotDue => {}
            SaveTiming::AtSweepBoundary if !session.run.scheduler.is_at_step_boundary() => {
                session.run.scheduler.is_aligning = true;
            }
            SaveTiming::AtSweepBoundary => session.request_checkpoint(now, effects),
            SaveTiming::Immediately => {
                session.request_checkpoint(now, effects);
                session.run.scheduler.invalidate_snapshot();
            }
        }
    }

    /// Saves the current run, and replaces it with `session`.
    pub(super) fn replace_session(
        &mut self,
        session: Option<TopicsSession>,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        // A pending restart has saved the run. A later checkpoint would hold the new chain.
        let is_restarting = matches!(
            self.machine.state(),
            SessionState::Reconfiguring { change, .. } if change.kind == ChainChange::Restart
        );
        if let Some(current) = self.machine.session_mut() {
            let resumed = session.as_ref().and_then(|session| session.data.autosaver.latest());
            let is_recovery = current.has_failed
                && resumed.is_some()
                && resumed == current.data.autosaver.latest();
            if !is_recovery {
                if !is_restarting {
                    current.save_before_replace(now, effects);
                }
                self.detach_autosaver(now);
            }
        }
        self.machine.replace_session(session, effects);
    }

    /// Detaches the autosaver of the session's chain, which is being replaced.
    pub(super) fn detach_autosaver(&mut self, now: f64) {
        let Some(session) = self.machine.session_mut() else { return };
        let successor = session.data.autosaver.create_successor(now);
        let autosaver = mem::replace(&mut session.data.autosaver, successor);
        self.replaced_chains.push(ReplacedChain {
            chain: session.data.chain,
            has_work: autosaver.has_work(session.run.scheduler.position(), &session.revision()),
            autosaver,
            is_example: session.config.input.is_example(),
        });
    }

    /// Drops the replaced chains whose last save has ended, and offers to resume one that is
    /// retained, or has [`MIN_OFFERED_SWEEP_COUNT`] sweeps on the user's own text.
    pub(super) fn release_replaced_chains(&mut self) {
        for replaced in self.replaced_chains.extract_if(.., |chain| chain.autosaver.is_idle()) {
            let Some(previous) = replaced.autosaver.into_previous_run() else { continue };
            let record = &previous.run.record;
            let is_long = !replaced.is_example && record.sweep_count >= MIN_OFFERED_SWEEP_COUNT;
            if replaced.has_work && (record.is_retained || is_long) {
                self.previous_run = Some(previous);
            }
        }
    }

    pub(super) fn handle_storage_event(
        &mut self,
        event: StorageEvent,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        match event {
            StorageEvent::ListRuns => {
                // An earlier list may hold outdated versions, which must not be resumed.
                self.stored_runs = Rc::default();
                effects.push(TopicsEffect::Storage(StorageEffect::ListRuns));
            }
            StorageEvent::RunDeleted(result) => {
                self.report_storage_failure(result, AppError::DeletionFailed);
                effects.push(TopicsEffect::Storage(StorageEffect::ListRuns));
            }
            StorageEvent::RunsListed(result) => {
                let entries = self.report_storage_failure(result, AppError::StoredRunsUnreadable);
                self.stored_runs = entries.unwrap_or_default().into();
            }
            StorageEvent::DeleteRun { id } => {
                self.iter_autosavers().for_each(|(_, autosaver)| autosaver.mark_deleted(&id));
                self.previous_run.take_if(|previous| previous.run.record.id == id);
                effects.push(TopicsEffect::Storage(StorageEffect::DeleteRun { id }));
            }
            StorageEvent::DismissPreviousRun => self.previous_run = None,
            StorageEvent::PreviousRunFound(result) => {
                match self.report_storage_failure(result, AppError::StoredRunsUnreadable) {
                    Some(StoredRunEntry::Readable(run)) => {
                        self.previous_run = Some(PreviousRun { run, is_stored: true })
                    }
                    Some(StoredRunEntry::Unreadable { .. }) => {
                        self.report_error(AppError::PreviousRunUnreadable)
                    }
                    None => {}
                }
            }
            StorageEvent::CheckpointCreated { chain, result } => {
                let Some(autosaver) = self.find_autosaver(chain) else { return };
                autosaver.receive_checkpoint(result.ok(), now);
                store_queued_checkpoint(chain, autosaver, effects);
            }
            StorageEvent::RunStored { chain, run, result } => {
                let Some(autosaver) = self.find_autosaver(chain) else { return };
                let should_report = autosaver.finish_save(run, result.is_ok(), now);
                store_queued_checkpoint(chain, autosaver, effects);
                if should_report && let Err(error) = result {
                    self.report_error(error);
                }
            }
        }
    }

    /// Returns the value of `result`, or reports `error`. Disabled storage holds no runs, so only a
    /// failed save reports that.
    fn report_storage_failure<T>(
        &mut self,
        result: Result<T, StorageError>,
        error: AppError,
    ) -> Option<T> {
        if matches!(result, Err(StorageError::RequestFailed)) {
            self.report_error(error);
        }
        result.ok()
    }

    fn iter_autosavers(&mut self) -> impl Iterator<Item = (RunKey, &mut Autosaver)> {
        let current = self.machine.session_mut().map(|session| &mut session.data);
        let replaced = self.replaced_chains.iter_mut();
        replaced
            .map(|replaced| (replaced.chain, &mut replaced.autosaver))
            .chain(current.map(|data| (data.chain, &mut data.autosaver)))
    }

    fn find_autosaver(&mut self, chain: RunKey) -> Option<&mut Autosaver> {
        self.iter_autosavers().find(|(key, _)| *key == chain).map(|(_, autosaver)| autosaver)
    }
}

fn store_queued_checkpoint(
    chain: RunKey,
    autosaver: &mut Autosaver,
    effects: &mut Vec<TopicsEffect>,
) {
    if let Some(request) = autosaver.take_store_request() {
        effects.push(TopicsEffect::Storage(StorageEffect::StoreRun { chain, request }));
    }
}
