//! The handler of each request in `protocol::lessons`.

use lessons::{LessonError, LessonRun, LessonSnapshot, export_csv};
use protocol::lessons::{ExportSamples, SetAxes, StartLesson};
use protocol::run::{Advance, BatchResult, SamplerPosition};
use protocol::{Blob, ProgressStage, RequestError};
use worker_runtime::blobs::{concatenate_blobs, create_blob};
use worker_runtime::{BatchRunner, Router, Sampler, create_progress_reporter};

#[derive(Default)]
pub struct WorkerState {
    sampler: Option<LessonSampler>,
    batch_runner: BatchRunner,
}

/// Adapts a [`LessonRun`] to the [`BatchRunner`].
struct LessonSampler(LessonRun);

impl Sampler for LessonSampler {
    type Snapshot = LessonSnapshot;

    fn position(&self) -> SamplerPosition {
        SamplerPosition { step_count: self.0.step_count(), ..SamplerPosition::default() }
    }

    fn run_slice(&mut self, until_step: u64) {
        self.0.run_slice(until_step);
    }

    fn take_snapshot(&mut self) -> LessonSnapshot {
        self.0.take_snapshot()
    }
}

pub fn build_router() -> Router<WorkerState> {
    Router::new(WorkerState::default())
        .with_route(start_lesson)
        .with_route(set_axes)
        .with_route(run_batch)
        .with_route(export_samples)
}

fn start_lesson(
    state: &mut WorkerState,
    request: StartLesson,
) -> Result<LessonSnapshot, RequestError> {
    let run = LessonRun::new(&request.config, request.axes).map_err(LessonError::Config)?;
    Ok(state.sampler.insert(LessonSampler(run)).take_snapshot())
}

fn set_axes(state: &mut WorkerState, SetAxes(axes): SetAxes) -> Result<(), RequestError> {
    let LessonSampler(run) = state.sampler.as_mut().ok_or(LessonError::NotStarted)?;
    run.set_axes(axes);
    Ok(())
}

fn run_batch(
    state: &mut WorkerState,
    request: Advance<LessonSnapshot>,
) -> Result<BatchResult<LessonSnapshot>, RequestError> {
    let sampler = state.sampler.as_mut().ok_or(LessonError::NotStarted)?;
    Ok(state.batch_runner.run_batch(sampler, &request))
}

fn export_samples(_: &mut WorkerState, request: ExportSamples) -> Result<Blob, RequestError> {
    let mut report_progress = create_progress_reporter(ProgressStage::Writing);
    let mut parts = Vec::new();
    export_csv::<RequestError>(&request.config, request.row_count, |chunk, progress| {
        parts.push(create_blob(chunk)?);
        report_progress(progress);
        Ok(())
    })?;
    concatenate_blobs(&parts)
}

#[cfg(test)]
mod tests {
    use lessons::LessonConfig;
    use lessons::experiments::scalar::UniformConfig;
    use protocol::run::SnapshotPolicy;

    use super::*;

    fn create_start_request(max: f64) -> StartLesson {
        let config = LessonConfig { seed: 3, experiment: UniformConfig { min: 0.0, max }.into() };
        StartLesson { config, axes: [0, 1] }
    }

    #[test]
    fn run_batch_requires_a_started_lesson() {
        let request = Advance::new(5, 5, SnapshotPolicy::Force);
        let error = run_batch(&mut WorkerState::default(), request).unwrap_err();
        assert_eq!(error, LessonError::NotStarted.into());
    }

    #[test]
    fn rejected_start_request_keeps_the_current_lesson() {
        let state = &mut WorkerState::default();
        start_lesson(state, create_start_request(1.0)).unwrap();
        run_batch(state, Advance::new(5, 9, SnapshotPolicy::Force)).unwrap();
        assert!(start_lesson(state, create_start_request(-1.0)).is_err());
        let result = run_batch(state, Advance::new(0, 9, SnapshotPolicy::Force)).unwrap();
        assert_eq!(result.position.step_count, 5);
    }
}
