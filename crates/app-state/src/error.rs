//! The errors that the page reports. They become text only through `Display`.

use protocol::RequestError;

use crate::url_state::ValidationError;

/// Why a request to a worker has no response.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum WorkerError {
    /// The worker rejected the request, and its state is unchanged.
    #[error(transparent)]
    Rejected(#[from] RequestError),
    /// A worker's script or an asset could not be fetched.
    #[error(
        "Part of Gibbs Lab could not be loaded. Check your connection, then reload the page: the \
         site may also have been updated."
    )]
    LoadFailed,
    /// The worker panicked, threw an exception or was terminated by the browser.
    #[error(
        "The background worker stopped unexpectedly ({0}). If memory ran out, use fewer topics or \
         less text."
    )]
    Crashed(String),
    /// The page terminated the worker. This is never displayed.
    #[error("The request was cancelled.")]
    Cancelled,
}

/// Why an operation on the stored runs failed. `Display` describes a failed save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This run can't be stored in the browser: its storage is full or switched off. To keep your \
     work, use Export, then Save the run. Deleting runs under Open frees space."
)]
pub enum StorageError {
    /// The browser has no IndexedDB, or denies access to it.
    Disabled,
    /// A request failed or its transaction was aborted, for example over the quota.
    RequestFailed,
}

/// An error that the Topics page displays as an alert.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Worker(#[from] WorkerError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error("The runs stored in this browser can’t be read. Reload the page to try again.")]
    StoredRunsUnreadable,
    /// The record that this browser tab stored before a reload is damaged.
    #[error("The run that was stored before the reload can’t be read. It is listed under Open.")]
    PreviousRunUnreadable,
    #[error("The stored run could not be deleted.")]
    DeletionFailed,
    /// An import option changed for a run that was opened from a checkpoint.
    #[error(
        "A saved run holds its documents, but not the files that they came from. To read those \
         differently, open the files again."
    )]
    SourceFilesUnavailable,
    /// A checkpoint holds a model or cleaning setting that fails validation.
    #[error("This run can’t be opened. {0}")]
    InvalidCheckpointSetting(ValidationError),
}

impl AppError {
    /// Whether the error concerns stored runs, and not the input or its settings.
    pub fn is_storage_error(&self) -> bool {
        matches!(
            self,
            Self::Storage(_)
                | Self::StoredRunsUnreadable
                | Self::PreviousRunUnreadable
                | Self::DeletionFailed
        )
    }
}
