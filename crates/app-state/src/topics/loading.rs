//! The `Loading` state: from an input to a session with its first snapshot.

use protocol::topics::RunSummary;
use protocol::topics::persistence::{OpenedCheckpoint, ResumeRun, RunMetadata};

use super::config::TopicsConfig;
use super::effect::{ChainRequest, TopicsEffect};
use super::input::{Input, LoadedInput};
use super::session::{RunOrigin, Topics, TopicsData, TopicsSession};
use super::state::TopicsState;
use crate::autosave::Autosaver;
use crate::error::{AppError, WorkerError};
use crate::session::{PendingLoad, RunKey, SessionId};
use crate::settings::example::EXAMPLE;
use crate::tuning::TuningState;

impl TopicsState {
    pub(super) fn begin_load(&mut self, config: TopicsConfig, effects: &mut Vec<TopicsEffect>) {
        self.error = None;
        let input = config.input.clone();
        let options = config.settings.read_options.clone();
        let should_play = !config.settings.is_paused;
        let session = self.machine.begin_load(config, should_play, effects);
        effects.push(TopicsEffect::LoadInput { session, input, options });
    }

    /// Starts or resumes the chain, once the loading worker `id` has its documents.
    pub(super) fn handle_input_loaded(
        &mut self,
        id: SessionId,
        result: Result<LoadedInput, WorkerError>,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(load) = self.machine.load_mut(id) else { return };
        let request = result.map_err(AppError::from).and_then(|input| {
            load.data.text_byte_count = input.text_byte_count;
            match input.checkpoint {
                Some(checkpoint) => prepare_resume(load, *checkpoint),
                None => Ok(ChainRequest::Start(load.config.settings.run_config.clone())),
            }
        });
        match request {
            Ok(request) => {
                effects.push(TopicsEffect::StartChain { session: id, request: Box::new(request) });
            }
            Err(error) => {
                self.fail_load(error, effects);
            }
        }
    }

    /// Aborts the pending load, and reports `error`. Any session continues with its own URL. Without
    /// one, the input stays pending, so that it is tried again with other settings.
    pub(super) fn fail_load(&mut self, error: AppError, effects: &mut Vec<TopicsEffect>) {
        self.machine.abort_load(effects);
        if self.session().is_some() {
            self.pending_input = None;
            self.restore_session_url();
        }
        self.report_error(error);
    }

    pub(super) fn finish_load(
        &mut self,
        summary: RunSummary,
        now: f64,
        effects: &mut Vec<TopicsEffect>,
    ) {
        let Some(load) = self.machine.take_load() else { return };
        if self.pending_input.take_if(|input| *input == load.config.input).is_some() {
            self.url = self.url.without(EXAMPLE.name);
        }
        let mut session = create_session(load, summary, now);
        if session.data.is_from_checkpoint {
            self.url = session.config.url.clone();
        }
        session.initialize_epoch(effects);
        self.replace_session(Some(session), now, effects);
    }
}

/// Records the checkpoint's configuration in `load`, and builds the request that resumes it.
fn prepare_resume(
    load: &mut PendingLoad<Topics>,
    checkpoint: OpenedCheckpoint,
) -> Result<ChainRequest, AppError> {
    let config = TopicsConfig::from_checkpoint(&checkpoint, &load.config)?;
    let request = ResumeRun {
        state: checkpoint.state,
        config: config.settings.run_config.clone(),
        synthetic_corpus: config.settings.synthetic_corpus,
    };
    load.should_play = false;
    load.data.checkpoint_origin = Some(RunOrigin { config, metadata: checkpoint.metadata });
    Ok(ChainRequest::Resume(request))
}

fn create_session(load: PendingLoad<Topics>, summary: RunSummary, now: f64) -> TopicsSession {
    let stored_run = match &load.config.input {
        Input::Stored(stored_run) => Some((**stored_run).clone()),
        Input::Example(..) | Input::Files(_) => None,
    };
    let is_from_checkpoint = load.data.checkpoint_origin.is_some();
    let RunOrigin { config, metadata } = load.data.checkpoint_origin.unwrap_or_else(|| RunOrigin {
        metadata: RunMetadata { name: load.config.input.display_name(), ..RunMetadata::default() },
        config: load.config,
    });
    let settings = config.settings.clone();
    // Format version 1 does not mark baseline trials, so their model kind identifies them.
    let baseline_kind = settings.run_config.model.variant.kind.capabilities().baseline;
    let trial_kinds = metadata.trials.iter().map(|(trial, _)| trial.config.model.variant.kind);
    let data = TopicsData {
        restored_trial_count: trial_kinds.filter(|kind| Some(*kind) != baseline_kind).count(),
        name: metadata.name,
        corpus_size: summary.corpus_size,
        effective_settings: settings.clone(),
        tuning: TuningState::new(metadata.trials, load.data.text_byte_count),
        word_selection: None,
        token_step: None,
        pending_export: None,
        is_from_checkpoint,
        autosaver: Autosaver::new(stored_run, now),
        chain: RunKey { session: load.id, epoch: 0 },
    };
    let mut session = TopicsSession::new(load.id, config, summary.position, summary.snapshot, data);
    session.update_derived_state(&settings);
    session.run.scheduler.set_playing(load.should_play);
    session
}
