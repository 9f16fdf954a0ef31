//! Lists the files of a drop or a file input. Directories use the File and Directory Entries API.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use js_sys::{Array, Function, Promise};
use protocol::Blob;
use protocol::reader::InputFile;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, DragEvent, FileList};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    type DataTransferWithItems;
    #[wasm_bindgen(method, getter)]
    fn items(this: &DataTransferWithItems) -> JsValue;

    type DataTransferItem;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn to_entry(this: &DataTransferItem) -> Option<FileSystemEntry>;

    type FileSystemEntry;
    #[wasm_bindgen(method, getter, js_name = isDirectory)]
    fn is_directory(this: &FileSystemEntry) -> bool;
    #[wasm_bindgen(method, getter, js_name = fullPath)]
    fn full_path(this: &FileSystemEntry) -> String;
    #[wasm_bindgen(method, js_name = file)]
    fn open_file(this: &FileSystemEntry, resolve: &Function, reject: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn create_reader(this: &FileSystemEntry) -> DirectoryReader;

    type DirectoryReader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_entries(this: &DirectoryReader, resolve: &Function, reject: &Function);

    type FileWithRelativePath;
    #[wasm_bindgen(method, getter, js_name = webkitRelativePath)]
    fn relative_path(this: &FileWithRelativePath) -> Option<String>;
}

/// Handles drags of files, which the browser would otherwise open in place of the page. A listener
/// in the capture `phase` hides the event from those in the bubble phase.
pub fn listen_to_file_drag(
    event_type: &'static str,
    phase: EventListenerPhase,
    callback: Callback<DataTransfer>,
) -> EventListener {
    let options = EventListenerOptions { phase, passive: false };
    EventListener::new_with_options(&window(), event_type, options, move |event| {
        if let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer()
            && transfer.types().includes(&"Files".into(), 0)
        {
            event.prevent_default();
            event.stop_propagation();
            callback.emit(transfer);
        }
    })
}

/// The files in `list`. If a directory was chosen, each path starts with that directory.
pub fn list_files(list: &FileList) -> Vec<InputFile> {
    let to_input_file = |file: web_sys::File| {
        let path = file.unchecked_ref::<FileWithRelativePath>().relative_path();
        let path = path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name());
        InputFile { path, contents: Blob::from(web_sys::Blob::from(file)) }
    };
    (0..list.length()).filter_map(|index| list.get(index)).map(to_input_file).collect()
}

/// Passes the files in `transfer` to `on_files`, including those inside directories.
pub fn collect_dropped_files(transfer: &DataTransfer, on_files: Callback<Vec<InputFile>>) {
    let items = Array::from(&transfer.unchecked_ref::<DataTransferWithItems>().items());
    let entries: Vec<_> = items
        .iter()
        .filter_map(|item| item.unchecked_ref::<DataTransferItem>().to_entry())
        .collect();
    if entries.iter().any(FileSystemEntry::is_directory) {
        spawn_local(async move { on_files.emit(walk_entries(entries).await) });
    } else if let Some(list) = transfer.files() {
        on_files.emit(list_files(&list));
    }
}

async fn walk_entries(mut entries: Vec<FileSystemEntry>) -> Vec<InputFile> {
    let mut files = Vec::new();
    while let Some(entry) = entries.pop() {
        if entry.is_directory() {
            // `readEntries` returns batches, and ends with an empty one.
            let reader = entry.create_reader();
            while let Some(batch) =
                await_callbacks(|resolve, reject| reader.read_entries(&resolve, &reject))
                    .await
                    .map(Array::unchecked_from_js)
                    .filter(|batch: &Array| batch.length() > 0)
            {
                entries.extend(batch.iter().map(JsCast::unchecked_into));
            }
        } else {
            // A file that cannot be opened becomes an empty one, so that it is listed as skipped.
            let file = await_callbacks(|resolve, reject| entry.open_file(&resolve, &reject)).await;
            let contents: web_sys::Blob =
                file.map_or_else(|| gloo::file::Blob::new("").into(), JsCast::unchecked_into);
            let path = entry.full_path().trim_start_matches('/').to_owned();
            files.push(InputFile { path, contents: Blob::from(contents) });
        }
    }
    files
}

/// Awaits a function that takes a success callback and an error callback. `None` on error.
async fn await_callbacks(mut call: impl FnMut(Function, Function)) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut call)).await.ok()
}
