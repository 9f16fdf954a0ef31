//! Requests to the lessons worker, which also handles `Advance<LessonSnapshot>`.

use lessons::{LessonConfig, LessonSnapshot};
use serde::{Deserialize, Serialize};

use crate::blob::Blob;

/// The name of the worker's binary.
pub const PROGRAM: &str = "lessons-worker";

/// Replaces the current lesson run. The response is the new run's snapshot at step 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StartLesson {
    pub config: LessonConfig,
    /// As in [`SetAxes`].
    pub axes: [usize; 2],
}

/// Selects the two 0-based coordinates that snapshots contain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAxes(pub [usize; 2]);

/// Exports the first `row_count` steps of `config` as CSV. It is independent of the current run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportSamples {
    pub config: LessonConfig,
    pub row_count: u64,
}

crate::requests! {
    StartLesson => LessonSnapshot,
    SetAxes => (),
    ExportSamples => Blob,
}
