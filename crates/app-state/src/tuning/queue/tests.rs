use protocol::RequestError;
use protocol::topics::RunConfig;

use super::*;

const CORPUS_SIZE: CorpusSize =
    CorpusSize { document_count: 10, token_count: 100, vocabulary_size: 20, skipped_file_count: 0 };

fn create_trials(sweep_counts: &[u32]) -> Vec<Trial> {
    let config = RunConfig { cleaning: Default::default(), model: Default::default() };
    let create_trial =
        |&sweep_count| Trial { config: config.clone(), sweep_count, is_traced: false };
    sweep_counts.iter().map(create_trial).collect()
}

fn start_job(state: &mut TuningState, sweep_counts: &[u32]) -> Vec<TuningEffect> {
    let trials = create_trials(sweep_counts).into();
    update(state, TuningEvent::StartJob { trials, corpus_size: CORPUS_SIZE, worker_count: 2 }, 0.0)
}

fn request_baseline(state: &mut TuningState) -> Vec<TuningEffect> {
    let trials = create_trials(&[30]);
    update(state, TuningEvent::RequestBaseline { trials, corpus_size: CORPUS_SIZE }, 0.0)
}

fn finish_trial(
    state: &mut TuningState,
    worker: WorkerId,
    error: Option<WorkerError>,
) -> Vec<TuningEffect> {
    let result = error.map_or_else(|| Ok(Box::default()), Err);
    update(state, TuningEvent::TrialFinished { worker, result }, 1.0)
}

/// The worker and the sweep count of each started trial.
fn list_started_trials(effects: &[TuningEffect]) -> Vec<(WorkerId, u32)> {
    let to_started = |effect: &TuningEffect| match effect {
        TuningEffect::RunTrial { worker, trial } => Some((*worker, trial.sweep_count)),
        _ => None,
    };
    effects.iter().filter_map(to_started).collect()
}

#[test]
fn job_runs_each_trial_once_and_terminates_idle_workers() {
    let mut state = TuningState::new(Vec::new(), 0);
    let [(first, 1), (second, 2)] = list_started_trials(&start_job(&mut state, &[1, 2, 3]))[..]
    else {
        panic!("expected trials 1 and 2 on two workers");
    };
    assert_eq!(list_started_trials(&finish_trial(&mut state, second, None)), [(second, 3)]);
    assert_eq!(finish_trial(&mut state, first, None), [TuningEffect::TerminateWorker(first)]);
    assert!(state.job_status().is_some());
    assert_eq!(finish_trial(&mut state, second, None), [TuningEffect::TerminateWorker(second)]);
    assert_eq!(state.job_status(), None);
    assert_eq!(state.finished_trials().find_pending(&create_trials(&[1, 2, 3])), []);
}

#[test]
fn result_from_replaced_job_is_ignored() {
    let mut state = TuningState::new(Vec::new(), 0);
    let (stale_worker, _) = list_started_trials(&start_job(&mut state, &[1]))[0];
    assert!(start_job(&mut state, &[2]).contains(&TuningEffect::TerminateWorker(stale_worker)));
    assert_eq!(finish_trial(&mut state, stale_worker, None), []);
    assert!(state.finished_trials().is_empty());
}

#[test]
fn rejection_skips_one_trial_and_crash_stops_the_job() {
    let mut state = TuningState::new(Vec::new(), 0);
    let (worker, _) = list_started_trials(&start_job(&mut state, &[1, 2, 3, 4]))[0];
    let rejection = WorkerError::Rejected(RequestError::UnknownRequest { name: String::new() });
    let effects = finish_trial(&mut state, worker, Some(rejection.clone()));
    assert!(effects.contains(&TuningEffect::ReportError(rejection)));
    assert_eq!(list_started_trials(&effects), [(worker, 3)]);

    let effects = finish_trial(&mut state, worker, Some(WorkerError::LoadFailed));
    assert!(effects.contains(&TuningEffect::ReportError(WorkerError::LoadFailed)));
    assert_eq!(list_started_trials(&effects), []);
    assert_eq!(state.job_status(), None);
}

#[test]
fn baseline_waits_for_user_job_and_is_not_retried_after_failure() {
    let mut state = TuningState::new(Vec::new(), 0);
    let (worker, _) = list_started_trials(&start_job(&mut state, &[1]))[0];
    assert_eq!(request_baseline(&mut state), []);
    finish_trial(&mut state, worker, None);

    let (worker, _) = list_started_trials(&request_baseline(&mut state))[0];
    finish_trial(&mut state, worker, Some(WorkerError::LoadFailed));
    assert_eq!(request_baseline(&mut state), []);
}
