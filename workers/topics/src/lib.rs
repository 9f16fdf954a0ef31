//! The routes of the topics worker, which connect the protocol to one [`Engine`].

use checkpoint::SavedRun;
use engine::{Engine, Query, TrainingRun};
use import_types::ImportedCollection;
use protocol::run::{Advance, BatchResult, SamplerPosition};
use protocol::topics::evaluation::{
    CompareChains, ExtractText, GetTopicQuality, InferTopics, SetEarlyStopping, Trial,
};
use protocol::topics::explore::{
    FindDocuments, GetPrevalence, GetTopicMap, RankWords, ReadDocument,
};
use protocol::topics::ground_truth::GetRecovery;
use protocol::topics::inspection::GetCountTables;
use protocol::topics::persistence::{ResumeRun, SaveDocuments, SaveRun};
use protocol::topics::variant::{GetLabelAccuracy, UpdateSeedWords};
use protocol::topics::words::{GetCleaningPreview, GetImportSummary, ListOmissions, ListWords};
use protocol::topics::{
    ExportFile, LoadDocuments, RenameTopic, RunConfig, RunSummary, SetTopicPage, Snapshot,
    UpdateCleaning,
};
use protocol::{ProgressStage, Request, RequestError};
use worker_runtime::blobs::{read_blob, write_blob};
use worker_runtime::{BatchRunner, Router, Sampler, create_progress_reporter};

#[derive(Default)]
pub struct WorkerState {
    engine: Engine,
    batch_runner: BatchRunner,
    /// The page of topics whose clouds snapshots hold.
    topic_page: usize,
}

/// A router with every request that the worker serves. `LoadDocuments` replaces `engine`.
pub fn build_router(engine: Engine) -> Router<WorkerState> {
    Router::new(WorkerState { engine, ..WorkerState::default() })
        .with_route(load_documents)
        .with_route(start_run)
        .with_route(resume_run)
        .with_route(advance_run)
        .with_route(|state, UpdateCleaning(cleaning)| {
            state.engine.run_mut()?.update_cleaning(&cleaning)?;
            build_summary(state)
        })
        .with_route(|state, UpdateSeedWords(variant)| {
            state.engine.run_mut()?.update_seed_words(variant)?;
            build_summary(state)
        })
        .with_route(|state, SetTopicPage { page }| {
            state.topic_page = page as usize;
            Ok(())
        })
        .with_route(|state, SetEarlyStopping(is_enabled)| {
            state.engine.run_mut()?.set_early_stopping(is_enabled);
            Ok(())
        })
        .with_route(|state, RenameTopic { topic, name }| {
            Ok(state.engine.run_mut()?.rename_topic(topic, &name)?)
        })
        .with_route(|state, request| Ok(state.engine.step_token(request)?))
        .with_route(|state, trial: Trial| {
            Ok(state.engine.run_trial(&trial, create_progress_reporter(ProgressStage::Sampling))?)
        })
        .with_route(|state, ExportFile(format)| {
            write_blob(|output| state.engine.write_export(format, output))
        })
        .with_route(|state, SaveDocuments| write_blob(|output| state.engine.save_documents(output)))
        .with_route(|state, SaveRun(metadata)| {
            write_blob(|output| state.engine.save_run(metadata, output))
        })
        .with_route(|_, request| Ok(engine::draw_mixtures(request)?))
        .with_route(|_, ExtractText(source)| {
            Ok(engine::concatenate_texts(&read_documents(source)?.collection))
        })
        .with_route(execute_query::<CompareChains>)
        .with_route(execute_query::<FindDocuments>)
        .with_route(execute_query::<GetCleaningPreview>)
        .with_route(execute_query::<GetCountTables>)
        .with_route(execute_query::<GetImportSummary>)
        .with_route(execute_query::<GetLabelAccuracy>)
        .with_route(execute_query::<GetPrevalence>)
        .with_route(execute_query::<GetRecovery>)
        .with_route(execute_query::<GetTopicMap>)
        .with_route(execute_query::<GetTopicQuality>)
        .with_route(execute_query::<InferTopics>)
        .with_route(execute_query::<ListOmissions>)
        .with_route(execute_query::<ListWords>)
        .with_route(execute_query::<RankWords>)
        .with_route(execute_query::<ReadDocument>)
}

fn execute_query<Q: Query + Request<Response = Q::Output>>(
    state: &mut WorkerState,
    query: Q,
) -> Result<Q::Output, RequestError> {
    Ok(state.engine.execute_query(&query)?)
}

fn load_documents(state: &mut WorkerState, source: LoadDocuments) -> Result<(), RequestError> {
    let engine = match source {
        LoadDocuments::Generated(config) => Engine::from_synthetic_corpus(&config)?,
        source => Engine::new(read_documents(source)?),
    };
    *state = WorkerState { engine, ..WorkerState::default() };
    Ok(())
}

fn read_documents(source: LoadDocuments) -> Result<ImportedCollection, RequestError> {
    Ok(match source {
        LoadDocuments::Collection(blob) => ImportedCollection::from_bytes(read_blob(&blob)?)?,
        LoadDocuments::Example(blob) => engine::parse_example_corpus(&read_blob(&blob)?)?.into(),
        LoadDocuments::Generated(config) => engine::generate_collection(&config)?.into(),
    })
}

fn start_run(state: &mut WorkerState, config: RunConfig) -> Result<RunSummary, RequestError> {
    state.engine.start_run(&config, create_progress_reporter(ProgressStage::Tokenizing))?;
    state.topic_page = 0;
    build_summary(state)
}

fn resume_run(state: &mut WorkerState, request: ResumeRun) -> Result<RunSummary, RequestError> {
    let saved = SavedRun::from_bytes(&read_blob(&request.state)?)?;
    let synthetic_corpus = request.synthetic_corpus.as_ref();
    let report_progress = create_progress_reporter(ProgressStage::Tokenizing);
    state.engine.resume_run(saved, &request.config, synthetic_corpus, report_progress)?;
    state.topic_page = 0;
    build_summary(state)
}

fn build_summary(state: &WorkerState) -> Result<RunSummary, RequestError> {
    Ok(state.engine.run()?.build_summary(state.topic_page))
}

fn advance_run(
    state: &mut WorkerState,
    request: Advance<Snapshot>,
) -> Result<BatchResult<Snapshot>, RequestError> {
    let run = state.engine.run_mut()?;
    run.set_target_sweep(request.target_step);
    let mut sampler = RunSampler { run, topic_page: state.topic_page };
    Ok(state.batch_runner.run_batch(&mut sampler, &request))
}

/// Adapts a run to the batch runner.
struct RunSampler<'a> {
    run: &'a mut TrainingRun,
    topic_page: usize,
}

impl Sampler for RunSampler<'_> {
    type Snapshot = Snapshot;

    fn position(&self) -> SamplerPosition {
        self.run.position()
    }

    /// A slice of a run never crosses the end of a sweep, so it can't pass `until_step`.
    fn run_slice(&mut self, _until_step: u64) {
        self.run.run_slice();
    }

    fn take_snapshot(&mut self) -> Snapshot {
        self.run.build_snapshot(self.topic_page)
    }
}
