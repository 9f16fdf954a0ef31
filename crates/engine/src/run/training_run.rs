//! A chain on a corpus, with its recorder, its edits and its stopping rule.

use std::rc::Rc;

use corpus::CleaningRule;
use lda::{Estimates, GibbsSampler, Topic, TopicModel};

use super::chain_driver::ChainDriver;
use super::history::History;
use super::recorder::Recorder;
use super::recovery_tracker::RecoveryTracker;
use super::schedule;
use super::user_edits::UserEdits;
use crate::api::config::{ModelSettings, RunConfig};
use crate::api::summary::SamplerPosition;
use crate::api::variant::ModelVariant;
use crate::error::EngineError;
use crate::ground_truth::GroundTruth;
use crate::model_builder::{ResolvedModel, Supervision, resolve_run_model};
use crate::prepared_corpus::PreparedCorpus;

/// The number of draws in a slice: a few milliseconds at the largest K.
const SLICE_DRAW_COUNT: usize = 32_768;

/// A chain on a corpus. It advances in slices, whose boundaries never affect the result.
pub struct TrainingRun {
    pub(crate) corpus: Rc<PreparedCorpus>,
    pub(crate) settings: ModelSettings,
    pub(crate) supervision: Supervision,
    pub(crate) driver: ChainDriver,
    pub(crate) recorder: Recorder,
    pub(crate) edits: UserEdits,
    pub(crate) stopping_rule: StoppingRule,
}

/// When a run ends.
#[derive(Default)]
pub struct StoppingRule {
    target_sweep: Option<u64>,
    stops_at_plateau: bool,
}

impl TrainingRun {
    /// The run at sweep 0. `resolved` is `settings` resolved against `corpus`.
    pub(crate) fn new(
        corpus: Rc<PreparedCorpus>,
        settings: ModelSettings,
        resolved: ResolvedModel,
    ) -> Result<Self, EngineError> {
        let driver = ChainDriver::new(&resolved.config, &settings, &corpus.training)?;
        let mut history = History::default();
        if driver.learner.is_some() {
            history.record_priors(&*driver.model);
        }
        Ok(Self {
            recorder: Recorder::new(&*driver.model, &corpus, &settings, history)?,
            edits: UserEdits::new(&*driver.model, &resolved.supervision),
            supervision: resolved.supervision,
            stopping_rule: StoppingRule::default(),
            corpus,
            settings,
            driver,
        })
    }

    /// The corpus that the run is trained on.
    pub fn corpus(&self) -> &PreparedCorpus {
        &self.corpus
    }

    /// The model in its current state.
    pub fn model(&self) -> &dyn TopicModel {
        &*self.driver.model
    }

    pub(crate) fn sampler(&self) -> Result<&dyn GibbsSampler, EngineError> {
        self.model().as_sampler().ok_or(EngineError::NoTokenAssignments)
    }

