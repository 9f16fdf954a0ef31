//! Locates and fetches the site's files.

use app_state::error::WorkerError;
use gloo::utils::{document, window};
use protocol::Blob;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The URL of a worker or an example. Each build has its own asset directory, which `index.html`
/// names, so a page never runs another build's worker.
pub fn resolve_asset_url(name: &str) -> String {
    let meta = document().query_selector("meta[name=parts]").ok().flatten();
    let directory = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    let base_url = document().base_uri().ok().flatten().unwrap_or_default();
    let url = web_sys::Url::new_with_base(&format!("{directory}/{name}"), &base_url);
    url.map_or_default(|url| url.href())
}

/// Fetches `name` from the asset directory.
///
/// # Errors
///
/// As [`fetch_blob`].
pub async fn fetch_asset(name: &str) -> Result<Blob, WorkerError> {
    fetch_blob(&resolve_asset_url(name)).await
}

/// # Errors
///
/// [`WorkerError::LoadFailed`] after a network error, or a status outside 200 to 299.
pub async fn fetch_blob(url: &str) -> Result<Blob, WorkerError> {
    let response = JsFuture::from(window().fetch_with_str(url)).await;
    let response = response.ok().map(JsCast::unchecked_into::<Response>).filter(Response::ok);
    let body = response.and_then(|response| response.blob().ok()).ok_or(WorkerError::LoadFailed)?;
    let blob = JsFuture::from(body).await.map_err(|_| WorkerError::LoadFailed)?;
    Ok(Blob::from(blob.unchecked_into::<web_sys::Blob>()))
}
