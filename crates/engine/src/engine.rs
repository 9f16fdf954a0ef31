//! The owner of the documents, the current run and its query cache.

use std::io::Write;
use std::rc::Rc;

use checkpoint::{SavedRun, v1};
use import_types::ImportedCollection;

use crate::api::config::RunConfig;
use crate::api::evaluation::{Trial, TrialResult};
use crate::api::export::ExportFormat;
use crate::api::ground_truth::SyntheticCorpusConfig;
use crate::api::inspection::{StepToken, TokenStep};
use crate::api::metadata::RunMetadata;
use crate::error::EngineError;
use crate::ground_truth::GroundTruth;
use crate::model_builder::resolve_run_model;
use crate::prepared_corpus::PreparedCorpus;
use crate::queries::{Query, QueryCache, stepper};
use crate::run::TrainingRun;
use crate::{file_export, persistence, trial};

/// One collection of documents, and at most one run on it.
///
/// An operation that fails leaves the engine as it was. `report_progress` parameters receive the
/// completed fraction of a long operation.
#[derive(Default)]
pub struct Engine {
    documents: Rc<ImportedCollection>,
    /// Present if the documents are a synthetic corpus.
    ground_truth: Option<Rc<GroundTruth>>,
    run: Option<TrainingRun>,
    query_cache: QueryCache,
    /// The corpus of the last trial, which the next trial usually shares.
    trial_corpus: Option<Rc<PreparedCorpus>>,
}

impl Engine {
    /// An engine on `documents`, without a run.
    pub fn new(documents: ImportedCollection) -> Self {
        Self { documents: Rc::new(documents), ..Self::default() }
    }

    /// An engine on a synthetic corpus, whose runs trace their distance from the ground truth.
    ///
    /// # Errors
    ///
    /// Fails if a parameter of `config` is out of range.
    pub fn from_synthetic_corpus(config: &SyntheticCorpusConfig) -> Result<Self, EngineError> {
        let ground_truth = GroundTruth::new(config)?;
        let engine = Self::new(ground_truth.to_collection().into());
        Ok(Self { ground_truth: Some(Rc::new(ground_truth)), ..engine })
    }

    /// The current run.
    ///
    /// # Errors
    ///
    /// Fails if no run has been started or resumed.
    pub fn run(&self) -> Result<&TrainingRun, EngineError> {
        self.run.as_ref().ok_or(EngineError::NoRun)
    }

    /// The current run.
    ///
    /// # Errors
    ///
    /// Fails if no run has been started or resumed.
    pub fn run_mut(&mut self) -> Result<&mut TrainingRun, EngineError> {
        self.run.as_mut().ok_or(EngineError::NoRun)
    }

    /// Replaces the current run with one at sweep 0. Topic names are kept if the new run
    /// reproduces the current one.
    ///
    /// # Errors
    ///
    /// Fails if `config` is invalid for the documents, or if the model needs too much memory.
    pub fn start_run(
        &mut self,
        config: &RunConfig,
        report_progress: impl FnMut(f64),
    ) -> Result<&mut TrainingRun, EngineError> {
        let corpus = self.prepare_corpus(config, report_progress)?;
        let resolved = resolve_run_model(&config.model, &corpus)?;
        // Validation is complete, so the old run is dropped before the new one is allocated.
        let reproduced_run = self.run.take().filter(|run| run.is_reproduced_by(config));
        let topic_names = reproduced_run.map(|run| run.edits.topic_names);
        let mut run = TrainingRun::new(corpus, config.model.clone(), resolved)?;
        if let Some(topic_names) = topic_names {
            run.edits.topic_names = topic_names;
        }
        Ok(self.set_run(run))
    }

