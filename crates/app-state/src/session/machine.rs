//! The transitions of the session machine.

use std::mem;

use protocol::Progress;

use super::active::Session;
use super::kind::{Environment, SessionKind};
use super::message::{SessionEffect, SessionEvent, SessionId};
use super::state::{PendingChange, PendingLoad, SessionState};
use crate::error::WorkerError;

/// How the machine reaches a requested configuration.
#[derive(Debug, PartialEq, Eq)]
pub enum Transition<C> {
    /// An operation is pending. The caller selects a transition again when it ends, so only the
    /// latest request is applied.
    Wait,
    /// A new worker is required.
    Load,
    /// The worker must apply a change.
    Reconfigure(C),
    /// The run continues.
    Adjust,
}

/// An error that a [`SessionEvent`] reported.
#[derive(Debug, PartialEq)]
pub enum SessionFailure {
    /// The pending load has been aborted.
    Load(WorkerError),
    /// The pending change has been aborted.
    Change(WorkerError),
    /// The run has stopped.
    Run(WorkerError),
}

#[derive(Debug)]
pub struct SessionMachine<K: SessionKind> {
    state: SessionState<K>,
    spawned_worker_count: u32,
}

impl<K: SessionKind> Default for SessionMachine<K> {
    fn default() -> Self {
        Self { state: SessionState::Empty, spawned_worker_count: 0 }
    }
}

impl<K: SessionKind> SessionMachine<K> {
    pub fn state(&self) -> &SessionState<K> {
        &self.state
    }

