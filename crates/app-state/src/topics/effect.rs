//! The side effects of the Topics page. Each names the event that reports its result.

use import_types::ImportOptions;
use protocol::Blob;
use protocol::reader::InputFile;
use protocol::topics::evaluation::SetEarlyStopping;
use protocol::topics::inspection::StepToken;
use protocol::topics::persistence::{ResumeRun, RunMetadata};
use protocol::topics::variant::UpdateSeedWords;
use protocol::topics::{ExportFormat, RenameTopic, RunConfig, SetTopicPage, UpdateCleaning};

use super::input::Input;
use crate::autosave::{CheckpointRequest, StoreRequest};
use crate::session::{RunKey, SessionEffect, SessionId};
use crate::tuning::TuningEffect;

#[derive(Debug)]
pub enum TopicsEffect {
    Session(SessionEffect),
    /// Reads `input` and gives its documents to the session's worker. Reports `InputLoaded`.
    LoadInput {
        session: SessionId,
        input: Input,
        options: ImportOptions,
    },
    /// Reports `ChainStarted`.
    StartChain {
        session: SessionId,
        request: Box<ChainRequest>,
    },
    /// Reports nothing.
    SendCommand {
        session: SessionId,
        command: WorkerCommand,
    },
    /// Reports `TokenStepped`.
    StepToken {
        run: RunKey,
        request: StepToken,
    },
    /// Downloads a table. Reports `ExportFinished`.
    ExportFile {
        session: SessionId,
        format: ExportFormat,
        file_name: String,
    },
    /// Downloads a `.gibbslab` file. Reports `ReportError` if that fails.
    DownloadRun {
        session: SessionId,
        metadata: RunMetadata,
    },
    /// Decodes a file of stop words. Reports `StopWordsRead`.
    ReadStopWords(Blob),
    /// Aborts any earlier such read. Reports `InferenceTextRead`.
    ReadInferenceText {
        session: SessionId,
        files: Vec<InputFile>,
    },
    /// Reports `StorageEvent::CheckpointCreated`.
    CreateCheckpoint {
        chain: RunKey,
        request: CheckpointRequest,
    },
    Storage(StorageEffect),
    Tuning {
        session: SessionId,
        effect: TuningEffect,
    },
}

/// A request that starts a new epoch of the chain.
#[derive(Debug)]
pub enum ChainRequest {
    Start(RunConfig),
    Resume(ResumeRun),
    UpdateCleaning(UpdateCleaning),
    UpdateSeedWords(UpdateSeedWords),
}

/// A request whose only result is a change in later batches.
#[derive(Debug)]
pub enum WorkerCommand {
    SetEarlyStopping(SetEarlyStopping),
    SetTopicPage(SetTopicPage),
    RenameTopic(RenameTopic),
}

/// An operation on the browser's storage.
#[derive(Debug)]
pub enum StorageEffect {
    /// Reports `RunStored`.
    StoreRun { chain: RunKey, request: StoreRequest },
    /// Reports `RunsListed`.
    ListRuns,
    /// Reports `RunDeleted`.
    DeleteRun { id: String },
    /// Looks up the run that this browser tab stored last. Reports `PreviousRunFound` if it exists.
    FindPreviousRun,
}

impl From<SessionEffect> for TopicsEffect {
    fn from(effect: SessionEffect) -> Self {
        Self::Session(effect)
    }
}
