//! Turns input into documents, with the reader worker and the parser workers that some files need.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;

use app_state::error::WorkerError;
use app_state::topics::Input;
use app_state::url_state::Choice;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use import_types::{ImportOptions, ParseError, ParserKind};
use protocol::reader::{
    AddParsedFile, FinishImport, InputFile, ParseFile, ParseJob, ReadCheckpoint, ReadFiles,
    ReadStopWords, SegmentWords,
};
use protocol::topics::LoadDocuments;
use protocol::topics::persistence::OpenedCheckpoint;
use protocol::{Blob, Progress, ProgressStage};
use strum::EnumCount;
use yew::Callback;

use super::assets::fetch_asset;
use super::downloads::join_checkpoint_parts;
use super::worker_client::WorkerClient;

const READER_PROGRAM: &str = "reader-worker";
const SEGMENTER_PROGRAM: &str = "segmenter-worker";

/// The timeout for an empty file. It grows by as much again for each [`TIMEOUT_STEP_BYTES`].
const PARSER_TIMEOUT_SECONDS: f64 = 90.0;
const TIMEOUT_STEP_BYTES: f64 = 5e6;

/// Each file that crashes the reader costs a restart, so at most this many are excluded.
const MAX_CRASHED_FILES: usize = 10;

pub enum FileContents {
    Documents(LoadDocuments),
    /// A saved run or a MALLET state.
    Checkpoint(Box<OpenedCheckpoint>),
}

impl FileContents {
    pub fn into_documents(self) -> LoadDocuments {
        match self {
            Self::Documents(documents) => documents,
            Self::Checkpoint(checkpoint) => LoadDocuments::Collection(checkpoint.collection),
        }
    }
}

/// Reads files, a stored run or an example.
///
/// # Errors
///
/// As [`read_files`]. [`WorkerError::LoadFailed`] if an example cannot be fetched.
pub async fn read_input(
    input: &Input,
    options: &ImportOptions,
    on_progress: &Callback<Progress>,
) -> Result<FileContents, WorkerError> {
    match input {
        Input::Example(_, Some(config)) => {
            Ok(FileContents::Documents(LoadDocuments::Generated(*config)))
        }
        Input::Example(example, None) => {
            let json = fetch_asset(&format!("{}.json", example.name())).await?;
            Ok(FileContents::Documents(LoadDocuments::Example(json)))
        }
        Input::Stored(run) => {
            let contents = join_checkpoint_parts(&run.documents, &run.record.run);
            let file = InputFile { path: "run.gibbslab".to_owned(), contents };
            read_files(&[file], options, on_progress).await
        }
        Input::Files(files) => read_files(files, options, on_progress).await,
    }
}

/// Dropping the future terminates every worker that it spawned.
///
/// # Errors
///
/// If the reader rejects `files`, a worker cannot be loaded, or the reader keeps crashing.
pub async fn read_files(
    files: &[InputFile],
    options: &ImportOptions,
    on_progress: &Callback<Progress>,
) -> Result<FileContents, WorkerError> {
    let reader = WorkerClient::spawn(READER_PROGRAM)?;
    reader.set_progress_callback(on_progress.clone());
    if let [file] = files
        && let Some(checkpoint) = reader.send_request(&ReadCheckpoint(file.clone())).await?
    {
        return Ok(FileContents::Checkpoint(Box::new(checkpoint)));
    }
    let request =
        ReadFiles { files: files.to_vec(), options: options.clone(), crashed_paths: None };
    let collection = build_collection(reader, request, on_progress).await?;
    Ok(FileContents::Documents(LoadDocuments::Collection(collection)))
}

/// Decodes a file of words as text.
///
/// # Errors
///
/// If the reader cannot be loaded, or rejects `file`.
pub async fn read_word_list(file: Blob) -> Result<String, WorkerError> {
    let reader = WorkerClient::spawn(READER_PROGRAM)?;
    reader.send_request(&ReadStopWords(file)).await
}

/// Returns the encoded collection.
async fn build_collection(
    reader: WorkerClient,
    request: ReadFiles,
    on_progress: &Callback<Progress>,
) -> Result<Blob, WorkerError> {
    let (reader, jobs) = read_with_crash_recovery(reader, request, on_progress).await?;
    let mut idle_parsers = [const { None }; ParserKind::COUNT];
    let job_count = jobs.len();
    for (index, ParseJob { parser, file }) in jobs.into_iter().enumerate() {
        let fraction = index as f64 / job_count as f64;
        on_progress.emit(Progress { stage: ProgressStage::ExtractingText, fraction });
        let output = parse_file(&mut idle_parsers[parser as usize], parser, file.contents).await?;
        reader.send_request(&AddParsedFile { path: file.path, output }).await?;
    }
    let output = reader.send_request(&FinishImport).await?;
    drop(reader);
    drop(idle_parsers);
    if !output.needs_segmentation {
        return Ok(output.collection);
    }
    let segmenter = WorkerClient::spawn(SEGMENTER_PROGRAM)?;
    segmenter.set_progress_callback(on_progress.clone());
    segmenter.send_request(&SegmentWords(output.collection)).await
}

/// If the reader crashes, identifies the file that it was opening, and retries without that file.
async fn read_with_crash_recovery(
    mut reader: WorkerClient,
    mut request: ReadFiles,
    on_progress: &Callback<Progress>,
) -> Result<(WorkerClient, Vec<ParseJob>), WorkerError> {
    let current_path = Rc::new(Cell::new(None));
    loop {
        let crash = match reader.send_request(&request).await {
            Err(crash @ WorkerError::Crashed(_)) => crash,
            response => return Ok((reader, response?)),
        };
        match (&mut request.crashed_paths, current_path.take()) {
            (None, _) => request.crashed_paths = Some(Vec::new()),
            (Some(paths), Some(path))
                if paths.len() < MAX_CRASHED_FILES && !paths.contains(&path) =>
            {
                paths.push(path);
            }
            _ => return Err(crash),
        }
        let current_path = current_path.clone();
        let on_progress = on_progress.clone();
        reader = WorkerClient::spawn(READER_PROGRAM)?;
        reader.set_progress_callback(Callback::from(move |progress: Progress| {
            match progress.stage {
                ProgressStage::OpeningFile { path } => current_path.set(Some(path)),
                _ => on_progress.emit(progress),
            }
        }));
    }
}

/// Parses `file` in `idle_worker`, or in a new worker. A worker that fails is not reused. The inner
/// error skips only this file.
async fn parse_file(
    idle_worker: &mut Option<WorkerClient>,
    parser: ParserKind,
    file: Blob,
) -> Result<Result<Blob, ParseError>, WorkerError> {
    let worker = match (idle_worker.take(), parser) {
        (Some(worker), _) => worker,
        (None, ParserKind::Pdf) => WorkerClient::spawn("pdf-worker")?,
        (None, ParserKind::Office) => WorkerClient::spawn("office-worker")?,
    };
    let timeout_seconds = PARSER_TIMEOUT_SECONDS * (1.0 + file.size() as f64 / TIMEOUT_STEP_BYTES);
    let timeout = TimeoutFuture::new((1000.0 * timeout_seconds) as u32);
    match select(pin!(worker.send_request(&ParseFile(file))), timeout).await {
        Either::Left((Ok(output), _)) => {
            *idle_worker = Some(worker);
            Ok(Ok(output))
        }
        Either::Left((Err(WorkerError::LoadFailed), _)) => Err(WorkerError::LoadFailed),
        _ => Ok(Err(ParseError::WorkerFailed { parser, timeout_seconds: timeout_seconds as u32 })),
    }
}
