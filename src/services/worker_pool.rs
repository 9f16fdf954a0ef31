//! Runs the effects of tuning: trials on additional topics workers.

use app_state::error::WorkerError;
use app_state::tuning::{HostResources, TuningEffect, TuningEvent, WorkerId};
use gloo::utils::window;
use protocol::Progress;
use protocol::topics::LoadDocuments;
use protocol::topics::evaluation::Trial;
use yew::Callback;

use super::worker_client::WorkerClient;
use crate::browser::Task;

/// The workers of one session's trials. Dropping it terminates them.
pub struct WorkerPool {
    documents: LoadDocuments,
    on_event: Callback<TuningEvent>,
    workers: Vec<PooledWorker>,
}

struct PooledWorker {
    id: WorkerId,
    client: WorkerClient,
    /// Awaits the current trial.
    _task: Task,
}

impl WorkerPool {
    pub fn new(documents: LoadDocuments, on_event: Callback<TuningEvent>) -> Self {
        Self { documents, on_event, workers: Vec::new() }
    }

    pub fn run_effect(&mut self, effect: TuningEffect) {
        match effect {
            TuningEffect::RunTrial { worker, trial } => {
                if let Err(error) = self.run_trial(worker, *trial) {
                    self.on_event.emit(TuningEvent::TrialFinished { worker, result: Err(error) });
                }
            }
            TuningEffect::TerminateWorker(id) => drop(self.take_worker(id)),
            // The Topics reducer consumes this effect.
            TuningEffect::ReportError(_) => {}
        }
    }

    fn run_trial(&mut self, id: WorkerId, trial: Trial) -> Result<(), WorkerError> {
        let (client, documents) = match self.take_worker(id) {
            Some(client) => (client, None),
            None => (self.spawn_worker(id)?, Some(self.documents.clone())),
        };
        let worker = client.clone();
        let request = async move {
            if let Some(documents) = documents {
                worker.send_request(&documents).await?;
            }
            worker.send_request(&trial).await.map(Box::new)
        };
        let on_event = self.on_event.clone();
        let task = Task::spawn(async move {
            on_event.emit(TuningEvent::TrialFinished { worker: id, result: request.await });
        });
        self.workers.push(PooledWorker { id, client, _task: task });
        Ok(())
    }

    fn spawn_worker(&self, id: WorkerId) -> Result<WorkerClient, WorkerError> {
        let client = WorkerClient::spawn("topics-worker")?;
        client.set_progress_callback(self.on_event.reform(move |progress: Progress| {
            TuningEvent::TrialProgressed { worker: id, fraction: progress.fraction }
        }));
        Ok(client)
    }

    fn take_worker(&mut self, id: WorkerId) -> Option<WorkerClient> {
        let index = self.workers.iter().position(|worker| worker.id == id)?;
        Some(self.workers.swap_remove(index).client)
    }
}

pub fn read_host_resources() -> HostResources {
    /// Only Chromium implements `navigator.deviceMemory`.
    const DEFAULT_MEMORY_GIGABYTES: f64 = 4.0;
    let navigator = window().navigator();
    let device_memory = js_sys::Reflect::get(&navigator, &"deviceMemory".into());
    let gigabytes = device_memory.ok().and_then(|value| value.as_f64());
    HostResources {
        core_count: navigator.hardware_concurrency() as usize,
        memory_bytes: 1e9 * gigabytes.unwrap_or(DEFAULT_MEMORY_GIGABYTES),
    }
}
