//! The events of the Topics page: user actions, and the results of effects.

use protocol::Blob;
use protocol::reader::InputFile;
use protocol::topics::inspection::TokenStep;
use protocol::topics::{ExportFormat, RunSummary, Snapshot};

use super::input::{Input, LoadedInput};
use super::word_selection::WordEdit;
use crate::autosave::{StoredRun, StoredRunEntry};
use crate::error::{AppError, StorageError, WorkerError};
use crate::playback::PlaybackCommand;
use crate::selection::Navigation;
use crate::session::{RunKey, SessionEvent, SessionId};
use crate::tuning::TuningEvent;

#[derive(Debug, strum::IntoStaticStr, strum::VariantNames)]
pub enum TopicsEvent {
    /// The user has dropped, chosen or pasted input, or resumed a stored run.
    OpenInput(Input),
    CancelLoad,
    Playback(PlaybackCommand),
    /// Changes the tab, topic, document or group, and clears the token step.
    Navigate(Navigation),
    /// An empty `name` removes the topic's name.
    RenameTopic {
        topic: u32,
        name: String,
    },
    /// Pauses, then resamples the first modelled token at or after `position`.
    StepToken {
        document: u32,
        position: u32,
    },
    SelectWord {
        word: String,
        is_removed: bool,
        topic: Option<u32>,
    },
    /// Edits the selected word.
    EditWord(WordEdit),
    UndoWordEdit,
    DeselectWord,
    /// Adds the words in a file to the stop words.
    ImportStopWords(Blob),
    /// Sets the new document whose topics are inferred.
    SetInferenceText(String),
    /// Replaces that document with the text of the files.
    ImportInferenceText(Vec<InputFile>),
    Export {
        format: ExportFormat,
        file_name: String,
    },
    /// Downloads the run as a `.gibbslab` file.
    DownloadRun,
    ReportError(AppError),
    DismissError,
    Tuning(TuningEvent),
    Storage(StorageEvent),

    Session(SessionEvent<Snapshot>),
    InputLoaded {
        session: SessionId,
        result: Result<LoadedInput, WorkerError>,
    },
    ChainStarted {
        session: SessionId,
        result: Result<Box<RunSummary>, WorkerError>,
    },
    TokenStepped {
        run: RunKey,
        result: Result<Box<TokenStep>, WorkerError>,
    },
    ExportFinished {
        session: SessionId,
        result: Result<(), WorkerError>,
    },
    /// The value is the file's text.
    StopWordsRead(Result<String, WorkerError>),
    InferenceTextRead(Result<String, WorkerError>),
}

/// An event that concerns stored runs.
#[derive(Debug, strum::IntoStaticStr, strum::VariantNames)]
pub enum StorageEvent {
    /// The list of stored runs has become visible.
    ListRuns,
    DeleteRun {
        id: String,
    },
    DismissPreviousRun,

    CheckpointCreated {
        chain: RunKey,
        result: Result<StoredRun, WorkerError>,
    },
    /// `run` has the id under which it was written.
    RunStored {
        chain: RunKey,
        run: StoredRun,
        result: Result<(), StorageError>,
    },
    RunsListed(Result<Vec<StoredRunEntry>, StorageError>),
    RunDeleted(Result<(), StorageError>),
    PreviousRunFound(Result<StoredRunEntry, StorageError>),
}

impl From<StorageEvent> for TopicsEvent {
    fn from(event: StorageEvent) -> Self {
        Self::Storage(event)
    }
}
