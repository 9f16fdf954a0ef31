//! The browser's clock, random source, media queries and task queue.

use futures::FutureExt;
use futures::future::{AbortHandle, abortable};
use gloo::utils::window;

/// Seconds since the page loaded.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now() / 1000.0)
}

pub fn generate_random_u32() -> u32 {
    generate_random_u64() as u32
}

pub fn generate_random_u64() -> u64 {
    getrandom::u64().expect("crypto.getRandomValues is available")
}

/// A random identifier, unique among this browser's workers and stored runs.
pub fn generate_unique_id() -> String {
    format!("{:016x}{:016x}", generate_random_u64(), generate_random_u64())
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A spawned future, which is aborted when this handle is dropped.
pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        let (future, handle) = abortable(future.boxed_local());
        wasm_bindgen_futures::spawn_local(future.map(drop));
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
