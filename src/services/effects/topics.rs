//! Runs the effects of the Topics page.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use app_state::autosave::CheckpointRequest;
use app_state::error::WorkerError;
use app_state::session::{RunKey, SessionEffect, SessionEvent, SessionId};
use app_state::topics::{
    ChainRequest, Input, LoadedInput, StorageEvent, TopicsEffect, TopicsEvent, WorkerCommand,
};
use app_state::tuning::TuningEffect;
use import_types::{ImportOptions, SplitMode};
use protocol::reader::InputFile;
use protocol::topics::evaluation::ExtractText;
use protocol::topics::persistence::RunMetadata;
use protocol::topics::{ExportFile, LoadDocuments, RunSummary, Snapshot};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::checkpoint::CheckpointWriter;
use super::session::{SessionWorkers, emit_when_ready};
use super::storage::run_storage_effect;
use crate::browser::Task;
use crate::services::downloads::{build_file_name, download_blob};
use crate::services::file_import::{self, FileContents};
use crate::services::worker_client::WorkerClient;
use crate::services::worker_pool::WorkerPool;

const TOPICS_PROGRAM: &str = "topics-worker";

pub struct TopicsEffectRunner {
    workers: SessionWorkers<Snapshot>,
    resources: BTreeMap<SessionId, SessionResources>,
    on_event: Callback<TopicsEvent>,
}

/// What a session owns beside its worker. Dropping it terminates the import and the pool.
struct SessionResources {
    checkpoint_writer: CheckpointWriter,
    /// Set once the input has been read.
    pool: Rc<RefCell<Option<WorkerPool>>>,
    _load_task: Task,
    inference_read_task: Option<Task>,
}

impl TopicsEffectRunner {
    pub fn new(on_event: Callback<TopicsEvent>) -> Self {
        let workers = SessionWorkers::new(TOPICS_PROGRAM, on_event.reform(TopicsEvent::Session));
        Self { workers, resources: BTreeMap::new(), on_event }
    }

    pub fn find_worker(&self, session: SessionId) -> Option<&WorkerClient> {
        self.workers.find_worker(session)
    }

    pub fn run_effect(&mut self, effect: TopicsEffect) {
        let on_event = &self.on_event;
        match effect {
            TopicsEffect::Session(effect) => {
                if let SessionEffect::TerminateWorker(session) = effect {
                    self.resources.remove(&session);
                }
                self.workers.run_effect(effect);
            }
            TopicsEffect::LoadInput { session, input, options } => {
                self.load_input(session, input, options);
            }
            TopicsEffect::StartChain { session, request } => self.start_chain(session, &request),
            TopicsEffect::SendCommand { session, command } => self.send_command(session, &command),
            TopicsEffect::StepToken { run, request } => {
                self.workers.send_request(run.session, &request, on_event, move |result| {
                    TopicsEvent::TokenStepped { run, result: result.map(Box::new) }
                });
            }
            TopicsEffect::ExportFile { session, format, file_name } => {
                self.workers.send_request(session, &ExportFile(format), on_event, move |result| {
                    let result = result.map(|file| download_blob(&file_name, file));
                    TopicsEvent::ExportFinished { session, result }
                });
            }
            TopicsEffect::DownloadRun { session, metadata } => self.download_run(session, metadata),
            TopicsEffect::ReadStopWords(file) => emit_when_ready(on_event, async {
                TopicsEvent::StopWordsRead(file_import::read_word_list(file).await)
            }),
            TopicsEffect::ReadInferenceText { session, files } => {
                self.read_inference_text(session, files)
            }
            TopicsEffect::CreateCheckpoint { chain, request } => {
                self.create_checkpoint(chain, request);
            }
            TopicsEffect::Storage(effect) => {
                let on_event = on_event.clone();
                spawn_local(async move {
                    if let Some(event) = run_storage_effect(effect).await {
                        on_event.emit(event.into());
                    }
                });
            }
            TopicsEffect::Tuning { session, effect } => self.run_tuning_effect(session, effect),
        }
    }