    /// Replaces the current run with the continuation of `saved`, whose documents the engine must
    /// have. `config` is `RunConfig::from(&saved)`, with any seed for a MALLET state.
    ///
    /// A checkpoint doesn't store a ground truth. `synthetic_corpus` provides one, and is ignored
    /// unless it generates exactly these documents.
    ///
    /// # Errors
    ///
    /// Fails if `config` is invalid for the documents, or if `saved` doesn't fit its model.
    pub fn resume_run(
        &mut self,
        saved: SavedRun,
        config: &RunConfig,
        synthetic_corpus: Option<&SyntheticCorpusConfig>,
        report_progress: impl FnMut(f64),
    ) -> Result<&mut TrainingRun, EngineError> {
        let corpus = self.prepare_corpus(config, report_progress)?;
        let run = persistence::resume_run(saved, corpus, config.model.clone())?;
        self.ground_truth = synthetic_corpus
            .and_then(|config| GroundTruth::new(config).ok())
            .filter(|truth| truth.to_collection().texts == self.documents.collection.texts)
            .map(Rc::new);
        Ok(self.set_run(run))
    }

    fn set_run(&mut self, mut run: TrainingRun) -> &mut TrainingRun {
        if let Some(ground_truth) = &self.ground_truth {
            run.track_recovery(Rc::clone(ground_truth));
        }
        self.query_cache = QueryCache::default();
        self.run.insert(run)
    }

    /// Executes `query` on the current run.
    ///
    /// # Errors
    ///
    /// Fails if there is no run, or if the query does.
    pub fn execute_query<Q: Query>(&mut self, query: &Q) -> Result<Q::Output, EngineError> {
        let run = self.run.as_ref().ok_or(EngineError::NoRun)?;
        query.compute_output(run, &mut self.query_cache)
    }

    /// Computes one token's conditional distribution, and resamples it if `request.draw` is set.
    ///
    /// # Errors
    ///
    /// Fails if there is no run, if the document is out of range, or if the model doesn't assign
    /// topics to tokens.
    pub fn step_token(&mut self, request: StepToken) -> Result<TokenStep, EngineError> {
        stepper::step_token(self.run_mut()?, request)
    }

    /// Runs `trial` to completion, independently of the current run.
    ///
    /// # Errors
    ///
    /// Fails if its configuration is invalid for the documents, or if it needs too much memory.
    pub fn run_trial(
        &mut self,
        trial: &Trial,
        report_progress: impl FnMut(f64),
    ) -> Result<TrialResult, EngineError> {
        let corpus = self.prepare_corpus(&trial.config, |_| ())?;
        trial::run_trial(self.trial_corpus.insert(corpus), trial, report_progress)
    }

    /// Writes the current run in `format`.
    ///
    /// # Errors
    ///
    /// Fails if there is no run, if the model can't provide `format`, or if `output` fails.
    pub fn write_export(
        &self,
        format: ExportFormat,
        output: &mut dyn Write,
    ) -> Result<(), EngineError> {
        file_export::write_export(self.run()?, format, output)
    }

    /// Writes the first part of a `.gibbslab` file, which is the same for every run of this engine.
    ///
    /// # Errors
    ///
    /// Fails if `output` does.
    pub fn save_documents(&self, output: &mut dyn Write) -> Result<(), EngineError> {
        Ok(v1::Documents::from(&*self.documents).write_sections(output)?)
    }

    /// Completes the current sweep, and writes the second part of a `.gibbslab` file.
    ///
    /// # Errors
    ///
    /// Fails if there is no run, or if `output` fails.
    pub fn save_run(
        &mut self,
        metadata: RunMetadata,
        output: &mut dyn Write,
    ) -> Result<(), EngineError> {
        let run = self.run_mut()?;
        run.finish_sweep();
        Ok(persistence::write_run(run, metadata, output)?)
    }

    /// The corpus for `config`. It reuses the current corpus, or else its tokens, where possible.
    fn prepare_corpus(
        &self,
        config: &RunConfig,
        report_progress: impl FnMut(f64),
    ) -> Result<Rc<PreparedCorpus>, EngineError> {
        let cleaning = &config.cleaning;
        let holdout = config.model.holdout;
        let corpus = match self.run.as_ref().map(|run| &run.corpus).or(self.trial_corpus.as_ref()) {
            Some(current) if current.cleaning == *cleaning && current.holdout() == holdout => {
                return Ok(Rc::clone(current));
            }
            Some(current) if current.tokens.mode() == cleaning.tokenization_mode() => {
                current.with_options(cleaning, holdout)?
            }
            _ => PreparedCorpus::new(&self.documents, cleaning, holdout, report_progress)?,
        };
        Ok(Rc::new(corpus))
    }
}
