//! Receives and posts messages through the worker's global scope.

use protocol::{Progress, ProgressStage, WorkerMessage};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use web_time::{Duration, Instant};

use crate::router::{Router, encode_message};

const MIN_PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// Handles the page's requests for the lifetime of the worker. A panic is reported to the page.
pub fn serve_requests<State: 'static>(mut router: Router<State>) {
    std::panic::set_hook(Box::new(|panic| {
        post_message(&encode_message(&WorkerMessage::<()>::Crashed(panic.to_string())));
    }));
    let listener = move |event: MessageEvent| post_message(&router.handle_request(&event.data()));
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(listener).into_js_value();
    get_global_scope().set_onmessage(Some(listener.unchecked_ref()));
}

/// A function that reports the completed fraction of `stage` to the page. Its first call always
/// posts a message, and later calls are throttled.
pub fn create_progress_reporter(stage: ProgressStage) -> impl FnMut(f64) {
    let mut last_report: Option<Instant> = None;
    move |fraction| {
        if last_report.is_none_or(|time| time.elapsed() >= MIN_PROGRESS_INTERVAL) {
            last_report = Some(Instant::now());
            let progress = Progress { stage: stage.clone(), fraction };
            post_message(&encode_message(&WorkerMessage::<()>::Progress(progress)));
        }
    }
}

fn post_message(message: &JsValue) {
    get_global_scope().post_message(message).expect("every message supports structured cloning");
}

fn get_global_scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