    /// θ and φ for exports, quality scores and inference. They are averages once averaging begins.
    pub fn estimates(&self) -> Estimates<'_> {
        Estimates::new(self.model(), self.recorder.count_averages.as_ref())
    }

    /// A number that changes whenever a token's topic may have changed.
    pub fn revision(&self) -> u64 {
        let model = self.model();
        let swept_tokens = u64::from(model.sweep_count()) * model.corpus().token_count() as u64;
        let edit_count = self.edits.stepped_token_count + self.edits.corpus_revision;
        swept_tokens + model.cursor() as u64 + edit_count
    }

    /// For each token of `document` before cleaning, its topic or the rule that removed it. The
    /// tokens of a held-out document have no topic.
    pub fn list_token_topics(&self, document: usize) -> Vec<Result<Option<Topic>, CleaningRule>> {
        let assignments =
            self.model().as_sampler().map(|model| model.document_assignments(document));
        let mut topics = assignments.into_iter().flatten();
        let indices = self.corpus.cleaned.map_token_indices(&self.corpus.tokens, document);
        indices.map(|index| index.map(|_| topics.next())).collect()
    }

    /// `topic` as an index, if it is in range.
    pub(crate) fn validate_topic(&self, topic: u32) -> Result<usize, EngineError> {
        let topic_count = self.model().topic_count();
        if topic as usize >= topic_count {
            return Err(EngineError::TopicOutOfRange { topic, topic_count });
        }
        Ok(topic as usize)
    }

    /// Whether a new run with `config` reaches the same topics, so that their names stay valid.
    pub(crate) fn is_reproduced_by(&self, config: &RunConfig) -> bool {
        !self.edits.has_changed_chain()
            && self.settings == config.model
            && self.corpus.cleaning == config.cleaning
    }

    /// Starts tracing the distance from `ground_truth`.
    pub(crate) fn track_recovery(&mut self, ground_truth: Rc<GroundTruth>) {
        let mut tracker = RecoveryTracker::new(ground_truth);
        tracker.record_distances(&self.corpus, self.model());
        self.recorder.recovery = Some(tracker);
    }

    /// Sets the name of `topic`. An empty `name` removes it.
    ///
    /// # Errors
    ///
    /// Fails if `topic` is out of range.
    pub fn rename_topic(&mut self, topic: u32, name: &str) -> Result<(), EngineError> {
        let topic = self.validate_topic(topic)?;
        self.edits.rename_topic(topic, name);
        Ok(())
    }

    /// Continues the chain under other cleaning options with the same tokenization mode. Remaining
    /// tokens keep their topics, and restored tokens are drawn from their conditional.
    ///
    /// # Errors
    ///
    /// Fails if `cleaning` leaves too few tokens, or if the model doesn't fit the new corpus.
    pub fn update_cleaning(
        &mut self,
        cleaning: &corpus::CleaningOptions,
    ) -> Result<(), EngineError> {
        let corpus = self.corpus.with_options(cleaning, self.settings.holdout)?;
        self.rebuild_model(Rc::new(corpus), self.settings.clone())
    }

    /// Continues the chain with the seed words of `variant`. Every token keeps its topic.
    ///
    /// # Errors
    ///
    /// Fails if `variant` is invalid for the corpus, or changes the topic count.
    pub fn update_seed_words(&mut self, variant: ModelVariant) -> Result<(), EngineError> {
        let settings = ModelSettings { variant, ..self.settings.clone() };
        self.rebuild_model(Rc::clone(&self.corpus), settings)
    }

    fn rebuild_model(
        &mut self,
        corpus: Rc<PreparedCorpus>,
        settings: ModelSettings,
    ) -> Result<(), EngineError> {
        let ResolvedModel { config, supervision } = resolve_run_model(&settings, &corpus)?;
        let mut state = self.model().to_state();
        state.assignments = corpus.remap_assignments(&self.corpus, &state.assignments);
        // `resolve_run_model` has checked the averages, so only this call can reject the change.
        // The old model and averages are dropped before the new averages are allocated.
        self.driver.model = config.restore_model(corpus.training.clone(), state)?;
        self.recorder.count_averages = None;
        let history = std::mem::take(&mut self.recorder.history);
        let mut recorder = Recorder::new(self.model(), &corpus, &settings, history)?;
        recorder.recovery = self.recorder.recovery.take();
        self.recorder = recorder;
        self.edits.update_default_names(&self.supervision, &supervision);
        self.edits.corpus_revision += 1;
        self.supervision = supervision;
        self.corpus = corpus;
        self.settings = settings;
        Ok(())
    }

    /// Sets the sweep at which the run ends. A run that has reached it is scored immediately.
    pub fn set_target_sweep(&mut self, target_sweep: u64) {
        let previous_target = self.stopping_rule.target_sweep.replace(target_sweep);
        if previous_target != Some(target_sweep) && self.has_reached_target() {
            self.recorder.score_slice(&*self.driver.model, usize::MAX);
        }
    }

    /// Sets whether the run ends when its log-likelihood reaches a plateau.
    pub fn set_early_stopping(&mut self, is_enabled: bool) {
        self.stopping_rule.stops_at_plateau = is_enabled;
    }

    /// The run's progress. A sweep counts as completed only after any score that is due for it, so
    /// a finished run always has its final score.
    pub fn position(&self) -> SamplerPosition {
        let model = self.model();
        let step_count = u64::from(model.sweep_count());
        if self.is_evaluation_due() {
            let step_count = step_count.saturating_sub(1);
            return SamplerPosition { step_count, step_fraction: 0.99, is_finished: false };
        }
        let step_fraction = model.cursor() as f64 / model.corpus().token_count() as f64;
        SamplerPosition { step_count, step_fraction, is_finished: self.has_stopped_early() }
    }

    /// Scores or samples for a few milliseconds, and never past the end of a sweep.
    pub fn run_slice(&mut self) {
        if self.is_evaluation_due() {
            self.recorder.score_slice(&*self.driver.model, SLICE_DRAW_COUNT);
        } else {
            self.sample_slice();
        }
    }

    /// Runs slices until `target_sweep` is completed or the run stops early.
    pub fn advance_to_sweep(&mut self, target_sweep: u64) {
        self.set_target_sweep(target_sweep);
        while let position = self.position()
            && !position.is_finished
            && position.step_count < target_sweep
        {
            self.run_slice();
        }
    }

    /// Completes the current sweep, if one is in progress.
    pub(crate) fn finish_sweep(&mut self) {
        while self.model().cursor() != 0 {
            self.sample_slice();
        }
    }

    fn sample_slice(&mut self) {
        if let Some(scorer) = &mut self.recorder.scorer {
            scorer.cancel_pending_score();
        }
        let has_new_priors = self.driver.advance_sweep(SLICE_DRAW_COUNT);
        let model = &*self.driver.model;
        if has_new_priors {
            self.recorder.history.record_priors(model);
        }
        if schedule::is_recording_due(model) {
            self.recorder.record_sweep(model, &self.corpus, &self.settings);
        }
    }

    fn has_reached_target(&self) -> bool {
        let sweep_count = u64::from(self.model().sweep_count());
        self.stopping_rule.target_sweep.is_some_and(|target_sweep| sweep_count >= target_sweep)
    }

    fn has_stopped_early(&self) -> bool {
        self.stopping_rule.stops_at_plateau && self.recorder.history.is_at_plateau(self.model())
    }

    fn is_evaluation_due(&self) -> bool {
        let Some(scorer) = &self.recorder.scorer else { return false };
        scorer.is_score_due(self.model(), self.has_reached_target() || self.has_stopped_early())
    }
}
