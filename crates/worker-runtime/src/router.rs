//! Dispatches a request to its handler by name.

use protocol::{Request, RequestError, WorkerMessage};
use serde::Serialize;
use wasm_bindgen::JsValue;

type Handler<State> = Box<dyn Fn(&mut State, JsValue) -> JsValue>;

/// A worker's state, with a handler for each request type. Handlers are functions of typed values,
/// so they can be tested without a browser.
pub struct Router<State> {
    state: State,
    handlers: Vec<(&'static str, Handler<State>)>,
}

impl<State> Router<State> {
    pub fn new(state: State) -> Self {
        Self { state, handlers: Vec::new() }
    }

    /// Adds the handler for requests of type `R`.
    ///
    /// # Panics
    ///
    /// Panics if the router already has a route for `R::NAME`.
    #[must_use]
    pub fn with_route<R: Request>(
        mut self,
        handler: impl Fn(&mut State, R) -> Result<R::Response, RequestError> + 'static,
    ) -> Self {
        let is_duplicate = self.handlers.iter().any(|(name, _)| *name == R::NAME);
        assert!(!is_duplicate, "duplicate route for request {}", R::NAME);
        let handle_value = move |state: &mut State, value: JsValue| {
            let request = serde_wasm_bindgen::from_value(value)
                .map_err(|error| RequestError::MalformedRequest { detail: error.to_string() });
            match request.and_then(|request| handler(state, request)) {
                Ok(response) => encode_message(&WorkerMessage::Response(response)),
                Err(error) => encode_rejection(error),
            }
        };
        self.handlers.push((R::NAME, Box::new(handle_value)));
        self
    }

    /// Handles a `(name, request)` pair, and returns the message to post.
    pub fn handle_request(&mut self, pair: &JsValue) -> JsValue {
        let pair = js_sys::Array::from(pair);
        let name = pair.get(0).as_string().unwrap_or_default();
        match self.handlers.iter().find(|(route_name, _)| *route_name == name) {
            Some((_, handler)) => handler(&mut self.state, pair.get(1)),
            None => encode_rejection(RequestError::UnknownRequest { name }),
        }
    }
}

pub(crate) fn encode_message<R: Serialize>(message: &WorkerMessage<R>) -> JsValue {
    serde_wasm_bindgen::to_value(message).expect("every message is representable in JavaScript")
}

fn encode_rejection(error: RequestError) -> JsValue {
    encode_message(&WorkerMessage::<()>::Rejected(error))
}
