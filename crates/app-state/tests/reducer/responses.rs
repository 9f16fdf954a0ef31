//! The event with which a simulated service responds to each effect.

use app_state::error::WorkerError;
use app_state::lesson_session::{LessonEffect, LessonEvent};
use app_state::session::{SessionEffect, SessionEvent, SessionId};
use app_state::topics::{
    Input, LoadedInput, StorageEvent, TopicsEffect, TopicsEvent, WorkerCommand,
};
use app_state::tuning::{TuningEffect, TuningEvent};
use lessons::LessonRun;
use protocol::run::{BatchResult, SamplerPosition};

use crate::chain::{SimulatedChain, build_rejection, start_chain};
use crate::storage::SimulatedStorage;
use crate::workers::SimulatedWorker;

/// A file with this path is rejected.
pub const EMPTY_FILE: &str = "empty.txt";
/// A file with this path holds a checkpoint.
pub const CHECKPOINT_FILE: &str = "run.gibbslab";

pub fn run_topics_effect(
    worker: &mut SimulatedWorker<SimulatedChain, TopicsEffect>,
    storage: &mut SimulatedStorage,
    effect: TopicsEffect,
) -> Option<TopicsEvent> {
    let liveness = worker.check_liveness();
    let chain = liveness.clone().and_then(|()| worker.run.as_mut().ok_or_else(build_rejection));
    Some(match effect {
        TopicsEffect::Session(SessionEffect::RunBatch { run, batch }) => {
            let result = chain.map(|chain| Box::new(chain.run_batch(batch)));
            TopicsEvent::Session(SessionEvent::BatchCompleted { run, result })
        }
        TopicsEffect::LoadInput { session, input, .. } => {
            let result = liveness.and_then(|()| load_input(&input, storage));
            TopicsEvent::InputLoaded { session, result }
        }
        TopicsEffect::StartChain { session, request } => {
            // A pending checkpoint keeps a terminated worker alive, so it still applies the request.
            let can_start = !worker.has_crashed;
            let started = can_start
                .then(|| start_chain(&mut worker.run, *request, |blob| storage.decode_chain(blob)));
            let result = liveness.and_then(|()| started.expect("a live worker has not crashed"));
            TopicsEvent::ChainStarted { session, result }
        }
        TopicsEffect::SendCommand { command: WorkerCommand::RenameTopic(request), .. } => {
            *chain.ok()?.topic_names.get_mut(request.topic as usize)? = request.name;
            return None;
        }
        TopicsEffect::StepToken { run, request } => {
            let result = chain.map(|chain| Box::new(chain.step_token(request)));
            TopicsEvent::TokenStepped { run, result }
        }
        TopicsEffect::ExportFile { session, .. } => {
            TopicsEvent::ExportFinished { session, result: liveness }
        }
        TopicsEffect::ReadInferenceText { .. } => {
            TopicsEvent::InferenceTextRead(liveness.map(|()| "imported".to_owned()))
        }
        TopicsEffect::DownloadRun { .. } => {
            TopicsEvent::ReportError(chain.map(SimulatedChain::finish_sweep).err()?.into())
        }
        TopicsEffect::CreateCheckpoint { chain: key, request } => {
            let chain = worker.run.as_mut().filter(|_| !worker.has_crashed);
            let result = chain.ok_or_else(build_rejection).map(|chain| {
                chain.finish_sweep();
                storage.create_run(chain.clone(), request)
            });
            StorageEvent::CheckpointCreated { chain: key, result }.into()
        }
        _ => return None,
    })
}

pub fn run_lesson_effect(
    worker: &mut SimulatedWorker<LessonRun, LessonEffect>,
    effect: LessonEffect,
) -> Option<LessonEvent> {
    let liveness = worker.check_liveness();
    match effect {
        LessonEffect::StartLesson { session, request } => {
            let result = liveness.map(|()| {
                let run = LessonRun::new(&request.config, request.axes).expect("a valid plan");
                Box::new(worker.run.insert(run).take_snapshot())
            });
            Some(LessonEvent::LessonStarted { session, result })
        }
        LessonEffect::Session(SessionEffect::RunBatch { run: key, batch }) => {
            let run = worker.run.as_mut()?;
            let result = liveness.map(|()| {
                run.advance_to(batch.until_step.max(run.step_count()));
                let step_count = run.step_count();
                let position = SamplerPosition { step_count, ..SamplerPosition::default() };
                Box::new(BatchResult { position, snapshot: Some(run.take_snapshot()) })
            });
            Some(LessonEvent::Session(SessionEvent::BatchCompleted { run: key, result }))
        }
        LessonEffect::Session(_) | LessonEffect::SetAxes { .. } => None,
    }
}

pub fn run_page_effect(
    live_workers: &[SessionId],
    storage: &mut SimulatedStorage,
    effect: TopicsEffect,
) -> Option<TopicsEvent> {
    match effect {
        TopicsEffect::ReadStopWords(_) => Some(TopicsEvent::StopWordsRead(Ok("one\ntwo".into()))),
        TopicsEffect::Storage(effect) => storage.run_effect(effect).map(Into::into),
        TopicsEffect::Tuning { session, effect: TuningEffect::RunTrial { worker, .. } } => {
            // The pool is dropped with its session.
            live_workers.contains(&session).then_some(())?;
            let result = Ok(Box::default());
            Some(TopicsEvent::Tuning(TuningEvent::TrialFinished { worker, result }))
        }
        _ => None,
    }
}

fn load_input(input: &Input, storage: &SimulatedStorage) -> Result<LoadedInput, WorkerError> {
    let checkpoint = match input {
        Input::Files(files) if files[0].path == EMPTY_FILE => return Err(build_rejection()),
        Input::Files(files) if files[0].path == CHECKPOINT_FILE => Some(&files[0].contents),
        Input::Stored(stored) => Some(&stored.record.run),
        Input::Files(_) | Input::Example(..) => None,
    };
    let checkpoint = checkpoint.map(|blob| storage.open_checkpoint(blob));
    Ok(LoadedInput { checkpoint, ..LoadedInput::default() })
}
