//! The Topics instance of the session machine.

use std::rc::Rc;

use protocol::run::SamplerPosition;
use protocol::topics::evaluation::SetEarlyStopping;
use protocol::topics::inspection::TokenStep;
use protocol::topics::persistence::RunMetadata;
use protocol::topics::{CorpusSize, ExportFormat, SetTopicPage, Snapshot};

use super::config::{ChainChange, TopicsConfig};
use super::effect::{TopicsEffect, WorkerCommand};
use super::word_selection::WordSelection;
use crate::autosave::{Autosaver, CheckpointRequest, RunRevision};
use crate::pace::Pace;
use crate::playback::RunState;
use crate::selection::TAB;
use crate::session::{RunKey, Session, SessionKind};
use crate::settings::TopicsSettings;
use crate::tuning::TuningState;

#[derive(Debug)]
pub struct Topics;

pub type TopicsSession = Session<Topics>;

#[derive(Debug)]
pub struct TopicsData {
    /// The corpus's display name.
    pub name: String,
    pub corpus_size: CorpusSize,
    /// The applied settings with the model's actual K, which in Labeled LDA the labels determine.
    pub effective_settings: Rc<TopicsSettings>,
    pub tuning: TuningState,
    pub word_selection: Option<WordSelection>,
    /// The latest update of a single token.
    pub token_step: Option<Rc<TokenStep>>,
    /// The file that the worker is writing.
    pub pending_export: Option<ExportFormat>,
    /// The session was opened from a checkpoint, so it has no source files to import again.
    pub(super) is_from_checkpoint: bool,
    /// The number of the user's trials in that checkpoint.
    pub(super) restored_trial_count: usize,
    pub(super) autosaver: Autosaver,
    /// The key of the chain's first epoch, which identifies `autosaver` in events.
    pub(super) chain: RunKey,
}

#[derive(Debug, Default)]
pub struct TopicsLoadData {
    pub(super) text_byte_count: u64,
    /// Set if the input is a checkpoint, which has its own configuration.
    pub(super) checkpoint_origin: Option<RunOrigin>,
}

/// The configuration and metadata that a session starts from.
#[derive(Debug)]
pub struct RunOrigin {
    pub(super) config: TopicsConfig,
    pub(super) metadata: RunMetadata,
}

impl SessionKind for Topics {
    type Config = TopicsConfig;
    type Change = ChainChange;
    type Snapshot = Snapshot;
    type Data = TopicsData;
    type LoadData = TopicsLoadData;
    type Effect = TopicsEffect;

    fn pace(config: &TopicsConfig) -> Pace {
        config.settings.pace
    }

    fn target_step(config: &TopicsConfig) -> u64 {
        config.settings.target_sweep
    }

    fn compute_batch_size(_step_count: u64, _target_step: u64) -> u64 {
        1
    }

    fn can_reuse_worker(loaded: &TopicsConfig, requested: &TopicsConfig) -> bool {
        loaded.input == requested.input
            && loaded.settings.read_options == requested.settings.read_options
    }

    fn classify_change(
        applied: &TopicsConfig,
        requested: &TopicsConfig,
        _position: SamplerPosition,
    ) -> Option<ChainChange> {
        applied.classify_change(requested)
    }
}

impl TopicsSession {
    pub fn topic_count(&self) -> u32 {
        self.run.snapshot().topic_sizes.len() as u32
    }

    /// The held-out perplexity of the final state, once the run is done.
    pub fn final_perplexity(&self) -> Option<f64> {
        let status = self.status();
        let held_out = self.run.snapshot().evaluation.held_out.as_ref()?;
        let (sweep, perplexity) = held_out.perplexity.last()?;
        (status.state == RunState::Done && u64::from(sweep) == status.position.step_count)
            .then_some(perplexity)
    }

    pub(super) fn send_command(&self, command: WorkerCommand, effects: &mut Vec<TopicsEffect>) {
        effects.push(TopicsEffect::SendCommand { session: self.id(), command });
    }

    /// Sends the settings that are not part of `RunConfig`, at the start of an epoch.
    pub(super) fn initialize_epoch(&mut self, effects: &mut Vec<TopicsEffect>) {
        self.data.token_step = None;
        self.send_stopping_rule(effects);
        self.send_topic_page(effects);
    }

    /// Updates what derives from the settings, which were `previous`.
    pub(super) fn update_derived_state(&mut self, previous: &TopicsSettings) {
        let mut settings = TopicsSettings::clone(&self.config.settings);
        settings.run_config.model.topic_count = self.topic_count();
        if settings.tab != previous.tab {
            self.data.word_selection = None;
        }
        if settings.tab != previous.tab || settings.inside != previous.inside {
            self.data.token_step = None;
        }
        if settings != *self.data.effective_settings {
            self.data.effective_settings = Rc::new(settings);
        }
    }

    /// Applies a configuration under which the chain continues unchanged.
    pub(super) fn adjust_settings(
        &mut self,
        config: TopicsConfig,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let settings = config.settings.clone();
        let previous = self.adjust_config(config).settings;
        if settings.target_sweep != previous.target_sweep
            || settings.stop_on_convergence != previous.stop_on_convergence
        {
            self.send_stopping_rule(effects);
            self.run.scheduler.set_target(settings.target_sweep);
        }
        if settings.is_paused != previous.is_paused {
            self.run.scheduler.set_playing(!settings.is_paused);
        }
        if settings.display != previous.display {
            self.send_topic_page(effects);
        }
        self.update_derived_state(&previous);
    }

    pub(super) fn revision(&self) -> RunRevision {
        let settings = &self.config.settings;
        RunRevision {
            epoch: self.key.epoch,
            target_sweep: settings.target_sweep,
            trial_count: self.data.restored_trial_count + self.data.tuning.user_trial_count(),
            snapshot: self.run.snapshot().clone(),
        }
    }

    pub(super) fn build_metadata(&self) -> RunMetadata {
        RunMetadata {
            name: self.data.name.clone(),
            link: self.config.url.without(TAB.name).to_string(),
            trials: self.data.tuning.finished_trials().to_vec(),
        }
    }

    /// Requests a checkpoint for the store. The worker completes the current sweep first.
    pub(super) fn request_checkpoint(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        let revision = self.revision();
        let position = self.run.scheduler.position();
        let request = CheckpointRequest {
            metadata: self.build_metadata(),
            topic_count: self.topic_count(),
            sweep_count: position.step_count as u32 + u32::from(position.step_fraction > 0.0),
            is_retained: self.data.autosaver.should_retain(&revision),
        };
        self.data.autosaver.begin_save(revision, now);
        effects.push(TopicsEffect::CreateCheckpoint { chain: self.data.chain, request });
    }

    /// Requests a last checkpoint of a chain that is about to be replaced, if it has unsaved work.
    pub(super) fn save_before_replace(&mut self, now: f64, effects: &mut Vec<TopicsEffect>) {
        let position = self.run.scheduler.position();
        if !self.has_failed && self.data.autosaver.has_unsaved_work(position, &self.revision()) {
            self.request_checkpoint(now, effects);
        }
    }

    fn send_stopping_rule(&self, effects: &mut Vec<TopicsEffect>) {
        let request = SetEarlyStopping(self.config.settings.stop_on_convergence);
        self.send_command(WorkerCommand::SetEarlyStopping(request), effects);
    }

    fn send_topic_page(&mut self, effects: &mut Vec<TopicsEffect>) {
        let page = self.config.settings.display.page_index(self.topic_count());
        self.send_command(WorkerCommand::SetTopicPage(SetTopicPage { page }), effects);
        self.run.scheduler.invalidate_snapshot();
    }
}
