//! The user's actions on a run: playback, names, token steps and word edits.

use std::rc::Rc;

use protocol::topics::RenameTopic;
use protocol::topics::inspection::{StepToken, TokenStep};

use super::config::ChainChange;
use super::effect::{TopicsEffect, WorkerCommand};
use super::state::TopicsState;
use super::word_selection::{WordEdit, WordSelection};
use crate::error::WorkerError;
use crate::playback::PlaybackCommand;
use crate::selection::Navigation;
use crate::session::RunKey;
use crate::settings::TopicsSettings;
use crate::settings::cleaning::STOP_WORDS;
use crate::settings::lists::with_list;
use crate::settings::model::{CONVERGE, SWEEPS};

impl TopicsState {
    /// Commands are ignored while the session is being changed or replaced.
    pub(super) fn execute_playback_command(
        &mut self,
        command: PlaybackCommand,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(session) = self.machine.idle_session_mut() else { return };
        let scheduler = &mut session.run.scheduler;
        match command {
            PlaybackCommand::Play => scheduler.set_playing(true),
            PlaybackCommand::Pause => scheduler.set_playing(false),
            PlaybackCommand::Step => scheduler.request_step(),
            PlaybackCommand::Restart => {
                let config = session.config.clone();
                if session.has_failed {
                    self.begin_load(config, effects);
                } else {
                    self.begin_change(ChainChange::Restart, config, now, effects);
                }
            }
            PlaybackCommand::Extend => {
                scheduler.set_playing(true);
                let sweep_count = scheduler.position().step_count;
                let target = (sweep_count + sweep_count.clamp(10, 1000)).to_string();
                let url = session.config.url.without(CONVERGE.name).with(SWEEPS.name, &target);
                self.apply_url(url, now, effects);
            }
        }
    }

    pub(super) fn apply_navigation(
        &mut self,
        navigation: &Navigation,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        if let Some(session) = self.machine.session_mut() {
            session.data.token_step = None;
        }
        self.apply_url(navigation.apply_to_url(&self.url), now, effects);
    }

    pub(super) fn rename_topic(&mut self, request: RenameTopic, effects: &mut Vec<TopicsEffect>) {
        if let Some(session) = self.machine.session_mut() {
            session.send_command(WorkerCommand::RenameTopic(request), effects);
            session.run.scheduler.invalidate_snapshot();
        }
    }

    pub(super) fn step_token(&mut self, request: StepToken, effects: &mut Vec<TopicsEffect>) {
        if let Some(session) = self.machine.idle_session_mut() {
            session.run.scheduler.set_playing(false);
            effects.push(TopicsEffect::StepToken { run: session.key, request });
        }
    }

    /// Stores the result of a token step, and selects the token. An outdated `run` is ignored.
    pub(super) fn finish_token_step(
        &mut self,
        run: RunKey,
        result: Result<Box<TokenStep>, WorkerError>,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(session) = self.machine.session_mut().filter(|session| session.key == run) else {
            return;
        };
        let step = match result {
            Ok(step) => *step,
            Err(error) => return self.report_error(error),
        };
        let navigation = Navigation::default().with_token(step.excerpt.document, step.position);
        session.data.token_step = Some(Rc::new(step));
        session.run.scheduler.invalidate_snapshot();
        self.apply_url(navigation.apply_to_url(&self.url), now, effects);
    }

    pub(super) fn set_word_selection(&mut self, selection: Option<WordSelection>) {
        if let Some(session) = self.machine.session_mut() {
            session.data.word_selection = selection;
        }
    }

    pub(super) fn edit_word(&mut self, edit: WordEdit, now: f64, effects: &mut Vec<TopicsEffect>) {
        let Some(session) = self.machine.session_mut() else { return };
        let Some(selection) = &mut session.data.word_selection else { return };
        // The URL is ahead of the session while a change is pending.
        let requested = TopicsSettings::from_url(&self.url);
        let settings = requested.as_ref().unwrap_or(&session.config.settings);
        let url = selection.apply_edit(edit, &self.url, &settings.run_config);
        if matches!(edit, WordEdit::Pin(_) | WordEdit::Unpin) {
            self.pinned_words.push(selection.word.clone());
        }
        self.apply_url(url, now, effects);
    }

    pub(super) fn undo_word_edit(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        let Some(session) = self.machine.session_mut() else { return };
        let Some(selection) = session.data.word_selection.take() else { return };
        let Some(url) = selection.undo_edit(&self.url) else { return };
        if matches!(selection.applied_edit(), Some(WordEdit::Pin(_) | WordEdit::Unpin)) {
            self.pinned_words.push(selection.word);
        }
        self.apply_url(url, now, effects);
    }

    /// Adds the words in `text`, the contents of a file, to the stop words.
    pub(super) fn add_stop_words(&mut self, text: &str, now: f64, effects: &mut Vec<TopicsEffect>) {
        let list = format!("{} {text}", self.url.get(STOP_WORDS.name).unwrap_or_default());
        let words = (STOP_WORDS.parse)(&list).unwrap_or_default();
        self.apply_url(with_list(&self.url, &STOP_WORDS, &words), now, effects);
    }
}
