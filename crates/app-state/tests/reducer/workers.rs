//! The life cycle and the request queue of simulated workers.

use std::collections::{BTreeMap, VecDeque};

use app_state::error::WorkerError;
use app_state::session::{SessionEffect, SessionId};

/// A worker with a run of type `R`, and the effects of type `E` that it has not yet responded to.
pub struct SimulatedWorker<R, E> {
    pub run: Option<R>,
    pub inbox: VecDeque<E>,
    /// The page has dropped it. It still writes the checkpoints that were requested.
    pub is_terminated: bool,
    pub has_crashed: bool,
}

pub type Workers<R, E> = BTreeMap<SessionId, SimulatedWorker<R, E>>;

impl<R, E> SimulatedWorker<R, E> {
    /// The error that a request to this worker ends with, if any.
    pub fn check_liveness(&self) -> Result<(), WorkerError> {
        match (self.has_crashed, self.is_terminated) {
            (true, _) => Err(WorkerError::Crashed("simulated".to_owned())),
            (false, true) => Err(WorkerError::Cancelled),
            (false, false) => Ok(()),
        }
    }
}

/// Spawns or terminates a worker. For a batch, returns the worker that must run it.
pub fn apply_session_effect<R, E>(
    workers: &mut Workers<R, E>,
    effect: SessionEffect,
) -> Option<SessionId> {
    match effect {
        SessionEffect::SpawnWorker(id) => {
            let inbox = VecDeque::new();
            let worker =
                SimulatedWorker { run: None, inbox, is_terminated: false, has_crashed: false };
            assert!(workers.insert(id, worker).is_none(), "worker id {id} is reused");
        }
        SessionEffect::TerminateWorker(id) => {
            let worker = workers.get_mut(&id).expect("the worker was spawned");
            assert!(!worker.is_terminated, "worker {id} is terminated twice");
            worker.is_terminated = true;
        }
        SessionEffect::RunBatch { run, .. } => return Some(run.session),
    }
    None
}

pub fn push_effect<R, E>(workers: &mut Workers<R, E>, id: Option<SessionId>, effect: E) {
    let Some(id) = id else { return };
    let worker = workers.get_mut(&id).expect("the worker was spawned");
    assert!(!worker.is_terminated, "terminated worker {id} gets a request");
    worker.inbox.push_back(effect);
}

/// Removes the oldest effect of each worker.
pub fn pop_effects<R, E>(workers: &mut Workers<R, E>) -> Vec<(SessionId, E)> {
    workers.iter_mut().filter_map(|(id, worker)| Some((*id, worker.inbox.pop_front()?))).collect()
}

/// The workers that have not been terminated.
pub fn list_live_ids<R, E>(workers: &Workers<R, E>) -> Vec<SessionId> {
    workers.iter().filter(|(_, worker)| !worker.is_terminated).map(|(id, _)| *id).collect()
}

/// Crashes the running workers, and returns their ids.
pub fn mark_crashed<R, E>(workers: &mut Workers<R, E>) -> Vec<SessionId> {
    let running = workers.iter_mut().filter(|(_, worker)| worker.check_liveness().is_ok());
    let crash_worker = |(id, worker): (&SessionId, &mut SimulatedWorker<R, E>)| {
        worker.has_crashed = true;
        *id
    };
    running.map(crash_worker).collect()
}
