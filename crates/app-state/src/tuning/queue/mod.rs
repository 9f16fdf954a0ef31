//! The reducer that assigns queued trials to workers.

use std::collections::VecDeque;
use std::rc::Rc;

use protocol::topics::CorpusSize;
use protocol::topics::evaluation::{Trial, TrialResult};

use super::cost::{CostEstimator, DEFAULT_THROUGHPUT, estimate_cost, estimate_total_cost};
use super::trials::FinishedTrials;
use crate::error::WorkerError;

/// Progress reports update [`TuningState::job_status`] at most this often.
const STATUS_INTERVAL_SECONDS: f64 = 0.25;

/// A job measures the machine's throughput once it has run this long.
const MIN_MEASUREMENT_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId {
    pub job: JobId,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TuningEvent {
    /// Runs `trials` in order, replacing the current job.
    StartJob {
        trials: Rc<[Trial]>,
        corpus_size: CorpusSize,
        worker_count: usize,
    },
    /// Runs the unfinished `trials` on one worker, unless the user's job is running or they have
    /// already been attempted.
    RequestBaseline {
        trials: Vec<Trial>,
        corpus_size: CorpusSize,
    },
    /// Terminates the workers. Finished trials are kept.
    StopJob,
    TrialProgressed {
        worker: WorkerId,
        fraction: f64,
    },
    TrialFinished {
        worker: WorkerId,
        result: Result<Box<TrialResult>, WorkerError>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum TuningEffect {
    /// Sends `trial` to `worker`, after spawning that worker if it doesn't exist.
    RunTrial {
        worker: WorkerId,
        trial: Box<Trial>,
    },
    TerminateWorker(WorkerId),
    ReportError(WorkerError),
}

/// The progress of the current job.
#[derive(Clone, Debug, PartialEq)]
pub struct JobStatus {
    pub worker_count: usize,
    /// From 0 to 1.
    pub fraction: f64,
    pub remaining_seconds: f64,
    pub running_trials: Vec<Trial>,
}

#[derive(Debug)]
pub struct TuningState {
    finished_trials: FinishedTrials,
    user_trial_count: usize,
    estimator: CostEstimator,
    job: Option<Job>,
    last_job_id: JobId,
    /// The baseline trials that were started since the user last started or stopped a job.
    attempted_baseline_trials: Vec<Trial>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum JobOrigin {
    User,
    Baseline,
}

#[derive(Debug)]
struct Job {
    id: JobId,
    origin: JobOrigin,
    corpus_size: CorpusSize,
    pending_trials: VecDeque<Trial>,
    /// By worker index. A worker without a trial has been terminated.
    running_trials: Vec<Option<RunningTrial>>,
    total_cost: f64,
    finished_cost: f64,
    start_time: f64,
    /// The latest status, and the time at which it was computed.
    status: Option<(Rc<JobStatus>, f64)>,
}

#[derive(Clone, Debug)]
struct RunningTrial {
    trial: Trial,
    fraction: f64,
}

/// Applies `event` at the time `now`, in seconds. Events from terminated workers are ignored.
pub fn update(state: &mut TuningState, event: TuningEvent, now: f64) -> Vec<TuningEffect> {
    match event {
        TuningEvent::StartJob { trials, corpus_size, worker_count } => {
            state.attempted_baseline_trials.clear();
            state.start_job(JobOrigin::User, &trials, corpus_size, worker_count, now)
        }
        TuningEvent::RequestBaseline { trials, corpus_size } => {
            state.start_baseline_job(&trials, corpus_size, now)
        }
        TuningEvent::StopJob => {
            state.attempted_baseline_trials.clear();
            state.stop_job()
        }
        TuningEvent::TrialProgressed { worker, fraction } => {
            state.record_progress(worker, fraction, now);
            Vec::new()
        }
        TuningEvent::TrialFinished { worker, result } => state.finish_trial(worker, result, now),
    }
}

impl TuningState {
    /// `text_byte_count` is the size of the documents, which every worker holds a copy of.
    pub fn new(finished_trials: Vec<(Trial, TrialResult)>, text_byte_count: u64) -> Self {
        Self {
            finished_trials: FinishedTrials::new(finished_trials),
            user_trial_count: 0,
            estimator: CostEstimator { text_byte_count, throughput: DEFAULT_THROUGHPUT },
            job: None,
            last_job_id: JobId::default(),
            attempted_baseline_trials: Vec::new(),
        }
    }

    pub fn finished_trials(&self) -> &FinishedTrials {
        &self.finished_trials
    }

    /// The number of trials that the user's jobs have finished since [`Self::new`].
    pub fn user_trial_count(&self) -> usize {
        self.user_trial_count
    }

    /// `None` unless a job is running.
    pub fn job_status(&self) -> Option<Rc<JobStatus>> {
        self.job.as_ref()?.status.as_ref().map(|(status, _)| status.clone())
    }

    pub fn estimator(&self) -> CostEstimator {
        self.estimator
    }

    fn start_job(
        &mut self,
        origin: JobOrigin,
        trials: &[Trial],
        corpus_size: CorpusSize,
        worker_count: usize,
        now: f64,
    ) -> Vec<TuningEffect> {
        let mut effects = self.stop_job();
        if trials.is_empty() {
            return effects;
        }
        self.last_job_id.0 += 1;
        let worker_count = worker_count.clamp(1, trials.len());
        let job = self.job.insert(Job {
            id: self.last_job_id,
            origin,
            corpus_size,
            pending_trials: trials.iter().cloned().collect(),
            running_trials: vec![None; worker_count],
            total_cost: estimate_total_cost(trials, corpus_size),
            finished_cost: 0.0,
            start_time: now,
            status: None,
        });
        effects.extend((0..worker_count).map(|index| job.assign_next_trial(index)));
        job.update_status(self.estimator.throughput, now);
        effects
    }

    fn start_baseline_job(
        &mut self,
        trials: &[Trial],
        corpus_size: CorpusSize,
        now: f64,
    ) -> Vec<TuningEffect> {
        let pending_trials = self.finished_trials.find_pending(trials);
        let is_user_job_running =
            self.job.as_ref().is_some_and(|job| job.origin == JobOrigin::User);
        let is_attempted = |trial| self.attempted_baseline_trials.contains(trial);
        if is_user_job_running || pending_trials.iter().all(is_attempted) {
            return Vec::new();
        }
        let effects = self.start_job(JobOrigin::Baseline, &pending_trials, corpus_size, 1, now);
        self.attempted_baseline_trials = pending_trials;
        effects
    }

    fn stop_job(&mut self) -> Vec<TuningEffect> {
        let Some(job) = self.job.take() else { return Vec::new() };
        let indices = 0..job.running_trials.len();
        indices
            .map(|index| TuningEffect::TerminateWorker(WorkerId { job: job.id, index }))
            .collect()
    }

    fn record_progress(&mut self, worker: WorkerId, fraction: f64, now: f64) {
        let Some(job) = self.job.as_mut().filter(|job| job.id == worker.job) else { return };
        let Some(Some(running)) = job.running_trials.get_mut(worker.index) else { return };
        running.fraction = fraction;
        if job.status.as_ref().is_some_and(|(_, time)| now - time < STATUS_INTERVAL_SECONDS) {
            return;
        }
        let elapsed_seconds = now - job.start_time;
        let completed_cost = job.compute_completed_cost();
        if elapsed_seconds > MIN_MEASUREMENT_SECONDS && completed_cost > DEFAULT_THROUGHPUT {
            self.estimator.throughput =
                completed_cost / elapsed_seconds / job.running_trials.len() as f64;
        }
        job.update_status(self.estimator.throughput, now);
    }

    /// A rejected trial is reported and skipped. Any other error stops the job.
    fn finish_trial(
        &mut self,
        worker: WorkerId,
        result: Result<Box<TrialResult>, WorkerError>,
        now: f64,
    ) -> Vec<TuningEffect> {
        let Some(job) = self.job.as_mut().filter(|job| job.id == worker.job) else {
            return Vec::new();
        };
        let Some(running) = job.running_trials.get_mut(worker.index).and_then(Option::take) else {
            return Vec::new();
        };
        job.finished_cost += estimate_cost(&running.trial, job.corpus_size);
        let mut effects = Vec::new();
        match result {
            Ok(result) => {
                self.user_trial_count += usize::from(job.origin == JobOrigin::User);
                self.finished_trials.add_result(running.trial, *result);
            }
            Err(error @ WorkerError::Rejected(_)) => effects.push(TuningEffect::ReportError(error)),
            Err(error) => {
                effects = self.stop_job();
                effects.push(TuningEffect::ReportError(error));
                return effects;
            }
        }
        effects.push(job.assign_next_trial(worker.index));
        job.update_status(self.estimator.throughput, now);
        self.job.take_if(|job| job.running_trials.iter().all(Option::is_none));
        effects
    }
}

impl Job {
    /// Gives the worker at `index` the next pending trial, or terminates it if there is none.
    fn assign_next_trial(&mut self, index: usize) -> TuningEffect {
        let worker = WorkerId { job: self.id, index };
        let Some(trial) = self.pending_trials.pop_front() else {
            return TuningEffect::TerminateWorker(worker);
        };
        self.running_trials[index] = Some(RunningTrial { trial: trial.clone(), fraction: 0.0 });
        TuningEffect::RunTrial { worker, trial: Box::new(trial) }
    }

    fn compute_completed_cost(&self) -> f64 {
        let running_trials = self.running_trials.iter().flatten();
        let partial_costs = running_trials
            .map(|running| running.fraction * estimate_cost(&running.trial, self.corpus_size));
        self.finished_cost + partial_costs.sum::<f64>()
    }

    fn update_status(&mut self, throughput: f64, now: f64) {
        let worker_count = self.running_trials.len();
        let completed_cost = self.compute_completed_cost();
        let running_trials = self.running_trials.iter().flatten();
        let status = JobStatus {
            worker_count,
            fraction: completed_cost / self.total_cost,
            remaining_seconds: (self.total_cost - completed_cost)
                / (throughput * worker_count as f64),
            running_trials: running_trials.map(|running| running.trial.clone()).collect(),
        };
        self.status = Some((Rc::new(status), now));
    }
}

#[cfg(test)]
mod tests;
