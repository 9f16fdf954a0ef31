//! The page's side of offline use. `service-worker.js` does the caching.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

/// The delay gives the first visit's own requests priority over precaching.
const REGISTRATION_DELAY_MS: u32 = 3000;

/// Registers the service worker after a delay. Development builds have none.
pub fn schedule_registration() {
    let on_timeout = || drop(get_container().as_ref().map(register_service_worker));
    Timeout::new(REGISTRATION_DELAY_MS, on_timeout).forget();
}

/// The size of the parsers, dictionaries and examples that are not cached, after fetching them if
/// `should_fetch_all`. `None` if the browser does not cache the site.
pub async fn count_uncached_bytes(should_fetch_all: bool) -> Option<f64> {
    let container = get_container()?;
    register_service_worker(&container).await.ok()?;
    let registration = JsFuture::from(container.ready().ok()?).await.ok()?;
    let worker = registration.unchecked_into::<ServiceWorkerRegistration>().active()?;
    let channel = MessageChannel::new().ok()?;
    let response = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let ports = Array::of1(&channel.port2());
    worker.post_message_with_transferable(&should_fetch_all.into(), &ports).ok()?;
    JsFuture::from(response).await.ok()?.unchecked_into::<MessageEvent>().data().as_f64()
}

/// `None` in development builds and outside secure contexts.
fn get_container() -> Option<ServiceWorkerContainer> {
    let container = window().navigator().service_worker();
    (!cfg!(debug_assertions) && JsValue::is_object(&container)).then_some(container)
}

fn register_service_worker(container: &ServiceWorkerContainer) -> JsFuture {
    container.register("service-worker.js").into()
}
