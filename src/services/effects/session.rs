//! The workers of one session machine.

use std::collections::BTreeMap;

use app_state::error::WorkerError;
use app_state::session::{SessionEffect, SessionEvent, SessionId};
use protocol::Request;
use protocol::run::Advance;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::services::worker_client::WorkerClient;

/// Workers whose snapshots have type `S`.
pub struct SessionWorkers<S> {
    program: &'static str,
    workers: BTreeMap<SessionId, WorkerClient>,
    on_event: Callback<SessionEvent<S>>,
}

impl<S: Serialize + DeserializeOwned + 'static> SessionWorkers<S> {
    pub fn new(program: &'static str, on_event: Callback<SessionEvent<S>>) -> Self {
        Self { program, workers: BTreeMap::new(), on_event }
    }

    /// `None` if the worker could not be spawned, which has been reported as an event.
    pub fn find_worker(&self, session: SessionId) -> Option<&WorkerClient> {
        self.workers.get(&session)
    }

    pub fn run_effect(&mut self, effect: SessionEffect) {
        match effect {
            SessionEffect::SpawnWorker(session) => self.spawn_worker(session),
            SessionEffect::TerminateWorker(session) => drop(self.workers.remove(&session)),
            SessionEffect::RunBatch { run, batch } => {
                let request =
                    Advance::<S>::new(batch.until_step, batch.target_step, batch.snapshot_policy);
                self.send_request(run.session, &request, &self.on_event, move |result| {
                    SessionEvent::BatchCompleted { run, result: result.map(Box::new) }
                });
            }
        }
    }

    /// Sends `request`, and emits the event that `build_event` makes of its result.
    pub fn send_request<R: Request, E: 'static>(
        &self,
        session: SessionId,
        request: &R,
        on_event: &Callback<E>,
        build_event: impl FnOnce(Result<R::Response, WorkerError>) -> E + 'static,
    ) {
        if let Some(worker) = self.find_worker(session) {
            let response = worker.send_request(request);
            emit_when_ready(on_event, async move { build_event(response.await) });
        }
    }

    /// Sends `request`, and discards its response.
    pub fn send_command(&self, session: SessionId, request: &impl Request) {
        if let Some(worker) = self.find_worker(session) {
            drop(worker.send_request(request));
        }
    }

    fn spawn_worker(&mut self, session: SessionId) {
        let on_failure =
            self.on_event.reform(move |error| SessionEvent::WorkerFailed { session, error });
        match WorkerClient::spawn(self.program) {
            Ok(worker) => {
                worker.set_failure_callback(on_failure);
                worker.set_progress_callback(
                    self.on_event.reform(move |progress| SessionEvent::ProgressReported {
                        session,
                        progress,
                    }),
                );
                self.workers.insert(session, worker);
            }
            Err(error) => on_failure.emit(error),
        }
    }
}

/// Spawns `event`, and emits its output.
pub fn emit_when_ready<E: 'static>(
    on_event: &Callback<E>,
    event: impl Future<Output = E> + 'static,
) {
    let on_event = on_event.clone();
    spawn_local(async move { on_event.emit(event.await) });
}
