//! Saves files to the user's downloads.

use gloo::file::ObjectUrl;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use protocol::Blob;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// How long the browser has to start a download before its object URL is revoked.
const OBJECT_URL_LIFETIME_MS: u32 = 60_000;
const MAX_FILE_NAME_WORDS: usize = 8;

/// A lowercase file name made of the first alphanumeric words of `title`, which may be any text.
pub fn build_file_name(title: &str, extension: &str) -> String {
    let words =
        title.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.take(MAX_FILE_NAME_WORDS).collect::<Vec<_>>().join("-");
    format!("{}.{extension}", if stem.is_empty() { "gibbs-lab" } else { &stem }).to_lowercase()
}

pub fn download_blob(file_name: &str, contents: Blob) {
    let url = ObjectUrl::from(contents.to_web());
    let anchor = document().create_element("a").expect("`a` is a valid tag name");
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(file_name);
    anchor.click();
    Timeout::new(OBJECT_URL_LIFETIME_MS, move || drop(url)).forget();
}

/// Joins the two parts of a `.gibbslab` file, without copying them into the page's memory.
pub(super) fn join_checkpoint_parts(documents: &Blob, run: &Blob) -> Blob {
    let parts = js_sys::Array::of2(&documents.to_web(), &run.to_web());
    Blob::from(web_sys::Blob::new_with_blob_sequence(&parts).expect("both parts are blobs"))
}
