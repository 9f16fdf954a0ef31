//! The data of the Topics page.

use std::rc::Rc;

use super::input::Input;
use super::session::{Topics, TopicsSession};
use crate::autosave::{Autosaver, PreviousRun, StoredRunEntry};
use crate::error::{AppError, WorkerError};
use crate::playback::{RunState, RunStatus};
use crate::session::{RunKey, SessionMachine, SessionState};
use crate::url_state::{UrlState, ValidationError};

/// It outlives visits to other pages, so that its run does too.
#[derive(Debug)]
pub struct TopicsState {
    /// The URL of the Topics page. It is the address bar's while that page is displayed.
    pub url: UrlState,
    pub machine: SessionMachine<Topics>,
    /// The invalid settings in `url`. While there are any, the session keeps its settings.
    pub validation_errors: Vec<ValidationError>,
    pub error: Option<AppError>,
    pub previous_run: Option<PreviousRun>,
    /// Newest first.
    pub stored_runs: Rc<[StoredRunEntry]>,
    /// The new document whose topics are inferred. It is never written to the URL.
    pub inference_text: Rc<str>,
    /// Input that the user has given, until it has a session.
    pub(super) pending_input: Option<Input>,
    /// The words that were pinned or unpinned since the session last took new settings.
    pub(super) pinned_words: Vec<String>,
    pub(super) replaced_chains: Vec<ReplacedChain>,
}

/// A chain that has been replaced, until its last save has ended.
#[derive(Debug)]
pub(super) struct ReplacedChain {
    pub chain: RunKey,
    pub autosaver: Autosaver,
    pub has_work: bool,
    pub is_example: bool,
}

impl TopicsState {
    pub(crate) fn new(url: UrlState) -> Self {
        Self {
            url,
            machine: SessionMachine::default(),
            validation_errors: Vec::new(),
            error: None,
            previous_run: None,
            stored_runs: Rc::new([]),
            inference_text: Rc::default(),
            pending_input: None,
            pinned_words: Vec::new(),
            replaced_chains: Vec::new(),
        }
    }

    /// The session whose results are displayed.
    pub fn session(&self) -> Option<&TopicsSession> {
        self.machine.session()
    }

    pub fn status(&self) -> RunStatus {
        let status = self.session().map_or_default(TopicsSession::status);
        let state = match self.machine.state() {
            SessionState::Empty => RunState::Empty,
            SessionState::Loading { .. } | SessionState::Reconfiguring { .. } => RunState::Reading,
            SessionState::Ready(_) => status.state,
            SessionState::Failed(_) => RunState::Failed,
        };
        RunStatus { state, ..status }
    }

    /// The input that resumes a crashed session from its latest checkpoint.
    pub fn recovery_input(&self) -> Option<Input> {
        let session = self.session().filter(|session| session.has_failed)?;
        Some(Input::Stored(Rc::new(session.data.autosaver.latest()?.clone())))
    }

    /// Discards the requested settings, in favor of those that the session has.
    pub(super) fn restore_session_url(&mut self) {
        if let Some(session) = self.machine.session() {
            self.url = session.config.url.clone();
            self.validation_errors.clear();
            self.pinned_words.clear();
        }
    }

    pub(super) fn report_error(&mut self, error: impl Into<AppError>) {
        let error = error.into();
        if error != AppError::Worker(WorkerError::Cancelled) {
            self.error = Some(error);
        }
    }
}
