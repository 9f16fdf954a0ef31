//! Keeps a worker's response to a request up to date, without starving the sampler.

use std::cell::RefCell;
use std::rc::Rc;

use app_state::error::WorkerError;
use gloo::timers::future::TimeoutFuture;
use protocol::Request;
use yew::prelude::*;

use crate::browser::{self, Task};
use crate::services::worker_client::WorkerClient;

/// The interval before a refresh, as a multiple of the previous response's latency.
const THROTTLE_FACTOR: f64 = 8.0;
const MIN_THROTTLE_MS: u32 = 100;

/// A worker's response, with the request that it belongs to.
pub struct QueryResponse<R: Request> {
    pub request: R,
    pub response: Result<R::Response, WorkerError>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueryOptions {
    /// A new value discards the latest response.
    pub epoch: u32,
    /// A new value sends the request again. The latest response stays until the next arrives.
    pub revision: u64,
    /// The minimum interval between refreshes. `None` disables throttling.
    pub throttle_ms: Option<u32>,
}

/// The latest response to `request`, or to an earlier value of it.
///
/// One request is in flight at a time. A new `request` is sent as soon as none is in flight, and a
/// new `options.revision` once the throttle interval has also elapsed.
#[hook]
pub fn use_query<R: Request + Clone + PartialEq>(
    worker: &WorkerClient,
    request: R,
    options: QueryOptions,
) -> Option<Rc<QueryResponse<R>>> {
    let renderer = use_force_update();
    let query = use_memo((worker.clone(), options.epoch), |(worker, _)| {
        Query::<R>::new(worker.clone(), renderer)
    });
    use_effect_with((worker.clone(), request, options), {
        let query = query.clone();
        move |(_, request, options)| {
            query.state.borrow_mut().requested = Some((request.clone(), *options));
            query.send_if_due();
        }
    });
    query.state.borrow().latest.clone()
}

struct Query<R: Request> {
    worker: WorkerClient,
    renderer: UseForceUpdateHandle,
    state: RefCell<QueryState<R>>,
}

struct QueryState<R: Request> {
    requested: Option<(R, QueryOptions)>,
    /// The last request that was sent, with its revision.
    sent: Option<(R, u64)>,
    latest: Option<Rc<QueryResponse<R>>>,
    phase: QueryPhase,
    /// Awaits the response, and then the throttle interval.
    task: Option<Task>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum QueryPhase {
    Idle,
    InFlight,
    Throttled,
}

impl<R: Request + Clone + PartialEq> Query<R> {
    fn new(worker: WorkerClient, renderer: UseForceUpdateHandle) -> Self {
        let phase = QueryPhase::Idle;
        let state = QueryState { requested: None, sent: None, latest: None, phase, task: None };
        Self { worker, renderer, state: RefCell::new(state) }
    }

    fn send_if_due(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        let Some((request, options)) = &state.requested else { return };
        let is_due = match &state.sent {
            Some((sent, revision)) if sent == request => {
                let is_throttled =
                    state.phase == QueryPhase::Throttled && options.throttle_ms.is_some();
                *revision != options.revision && !is_throttled
            }
            _ => true,
        };
        if !is_due || state.phase == QueryPhase::InFlight {
            return;
        }
        let request = request.clone();
        let options = *options;
        state.sent = Some((request.clone(), options.revision));
        state.phase = QueryPhase::InFlight;
        state.task = Some(self.spawn_request(request, options.throttle_ms.unwrap_or(0)));
    }

    fn spawn_request(self: &Rc<Self>, request: R, throttle_ms: u32) -> Task {
        let start_time = browser::now();
        let response = self.worker.send_request(&request);
        let weak = Rc::downgrade(self);
        Task::spawn(async move {
            let response = Rc::new(QueryResponse { request, response: response.await });
            let latency_ms = 1000.0 * (browser::now() - start_time);
            if let Some(query) = weak.upgrade() {
                query.state.borrow_mut().latest = Some(response);
                query.renderer.force_update();
                query.set_phase(QueryPhase::Throttled);
            }
            let interval_ms = (THROTTLE_FACTOR * latency_ms) as u32;
            TimeoutFuture::new(interval_ms.max(throttle_ms).max(MIN_THROTTLE_MS)).await;
            if let Some(query) = weak.upgrade() {
                query.set_phase(QueryPhase::Idle);
            }
        })
    }

    fn set_phase(self: &Rc<Self>, phase: QueryPhase) {
        self.state.borrow_mut().phase = phase;
        self.send_if_due();
    }
}
