//! The entry points of the Topics reducer.

use protocol::topics::RenameTopic;
use protocol::topics::inspection::StepToken;

use super::effect::{StorageEffect, TopicsEffect};
use super::event::TopicsEvent;
use super::input::Input;
use super::state::TopicsState;
use super::word_selection::WordSelection;
use crate::error::WorkerError;
use crate::selection::Tab;
use crate::session::{Environment, SessionFailure, SessionId};
use crate::tuning::trials::plan_baseline_chains;
use crate::tuning::{self, TuningEffect, TuningEvent};

impl TopicsState {
    /// Offers the run from before a reload if the URL starts a run by itself. Otherwise the home
    /// page lists the stored runs.
    pub(crate) fn handle_page_load(&self, effects: &mut Vec<TopicsEffect>) {
        if self.machine.state().is_pending() {
            effects.push(TopicsEffect::Storage(StorageEffect::FindPreviousRun));
        }
    }

    pub(crate) fn handle_event(
        &mut self,
        event: TopicsEvent,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        match event {
            TopicsEvent::OpenInput(input) => self.open_input(input, now, effects),
            TopicsEvent::CancelLoad => self.cancel_load(now, effects),
            TopicsEvent::Playback(command) => self.execute_playback_command(command, now, effects),
            TopicsEvent::Navigate(navigation) => self.apply_navigation(&navigation, now, effects),
            TopicsEvent::RenameTopic { topic, name } => {
                self.rename_topic(RenameTopic { topic, name }, effects);
            }
            TopicsEvent::StepToken { document, position } => {
                self.step_token(StepToken { document, position, draw: true }, effects);
            }
            TopicsEvent::SelectWord { word, is_removed, topic } => {
                self.set_word_selection(Some(WordSelection::new(word, is_removed, topic)));
            }
            TopicsEvent::EditWord(edit) => self.edit_word(edit, now, effects),
            TopicsEvent::UndoWordEdit => self.undo_word_edit(now, effects),
            TopicsEvent::DeselectWord => self.set_word_selection(None),
            TopicsEvent::ImportStopWords(file) => effects.push(TopicsEffect::ReadStopWords(file)),
            TopicsEvent::Export { format, file_name } => {
                if let Some(session) = self.machine.session_mut() {
                    session.data.pending_export = Some(format);
                    let session = session.id();
                    effects.push(TopicsEffect::ExportFile { session, format, file_name });
                }
            }
            TopicsEvent::DownloadRun => self.download_run(effects),
            TopicsEvent::ReportError(error) => self.report_error(error),
            TopicsEvent::DismissError => self.error = None,
            TopicsEvent::Tuning(event) => self.handle_tuning_event(event, now, effects),
            TopicsEvent::Storage(event) => self.handle_storage_event(event, now, effects),
            TopicsEvent::Session(event) => match self.machine.handle_event(event, now, effects) {
                Some(SessionFailure::Load(error)) => self.fail_load(error.into(), effects),
                Some(SessionFailure::Change(error)) => self.fail_change(error, now, effects),
                Some(SessionFailure::Run(error)) => self.report_error(error),
                None => {}
            },
            TopicsEvent::InputLoaded { session, result } => {
                self.handle_input_loaded(session, result, effects);
            }
            TopicsEvent::ChainStarted { session, result } => {
                self.handle_chain_started(session, result, now, effects);
            }
            TopicsEvent::TokenStepped { run, result } => {
                self.finish_token_step(run, result, now, effects)
            }
            TopicsEvent::ExportFinished { session, result } => self.finish_export(session, result),
            TopicsEvent::StopWordsRead(Ok(text)) => self.add_stop_words(&text, now, effects),
            TopicsEvent::SetInferenceText(text) | TopicsEvent::InferenceTextRead(Ok(text)) => {
                self.inference_text = text.into()
            }
            TopicsEvent::ImportInferenceText(files) => {
                if let Some(session) = self.session()
                    && !files.is_empty()
                {
                    effects.push(TopicsEffect::ReadInferenceText { session: session.id(), files });
                }
            }
            TopicsEvent::InferenceTextRead(Err(error)) | TopicsEvent::StopWordsRead(Err(error)) => {
                self.report_error(error)
            }
        }
    }

    /// Runs after every event. The run is paused unless the Topics page `is_displayed`.
    pub(crate) fn schedule_work(
        &mut self,
        is_displayed: bool,
        environment: Environment,
        effects: &mut Vec<TopicsEffect>,
    ) {
        if is_displayed {
            self.request_baseline(environment.now, effects);
        }
        let has_error = self.error.as_ref().is_some_and(|error| !error.is_storage_error());
        self.machine.set_error_flag(has_error || !self.validation_errors.is_empty());
        if let Some(session) = self.machine.session_mut()
            && !is_displayed
            && session.run.scheduler.is_playing()
        {
            session.run.scheduler.set_playing(false);
        }
        self.release_replaced_chains();
        // A checkpoint must precede the next batch, or the worker would have left the boundary.
        self.save_if_due(environment.now, effects);
        self.machine.schedule_batches(environment, effects);
    }

    fn open_input(&mut self, input: Input, now: f64, effects: &mut Vec<TopicsEffect>) {
        if matches!(input, Input::Stored(_)) {
            self.previous_run = None;
        }
        self.pending_input = Some(input);
        self.reconcile_session(now, effects);
    }

    fn download_run(&mut self, effects: &mut Vec<TopicsEffect>) {
        if let Some(session) = self.machine.idle_session_mut() {
            let metadata = session.build_metadata();
            effects.push(TopicsEffect::DownloadRun { session: session.id(), metadata });
            // Saving completes the current sweep.
            session.run.scheduler.invalidate_snapshot();
        }
    }

    fn finish_export(&mut self, id: SessionId, result: Result<(), WorkerError>) {
        let Some(session) = self.machine.session_mut().filter(|session| session.id() == id) else {
            return;
        };
        session.data.pending_export = None;
        if let Err(error) = result {
            self.report_error(error);
        }
    }

    /// Starts the trials of the model's baseline, while the tab that plots them is selected.
    fn request_baseline(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        let Some(session) = self.session() else { return };
        let settings = &session.data.effective_settings;
        if settings.tab != Tab::Topics {
            return;
        }
        let trials = plan_baseline_chains(settings);
        if !trials.is_empty() {
            let corpus_size = session.data.corpus_size;
            self.handle_tuning_event(
                TuningEvent::RequestBaseline { trials, corpus_size },
                now,
                effects,
            );
        }
    }

    fn handle_tuning_event(
        &mut self,
        event: TuningEvent,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(session) = self.machine.session_mut() else { return };
        let id = session.id();
        for effect in tuning::update(&mut session.data.tuning, event, now) {
            match effect {
                TuningEffect::ReportError(error) => self.report_error(error),
                effect => effects.push(TopicsEffect::Tuning { session: id, effect }),
            }
        }
    }
}