    fn load_input(&mut self, session: SessionId, input: Input, options: ImportOptions) {
        let Some(worker) = self.find_worker(session).cloned() else { return };
        let checkpoint_writer = match &input {
            Input::Stored(run) => CheckpointWriter::from_stored_run(run),
            Input::Example(..) | Input::Files(_) => CheckpointWriter::default(),
        };
        let pool = Rc::new(RefCell::new(None));
        let task_pool = pool.clone();
        let on_event = self.on_event.clone();
        let load_task = Task::spawn(async move {
            let on_progress = on_event.reform(move |progress| {
                TopicsEvent::Session(SessionEvent::ProgressReported { session, progress })
            });
            let result = async {
                let contents = file_import::read_input(&input, &options, &on_progress).await?;
                let (documents, loaded) = split_contents(contents);
                worker.send_request(&documents).await?;
                task_pool.replace(Some(WorkerPool::new(
                    documents,
                    on_event.reform(TopicsEvent::Tuning),
                )));
                Ok(loaded)
            };
            on_event.emit(TopicsEvent::InputLoaded { session, result: result.await });
        });
        let resources = SessionResources {
            checkpoint_writer,
            pool,
            _load_task: load_task,
            inference_read_task: None,
        };
        self.resources.insert(session, resources);
    }

    fn read_inference_text(&mut self, session: SessionId, files: Vec<InputFile>) {
        let Some(worker) = self.find_worker(session).cloned() else { return };
        let Some(resources) = self.resources.get_mut(&session) else { return };
        let on_event = self.on_event.clone();
        resources.inference_read_task = Some(Task::spawn(async move {
            let options = ImportOptions { split: SplitMode::Files, ..ImportOptions::default() };
            let text = async {
                let contents = file_import::read_files(&files, &options, &Callback::noop()).await?;
                worker.send_request(&ExtractText(contents.into_documents())).await
            };
            on_event.emit(TopicsEvent::InferenceTextRead(text.await));
        }));
    }

    fn start_chain(&self, session: SessionId, request: &ChainRequest) {
        let build_event = move |result: Result<RunSummary, WorkerError>| {
            TopicsEvent::ChainStarted { session, result: result.map(Box::new) }
        };
        let workers = &self.workers;
        let on_event = &self.on_event;
        match request {
            ChainRequest::Start(request) => {
                workers.send_request(session, request, on_event, build_event);
            }
            ChainRequest::Resume(request) => {
                workers.send_request(session, request, on_event, build_event);
            }
            ChainRequest::UpdateCleaning(request) => {
                workers.send_request(session, request, on_event, build_event);
            }
            ChainRequest::UpdateSeedWords(request) => {
                workers.send_request(session, request, on_event, build_event);
            }
        }
    }

    fn send_command(&self, session: SessionId, command: &WorkerCommand) {
        match command {
            WorkerCommand::SetEarlyStopping(request) => self.workers.send_command(session, request),
            WorkerCommand::SetTopicPage(request) => self.workers.send_command(session, request),
            WorkerCommand::RenameTopic(request) => self.workers.send_command(session, request),
        }
    }

    fn find_writer(&self, session: SessionId) -> Option<(&CheckpointWriter, &WorkerClient)> {
        Some((&self.resources.get(&session)?.checkpoint_writer, self.find_worker(session)?))
    }

    fn create_checkpoint(&self, chain: RunKey, request: CheckpointRequest) {
        let Some((writer, worker)) = self.find_writer(chain.session) else { return };
        let run = writer.create_stored_run(worker, request);
        emit_when_ready(&self.on_event, async move {
            StorageEvent::CheckpointCreated { chain, result: run.await }.into()
        });
    }

    fn download_run(&self, session: SessionId, metadata: RunMetadata) {
        let Some((writer, worker)) = self.find_writer(session) else { return };
        let file_name = build_file_name(&metadata.name, "gibbslab");
        let file = writer.create_file(worker, metadata);
        let on_event = self.on_event.clone();
        spawn_local(async move {
            match file.await {
                Ok(file) => download_blob(&file_name, file),
                Err(error) => on_event.emit(TopicsEvent::ReportError(error.into())),
            }
        });
    }

    fn run_tuning_effect(&self, session: SessionId, effect: TuningEffect) {
        if let Some(resources) = self.resources.get(&session)
            && let Some(pool) = resources.pool.borrow_mut().as_mut()
        {
            pool.run_effect(effect);
        }
    }
}

/// Separates what the worker needs from what the reducer needs.
fn split_contents(contents: FileContents) -> (LoadDocuments, LoadedInput) {
    let (documents, checkpoint) = match contents {
        FileContents::Documents(documents) => (documents, None),
        FileContents::Checkpoint(checkpoint) => {
            (LoadDocuments::Collection(checkpoint.collection.clone()), Some(checkpoint))
        }
    };
    let text_byte_count = match &documents {
        LoadDocuments::Collection(collection) => collection.size(),
        _ => 0,
    };
    (documents, LoadedInput { text_byte_count, checkpoint })
}
