//! The topics worker's requests, through the JavaScript values that carry them.
#![cfg(target_arch = "wasm32")]

use corpus::Collection;
use engine::Engine;
use protocol::run::{Advance, SnapshotPolicy};
use protocol::topics::{EngineError, ModelSettings, RunConfig, Snapshot};
use protocol::{Request, RequestError, WorkerMessage};
use topics_worker::WorkerState;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use worker_runtime::Router;

wasm_bindgen_test_configure!(run_in_browser);

/// The largest integer that a JavaScript number represents exactly.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = structuredClone)]
    fn clone_structured_value(value: &JsValue) -> JsValue;
}

fn create_router() -> Router<WorkerState> {
    let texts = ["apple pear plum apple pear", "hammer drill lathe drill hammer"];
    let collection = Collection::from_english_documents(texts.map(|text| ("name", text)));
    topics_worker::build_router(Engine::new(collection.into()))
}

fn create_config(topic_count: u32, seed: u64) -> RunConfig {
    let model = ModelSettings { topic_count, seed, ..ModelSettings::default() };
    RunConfig { model, ..RunConfig::default() }
}

fn send_request<R: Request>(
    router: &mut Router<WorkerState>,
    request: &R,
) -> Result<R::Response, RequestError> {
    let pair = serde_wasm_bindgen::to_value(&(R::NAME, request)).unwrap();
    let message = router.handle_request(&clone_structured_value(&pair));
    match serde_wasm_bindgen::from_value(clone_structured_value(&message)).unwrap() {
        WorkerMessage::Response(response) => Ok(response),
        WorkerMessage::Rejected(error) => Err(error),
        _ => panic!("expected a response or a rejection"),
    }
}

fn advance_to_sweep(router: &mut Router<WorkerState>, sweep: u64) -> Snapshot {
    loop {
        let request = Advance::new(sweep, sweep, SnapshotPolicy::Throttled);
        let result = send_request(router, &request).unwrap();
        if result.position.step_count == sweep {
            return result.snapshot.unwrap();
        }
    }
}

#[wasm_bindgen_test]
fn router_starts_and_advances_a_run() {
    let mut router = create_router();
    let size = send_request(&mut router, &create_config(2, MAX_SAFE_INTEGER)).unwrap().corpus_size;
    assert_eq!((size.document_count, size.token_count, size.vocabulary_size), (2, 10, 6));
    let snapshot = advance_to_sweep(&mut router, 20);
    assert_eq!(snapshot.topic_sizes.iter().sum::<u32>(), 10);
    assert_eq!(snapshot.log_likelihood.sweeps, (0..=20).collect::<Vec<_>>());
    for topic in snapshot.topics {
        assert!(topic.weights.is_sorted_by(|left, right| left >= right));
    }
}

#[wasm_bindgen_test]
fn rejected_request_has_a_typed_error_and_changes_nothing() {
    let mut router = create_router();
    let request = Advance::<Snapshot>::new(1, 1, SnapshotPolicy::Force);
    assert_eq!(send_request(&mut router, &request), Err(EngineError::NoRun.into()));
    send_request(&mut router, &create_config(2, 0)).unwrap();
    let snapshot = advance_to_sweep(&mut router, 5);

    let error = send_request(&mut router, &create_config(1, 0)).unwrap_err();
    assert!(matches!(error, RequestError::Engine(EngineError::Model(_))));
    assert!(error.to_string().contains("K must be"));
    let mut config = create_config(2, 0);
    config.cleaning.min_count = Some(99);
    assert_eq!(send_request(&mut router, &config), Err(EngineError::NoTokensAfterCleaning.into()));
    assert_eq!(advance_to_sweep(&mut router, 5), snapshot);
}

#[wasm_bindgen_test]
fn router_rejects_unknown_and_malformed_requests() {
    let send_number = |name: &str| -> WorkerMessage<()> {
        let pair = serde_wasm_bindgen::to_value(&(name, 7)).unwrap();
        serde_wasm_bindgen::from_value(create_router().handle_request(&pair)).unwrap()
    };
    let message = send_number("Nothing");
    assert!(matches!(message, WorkerMessage::Rejected(RequestError::UnknownRequest { .. })));
    let message = send_number(RunConfig::NAME);
    assert!(matches!(message, WorkerMessage::Rejected(RequestError::MalformedRequest { .. })));
}

#[wasm_bindgen_test]
fn batch_length_does_not_affect_the_snapshot() {
    let mut single_batch = create_router();
    let mut many_batches = create_router();
    for router in [&mut single_batch, &mut many_batches] {
        send_request(router, &create_config(3, 4)).unwrap();
    }
    for sweep in 1..30 {
        advance_to_sweep(&mut many_batches, sweep);
    }
    assert_eq!(advance_to_sweep(&mut single_batch, 30), advance_to_sweep(&mut many_batches, 30));
}
