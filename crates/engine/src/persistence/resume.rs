//! Rebuilds a run from a checkpoint.

use std::borrow::Cow;
use std::rc::Rc;

use checkpoint::mallet::MalletState;
use checkpoint::{CheckpointError, SavedRun, TokenAssignments, v1};
use lda::{Averages, ModelState};

use super::conversion::decode_history;
use crate::api::config::ModelSettings;
use crate::error::EngineError;
use crate::model_builder::{ResolvedModel, resolve_run_model};
use crate::prepared_corpus::PreparedCorpus;
use crate::random_stream::RandomStream;
use crate::run::chain_driver::ChainDriver;
use crate::run::cloud_averages::CloudAverages;
use crate::run::history::History;
use crate::run::recorder::Recorder;
use crate::run::training_run::{StoppingRule, TrainingRun};
use crate::run::user_edits::UserEdits;

/// The run that continues `saved` on `corpus`.
///
/// If `corpus` has other tokens than were saved, the common tokens keep their topics. The averages,
/// which are indexed by word id, then start again.
pub fn resume_run(
    saved: SavedRun,
    corpus: Rc<PreparedCorpus>,
    settings: ModelSettings,
) -> Result<TrainingRun, EngineError> {
    let resolved = resolve_run_model(&settings, &corpus)?;
    let (driver, recorder, edits) = match saved {
        SavedRun::Version1(run) => restore_saved_run(*run, &resolved, &corpus, &settings)?,
        SavedRun::Mallet(state) => restore_mallet_state(state, &resolved, &corpus, &settings)?,
    };
    Ok(TrainingRun {
        corpus,
        settings,
        supervision: resolved.supervision,
        driver,
        recorder,
        edits,
        stopping_rule: StoppingRule::default(),
    })
}

fn restore_saved_run(
    saved: v1::Run,
    resolved: &ResolvedModel,
    corpus: &PreparedCorpus,
    settings: &ModelSettings,
) -> Result<(ChainDriver, Recorder, UserEdits), EngineError> {
    let topic_count = resolved.config.topic_count();
    if saved.chain.alpha.len() != topic_count || saved.edits.topic_names.len() != topic_count {
        return Err(CheckpointError::Corrupted.into());
    }
    let tokens = TokenAssignments::from(saved.tokens);
    let has_same_tokens = tokens.has_same_tokens(&corpus.training_documents());
    let state = ModelState {
        sweep_count: saved.chain.sweep_count,
        alpha: saved.chain.alpha,
        beta: saved.chain.beta,
        generator: saved.chain.generator.into(),
        assignments: tokens.into_topics(&corpus.training_documents()),
    };
    let model = resolved.config.restore_model(corpus.training.clone(), state)?;
    let (history, learner) = decode_history(saved.history);
    let recorder = if has_same_tokens {
        let clouds = CloudAverages::from(saved.clouds);
        if !clouds.is_compatible_with(&*model) {
            return Err(CheckpointError::Corrupted.into());
        }
        let sums = saved.count_sums.into_iter().map(Cow::into_owned).collect();
        let averages = Averages::from_sums(&*model, saved.chain.averaged_sweep_count, sums);
        Recorder::from_saved_state(&*model, corpus, settings, history, clouds, averages)
    } else {
        Recorder::new(&*model, corpus, settings, history)?
    };
    Ok((ChainDriver { model, learner }, recorder, saved.edits.into()))
}

fn restore_mallet_state(
    saved: MalletState,
    resolved: &ResolvedModel,
    corpus: &PreparedCorpus,
    settings: &ModelSettings,
) -> Result<(ChainDriver, Recorder, UserEdits), EngineError> {
    if saved.alpha.len() != resolved.config.topic_count() {
        return Err(CheckpointError::Corrupted.into());
    }
    let state = ModelState {
        sweep_count: 0,
        alpha: saved.alpha,
        beta: saved.beta,
        generator: RandomStream::Chain.create_generator(settings.seed),
        assignments: saved.tokens.into_topics(&corpus.training_documents()),
    };
    let model = resolved.config.restore_model(corpus.training.clone(), state)?;
    let recorder = Recorder::new(&*model, corpus, settings, History::default())?;
    // A restart can't reproduce MALLET's topics, so it must discard the names given to them.
    let edits = UserEdits { corpus_revision: 1, ..UserEdits::new(&*model, &resolved.supervision) };
    Ok((ChainDriver { model, learner: None }, recorder, edits))
}
