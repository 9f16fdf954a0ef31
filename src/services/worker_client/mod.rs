//! The page's handle on a web worker: typed requests, progress reports and crash detection.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use app_state::error::WorkerError;
use futures::channel::oneshot;
use gloo::events::EventListener;
use gloo::file::ObjectUrl;
use protocol::{Progress, Request, RequestError, WorkerMessage};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{ErrorEvent, Event, MessageEvent};
use yew::Callback;

use super::assets::resolve_asset_url;
use crate::browser;

/// A running worker. It is terminated, and its memory freed, when the last handle is dropped.
#[derive(Clone)]
pub struct WorkerClient(Rc<Connection>);

type RawResult = Result<JsValue, WorkerError>;

struct Connection {
    worker: web_sys::Worker,
    /// The Web Lock that the worker holds for as long as it runs.
    lock_name: String,
    /// The requests in flight, oldest first. A worker responds in order.
    pending: RefCell<VecDeque<oneshot::Sender<RawResult>>>,
    failure: RefCell<Option<WorkerError>>,
    on_progress: RefCell<Callback<Progress>>,
    on_failure: RefCell<Callback<WorkerError>>,
    _listeners: [EventListener; 2],
}

/// A response that has not been deserialized, since only the sender knows its type.
#[derive(Deserialize)]
struct RawResponse(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

thread_local! {
    static BOOTSTRAP_SCRIPT_URL: ObjectUrl = ObjectUrl::from(gloo::file::Blob::new_with_options(
        include_str!("start.js"),
        Some("text/javascript"),
    ));
}

#[wasm_bindgen]
extern "C" {
    /// Throws outside secure contexts, which have no Web Locks.
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request, catch)]
    fn request_lock(name: &str, on_granted: JsValue) -> Result<js_sys::Promise, JsValue>;
}

impl WorkerClient {
    /// Starts the worker binary named `program`. Requests may be sent immediately.
    ///
    /// # Errors
    ///
    /// [`WorkerError::LoadFailed`] if the browser does not create the worker.
    pub fn spawn(program: &str) -> Result<Self, WorkerError> {
        let worker = BOOTSTRAP_SCRIPT_URL.with(|url| web_sys::Worker::new(url));
        let worker = worker.map_err(|_| WorkerError::LoadFailed)?;
        let lock_name = browser::generate_unique_id();
        let arguments =
            js_sys::Array::of2(&resolve_asset_url(program).into(), &lock_name.as_str().into());
        worker.post_message(&arguments).map_err(|_| WorkerError::LoadFailed)?;
        Ok(Self(Rc::new_cyclic(|connection| Connection {
            _listeners: [
                add_listener(&worker, "message", connection, Connection::handle_message),
                add_listener(&worker, "error", connection, Connection::handle_error),
            ],
            worker,
            lock_name,
            pending: RefCell::default(),
            failure: RefCell::default(),
            on_progress: RefCell::default(),
            on_failure: RefCell::default(),
        })))
    }

    /// Sends `request` now, whether or not the response is awaited.
    ///
    /// # Errors
    ///
    /// If the worker rejects `request`, fails, or is dropped before it responds.
    pub fn send_request<R: Request>(
        &self,
        request: &R,
    ) -> impl Future<Output = Result<R::Response, WorkerError>> + use<R> {
        let message = serde_wasm_bindgen::to_value(&(R::NAME, request));
        let receiver = self.0.post_request(message.map_err(Into::into));
        async move {
            let response = receiver.await.unwrap_or(Err(WorkerError::Cancelled))?;
            serde_wasm_bindgen::from_value(response)
                .map_err(|error| WorkerError::Crashed(error.to_string()))
        }
    }

    pub fn set_progress_callback(&self, callback: Callback<Progress>) {
        self.0.on_progress.replace(callback);
    }

    /// `callback` is called once if the worker fails, even while no request is in flight.
    pub fn set_failure_callback(&self, callback: Callback<WorkerError>) {
        self.0.on_failure.replace(callback);
    }
}

impl PartialEq for WorkerClient {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

fn add_listener(
    worker: &web_sys::Worker,
    event_type: &'static str,
    connection: &Weak<Connection>,
    handle_event: fn(&Rc<Connection>, &Event),
) -> EventListener {
    let connection = connection.clone();
    EventListener::new(worker, event_type, move |event| {
        if let Some(connection) = connection.upgrade() {
            handle_event(&connection, event);
        }
    })
}

impl Connection {
    fn post_request(&self, message: Result<JsValue, JsValue>) -> oneshot::Receiver<RawResult> {
        let (sender, receiver) = oneshot::channel();
        if let Some(error) = self.failure.borrow().clone() {
            let _ = sender.send(Err(error));
        } else if let Err(error) = message.and_then(|message| self.worker.post_message(&message)) {
            let error = RequestError::MalformedRequest { detail: format!("{error:?}") };
            let _ = sender.send(Err(error.into()));
        } else {
            self.pending.borrow_mut().push_back(sender);
        }
        receiver
    }

    fn handle_message(self: &Rc<Self>, event: &Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        // Only `start.js` posts strings.
        match data.as_string().as_deref() {
            Some("alive") => self.watch_lock(),
            Some(_) => self.mark_failed(WorkerError::LoadFailed),
            None => match serde_wasm_bindgen::from_value(data) {
                Ok(WorkerMessage::Response(RawResponse(response))) => {
                    self.complete_request(Ok(response));
                }
                Ok(WorkerMessage::Rejected(error)) => self.complete_request(Err(error.into())),
                Ok(WorkerMessage::Progress(progress)) => {
                    let on_progress = self.on_progress.borrow().clone();
                    on_progress.emit(progress);
                }
                Ok(WorkerMessage::Crashed(reason)) => {
                    self.mark_failed(WorkerError::Crashed(reason))
                }
                Err(error) => self.mark_failed(WorkerError::Crashed(error.to_string())),
            },
        }
    }

    fn handle_error(self: &Rc<Self>, event: &Event) {
        let reason = event.dyn_ref::<ErrorEvent>().map(ErrorEvent::message);
        self.mark_failed(reason.map_or(WorkerError::LoadFailed, WorkerError::Crashed));
    }

    fn complete_request(&self, result: RawResult) {
        if let Some(sender) = self.pending.borrow_mut().pop_front() {
            let _ = sender.send(result);
        }
    }

    /// A worker that the browser terminates fires no event, but it releases its lock.
    fn watch_lock(self: &Rc<Self>) {
        let connection = Rc::downgrade(self);
        let on_granted = Closure::once_into_js(move || {
            if let Some(connection) = connection.upgrade() {
                connection
                    .mark_failed(WorkerError::Crashed("the browser terminated it".to_owned()));
            }
        });
        let _ = request_lock(&self.lock_name, on_granted);
    }

    /// Terminates the worker, and fails every pending and future request with `error`.
    fn mark_failed(&self, error: WorkerError) {
        if self.failure.borrow().is_some() {
            return;
        }
        self.worker.terminate();
        self.failure.replace(Some(error.clone()));
        for sender in self.pending.take() {
            let _ = sender.send(Err(error.clone()));
        }
        self.on_failure.take().emit(error);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
