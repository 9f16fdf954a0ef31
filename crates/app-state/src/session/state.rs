//! The states of the session machine.

use protocol::Progress;

use super::active::Session;
use super::kind::SessionKind;
use super::message::SessionId;

#[derive(Debug, Default)]
pub enum SessionState<K: SessionKind> {
    /// There is nothing to run.
    #[default]
    Empty,
    /// A new worker is loading. `previous` is replaced only if the load succeeds, so rejected
    /// input loses nothing.
    Loading { load: PendingLoad<K>, previous: Option<Session<K>> },
    /// The run accepts playback commands.
    Ready(Session<K>),
    /// The worker is applying `change`, and no batch is requested until it responds.
    Reconfiguring { session: Session<K>, change: PendingChange<K> },
    /// The session's worker has crashed, or a request failed while there was no session.
    Failed(Option<Session<K>>),
}

#[derive(Debug)]
pub struct PendingLoad<K: SessionKind> {
    pub id: SessionId,
    pub config: K::Config,
    /// Whether the run plays once it has loaded.
    pub should_play: bool,
    pub progress: Progress,
    pub data: K::LoadData,
}

#[derive(Debug)]
pub struct PendingChange<K: SessionKind> {
    pub kind: K::Change,
    pub config: K::Config,
    /// Whether the run plays once the worker has responded.
    pub should_play: bool,
    pub progress: Progress,
}

impl<K: SessionKind> SessionState<K> {
    /// The state that has `session` and no pending operation.
    pub(super) fn from_session(session: Option<Session<K>>) -> Self {
        match session {
            None => Self::Empty,
            Some(session) if session.has_failed => Self::Failed(Some(session)),
            Some(session) => Self::Ready(session),
        }
    }

    /// The session whose results are displayed.
    pub fn session(&self) -> Option<&Session<K>> {
        match self {
            Self::Empty => None,
            Self::Loading { previous: session, .. } | Self::Failed(session) => session.as_ref(),
            Self::Ready(session) | Self::Reconfiguring { session, .. } => Some(session),
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut Session<K>> {
        match self {
            Self::Empty => None,
            Self::Loading { previous: session, .. } | Self::Failed(session) => session.as_mut(),
            Self::Ready(session) | Self::Reconfiguring { session, .. } => Some(session),
        }
    }

    pub(super) fn into_session(self) -> Option<Session<K>> {
        match self {
            Self::Empty => None,
            Self::Loading { previous: session, .. } | Self::Failed(session) => session,
            Self::Ready(session) | Self::Reconfiguring { session, .. } => Some(session),
        }
    }

    /// Whether a load or a change is in progress.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Loading { .. } | Self::Reconfiguring { .. })
    }

    /// The progress of the pending load or change.
    pub fn progress(&self) -> Option<&Progress> {
        match self {
            Self::Loading { load, .. } => Some(&load.progress),
            Self::Reconfiguring { change, .. } => Some(&change.progress),
            Self::Empty | Self::Ready(_) | Self::Failed(_) => None,
        }
    }
}