    pub fn session(&self) -> Option<&Session<K>> {
        self.state.session()
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut Session<K>> {
        self.state.session_mut()
    }

    /// The session, unless it is being changed or replaced.
    pub(crate) fn idle_session_mut(&mut self) -> Option<&mut Session<K>> {
        if self.state.is_pending() { None } else { self.state.session_mut() }
    }

    /// The pending load, if its worker is `id`.
    pub(crate) fn load_mut(&mut self, id: SessionId) -> Option<&mut PendingLoad<K>> {
        match &mut self.state {
            SessionState::Loading { load, .. } if load.id == id => Some(load),
            _ => None,
        }
    }

    pub(crate) fn select_transition(&self, requested: &K::Config) -> Transition<K::Change> {
        match &self.state {
            SessionState::Reconfiguring { .. } => return Transition::Wait,
            SessionState::Loading { load, .. } if K::can_reuse_worker(&load.config, requested) => {
                return Transition::Wait;
            }
            _ => {}
        }
        match self.session() {
            Some(session)
                if !session.has_failed && K::can_reuse_worker(&session.config, requested) =>
            {
                K::classify_change(&session.config, requested, session.run.scheduler.position())
                    .map_or(Transition::Adjust, Transition::Reconfigure)
            }
            _ => Transition::Load,
        }
    }

    /// Enters `Loading` with a new worker, in place of any pending load.
    pub(crate) fn begin_load(
        &mut self,
        config: K::Config,
        should_play: bool,
        effects: &mut Vec<K::Effect>,
    ) -> SessionId {
        self.abort_load(effects);
        self.spawned_worker_count += 1;
        let id = SessionId(self.spawned_worker_count);
        let progress = Progress::default();
        let load = PendingLoad { id, config, should_play, progress, data: Default::default() };
        let previous = mem::take(&mut self.state).into_session();
        self.state = SessionState::Loading { load, previous };
        effects.push(SessionEffect::SpawnWorker(id).into());
        id
    }

    /// Leaves `Loading` and terminates the new worker. Returns the load, if one was pending.
    pub(crate) fn abort_load(&mut self, effects: &mut Vec<K::Effect>) -> Option<PendingLoad<K>> {
        let load = self.take_load()?;
        effects.push(SessionEffect::TerminateWorker(load.id).into());
        Some(load)
    }

    /// Leaves `Loading`. The caller builds a session from the load, for [`Self::replace_session`].
    pub(crate) fn take_load(&mut self) -> Option<PendingLoad<K>> {
        match mem::take(&mut self.state) {
            SessionState::Loading { load, previous } => {
                self.state = SessionState::from_session(previous);
                Some(load)
            }
            state => {
                self.state = state;
                None
            }
        }
    }

    /// Terminates every worker but that of `session`, which becomes the current one.
    pub(crate) fn replace_session(
        &mut self,
        session: Option<Session<K>>,
        effects: &mut Vec<K::Effect>,
    ) {
        self.abort_load(effects);
        let replaced = mem::replace(&mut self.state, SessionState::from_session(session));
        if let Some(replaced) = replaced.into_session() {
            effects.push(SessionEffect::TerminateWorker(replaced.id()).into());
        }
    }

    /// Pauses the run and enters `Reconfiguring`, in place of any pending load.
    pub(crate) fn begin_change(
        &mut self,
        kind: K::Change,
        config: K::Config,
        should_play: bool,
        effects: &mut Vec<K::Effect>,
    ) {
        self.abort_load(effects);
        if let Some(mut session) = mem::take(&mut self.state).into_session() {
            session.run.scheduler.set_playing(false);
            let change = PendingChange { kind, config, should_play, progress: Progress::default() };
            self.state = SessionState::Reconfiguring { session, change };
        }
    }

    /// Leaves `Reconfiguring`, if the change is pending in the worker `id`.
    pub(crate) fn take_change(&mut self, id: SessionId) -> Option<PendingChange<K>> {
        match mem::take(&mut self.state) {
            SessionState::Reconfiguring { session, change } if session.id() == id => {
                self.state = SessionState::from_session(Some(session));
                Some(change)
            }
            state => {
                self.state = state;
                None
            }
        }
    }

    /// Sets whether the run plays: now, or once the pending operation has ended.
    pub(crate) fn set_playing(&mut self, should_play: bool) {
        match &mut self.state {
            SessionState::Loading { load, .. } => load.should_play = should_play,
            SessionState::Reconfiguring { change, .. } => change.should_play = should_play,
            SessionState::Ready(session) => session.run.scheduler.set_playing(should_play),
            SessionState::Empty | SessionState::Failed(_) => {}
        }
    }

    /// Without a session or a pending load, selects `Failed` if `has_error`, and otherwise `Empty`.
    pub(crate) fn set_error_flag(&mut self, has_error: bool) {
        if matches!(self.state, SessionState::Empty | SessionState::Failed(None)) {
            self.state = if has_error { SessionState::Failed(None) } else { SessionState::Empty };
        }
    }

    pub(crate) fn handle_event(
        &mut self,
        event: SessionEvent<K::Snapshot>,
        now: f64,
        effects: &mut Vec<K::Effect>,
    ) -> Option<SessionFailure> {
        match event {
            SessionEvent::BatchCompleted { run, result } => {
                let session = self.session_mut().filter(|session| session.key == run)?;
                match result {
                    Ok(result) => session.run.complete_batch(*result, now),
                    Err(error) => {
                        session.run.scheduler.fail_batch();
                        return (!session.has_failed).then_some(SessionFailure::Run(error));
                    }
                }
                None
            }
            SessionEvent::ProgressReported { session, progress } => {
                self.set_progress(session, progress);
                None
            }
            SessionEvent::WorkerFailed { session, error } => {
                self.handle_worker_failure(session, error, effects)
            }
        }
    }

    /// Records an animation frame at `timestamp`, in seconds.
    pub(crate) fn record_frame(&mut self, timestamp: f64) {
        if let Some(session) = self.session_mut() {
            session.run.record_frame(timestamp);
        }
    }

    pub(crate) fn needs_frames(&self) -> bool {
        self.session()
            .is_some_and(|session| !session.has_failed && session.run.scheduler.needs_frames())
    }

    /// Requests the batches that are due, and updates the displayed status.
    pub(crate) fn schedule_batches(
        &mut self,
        environment: Environment,
        effects: &mut Vec<K::Effect>,
    ) {
        let is_reconfiguring = matches!(self.state, SessionState::Reconfiguring { .. });
        let Some(session) = self.session_mut() else { return };
        session.run.scheduler.is_hidden = environment.is_hidden;
        if !is_reconfiguring && !session.has_failed {
            while let Some(batch) = session.run.scheduler.take_next_batch() {
                effects.push(SessionEffect::RunBatch { run: session.key, batch }.into());
            }
        }
        session.run.update_status(environment.now);
    }

    fn set_progress(&mut self, id: SessionId, progress: Progress) {
        match &mut self.state {
            SessionState::Loading { load, .. } if load.id == id => load.progress = progress,
            SessionState::Reconfiguring { session, change } if session.id() == id => {
                change.progress = progress;
            }
            _ => {}
        }
    }

    fn handle_worker_failure(
        &mut self,
        id: SessionId,
        error: WorkerError,
        effects: &mut Vec<K::Effect>,
    ) -> Option<SessionFailure> {
        if self.load_mut(id).is_some() {
            self.abort_load(effects);
            return Some(SessionFailure::Load(error));
        }
        self.session_mut().filter(|session| session.id() == id)?.has_failed = true;
        if self.take_change(id).is_some() {
            return Some(SessionFailure::Change(error));
        }
        if !self.state.is_pending() {
            self.state = SessionState::from_session(mem::take(&mut self.state).into_session());
        }
        Some(SessionFailure::Run(error))
    }
}
