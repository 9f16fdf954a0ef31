//! Takes the session to the configuration that the URL and the input request.

use protocol::topics::variant::UpdateSeedWords;
use protocol::topics::{RunSummary, UpdateCleaning};

use super::config::{ChainChange, TopicsConfig};
use super::effect::{ChainRequest, TopicsEffect};
use super::input::Input;
use super::session::Topics;
use super::state::TopicsState;
use crate::error::{AppError, WorkerError};
use crate::playback::RunState;
use crate::session::{PendingChange, SessionId, Transition};
use crate::settings::TopicsSettings;
use crate::settings::example::EXAMPLE;
use crate::url_state::UrlState;

impl TopicsState {
    /// Sets the page's URL, and applies it. A new `example` replaces any pending input.
    pub(crate) fn apply_url(&mut self, url: UrlState, now: f64, effects: &mut Vec<TopicsEffect>) {
        if url == self.url {
            return;
        }
        let example = url.get(EXAMPLE.name);
        if example.is_some() && example != self.url.get(EXAMPLE.name) {
            self.pending_input = None;
        }
        self.url = url;
        self.reconcile_session(now, effects);
    }

    /// Starts the transition that makes the session match the URL and the input.
    pub(super) fn reconcile_session(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        let has_input = self.pending_input.is_some();
        let url = if has_input { self.url.without(EXAMPLE.name) } else { self.url.clone() };
        let settings = match TopicsSettings::from_url(&url) {
            Ok(settings) => settings,
            Err(errors) => {
                self.validation_errors = errors;
                return;
            }
        };
        self.validation_errors.clear();
        let Some(input) = self.select_input(&settings) else {
            self.error = None;
            return self.replace_session(None, now, effects);
        };
        let mut config = TopicsConfig::new(input, url, settings);
        config.pinned_words.extend_from_slice(&self.pinned_words);
        if let Some(session) = self.session() {
            config.inherit_run_config(&session.config);
        }
        match self.machine.select_transition(&config) {
            Transition::Wait => return,
            Transition::Load if self.is_reimporting_checkpoint(&config) => {
                self.fail_load(AppError::SourceFilesUnavailable, effects);
            }
            Transition::Load => self.begin_load(config, effects),
            Transition::Reconfigure(change) => self.begin_change(change, config, now, effects),
            Transition::Adjust => {
                self.machine.abort_load(effects);
                if self.pending_input.take().is_some() {
                    self.url = config.url.clone();
                }
                if let Some(session) = self.machine.session_mut() {
                    session.adjust_settings(config, effects);
                }
            }
        }
        self.pinned_words.clear();
    }

    /// Aborts the pending load, and discards its input. Any session continues with its own URL.
    pub(super) fn cancel_load(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        if self.machine.abort_load(effects).is_none() {
            return;
        }
        self.pending_input = None;
        if self.session().is_some() {
            self.restore_session_url();
        } else {
            self.url = self.url.without(EXAMPLE.name);
            self.reconcile_session(now, effects);
        }
    }

    /// Ends the load or the change that is pending in the worker `id`.
    pub(super) fn handle_chain_started(
        &mut self,
        id: SessionId,
        result: Result<Box<RunSummary>, WorkerError>,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        if let Some(change) = self.machine.take_change(id) {
            match result {
                Ok(summary) => self.finish_change(change, *summary, now, effects),
                Err(error) => {
                    self.machine.set_playing(change.should_play);
                    self.fail_change(error, now, effects);
                }
            }
        } else if self.machine.load_mut(id).is_some() {
            match result {
                Ok(summary) => {
                    self.finish_load(*summary, now, effects);
                    self.reconcile_session(now, effects);
                }
                Err(error) => {
                    self.fail_load(error.into(), effects);
                }
            }
        }
    }

    pub(super) fn begin_change(
        &mut self,
        change: ChainChange,
        config: TopicsConfig,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(session) = self.machine.session_mut() else { return };
        if change == ChainChange::Restart {
            session.save_before_replace(now, effects);
        }
        let run_config = config.settings.run_config.clone();
        let request = match change {
            ChainChange::Restart => ChainRequest::Start(run_config),
            ChainChange::UpdateCleaning => {
                ChainRequest::UpdateCleaning(UpdateCleaning(run_config.cleaning))
            }
            ChainChange::UpdateSeedWords => {
                ChainRequest::UpdateSeedWords(UpdateSeedWords(run_config.model.variant))
            }
        };
        effects.push(TopicsEffect::StartChain { session: session.id(), request: request.into() });
        let should_play = session.run.scheduler.state() != RunState::Paused;
        self.machine.begin_change(change, config, should_play, effects);
        self.error = None;
    }

    /// Handles a change that has been aborted. Input that was given meanwhile still loads.
    pub(super) fn fail_change(
        &mut self,
        error: WorkerError,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        self.restore_session_url();
        if self.pending_input.is_some() {
            self.reconcile_session(now, effects);
        }
        self.report_error(error);
    }

    /// Pending input takes precedence over the URL's example, and that over the session's input.
    fn select_input(&self, settings: &TopicsSettings) -> Option<Input> {
        let example =
            settings.example.map(|example| Input::Example(example, settings.synthetic_corpus));
        let current = self.session().map(|session| &session.config.input);
        let user_input = current.filter(|input| !input.is_example());
        self.pending_input.clone().or(example).or_else(|| user_input.cloned())
    }

    /// Whether `config` changes the import options of a session that has no source files.
    fn is_reimporting_checkpoint(&self, config: &TopicsConfig) -> bool {
        self.session().is_some_and(|session| {
            session.data.is_from_checkpoint
                && !session.has_failed
                && session.config.input == config.input
        })
    }

    fn finish_change(
        &mut self,
        change: PendingChange<Topics>,
        summary: RunSummary,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let is_restart = change.kind == ChainChange::Restart;
        if is_restart {
            self.detach_autosaver(now);
        }
        let Some(session) = self.machine.session_mut() else { return };
        let previous = session.replace_run(change.config, summary.position, summary.snapshot);
        session.data.corpus_size = summary.corpus_size;
        if is_restart {
            session.data.chain = session.key;
        }
        session.initialize_epoch(effects);
        session.update_derived_state(&previous.settings);
        session.run.scheduler.set_playing(change.should_play);
        self.reconcile_session(now, effects);
    }
}
