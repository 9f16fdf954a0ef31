//! Converts between bytes in a worker's memory and blobs.

use std::io::{self, BufWriter, Write};

use js_sys::{Array, Uint8Array};
use protocol::{Blob, RequestError};
use wasm_bindgen::prelude::*;
use web_sys::FileReaderSync;

/// The amount of output that [`write_blob`] buffers in the worker's memory.
const WRITE_BUFFER_BYTES: usize = 1 << 20;

/// Copies `blob` into the worker's memory.
///
/// # Errors
///
/// Fails if the browser can't read it, for example because its file has changed.
pub fn read_blob(blob: &Blob) -> Result<Vec<u8>, RequestError> {
    let reader = FileReaderSync::new().map_err(convert_exception)?;
    let buffer = reader.read_as_array_buffer(&blob.to_web()).map_err(convert_exception)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Copies `bytes` into a blob that the browser holds.
///
/// # Errors
///
/// Fails if the browser can't create the blob.
pub fn create_blob(bytes: &[u8]) -> Result<Blob, RequestError> {
    #[wasm_bindgen]
    extern "C" {
        /// An array with one view of the worker's memory, which is valid until the memory grows.
        #[wasm_bindgen(js_namespace = Array, js_name = of)]
        fn wrap_view_in_array(bytes: &[u8]) -> Array;
    }
    create_blob_from_chunks(&wrap_view_in_array(bytes))
}

/// A blob of the output of `write_contents`, which is never all in the worker's memory.
///
/// # Errors
///
/// Fails if `write_contents` does, or if the browser can't create the blob.
pub fn write_blob<E: Into<RequestError>>(
    write_contents: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<Blob, RequestError> {
    let chunks = Array::new();
    let mut output = BufWriter::with_capacity(WRITE_BUFFER_BYTES, ChunkWriter(&chunks));
    write_contents(&mut output).map_err(Into::into)?;
    output.flush().expect("`ChunkWriter` never fails");
    create_blob_from_chunks(&chunks)
}

/// Concatenates `parts` without copying them into the worker's memory.
///
/// # Errors
///
/// Fails if the browser can't create the blob.
pub fn concatenate_blobs(parts: &[Blob]) -> Result<Blob, RequestError> {
    let parts: Array = parts.iter().map(Blob::to_web).collect();
    web_sys::Blob::new_with_blob_sequence(&parts).map(Blob::from).map_err(convert_exception)
}

fn create_blob_from_chunks(chunks: &Array) -> Result<Blob, RequestError> {
    web_sys::Blob::new_with_u8_array_sequence(chunks).map(Blob::from).map_err(convert_exception)
}

/// Appends each write to a JavaScript array as a typed array.
struct ChunkWriter<'a>(&'a Array);

impl Write for ChunkWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(&Uint8Array::from(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn convert_exception(exception: JsValue) -> RequestError {
    RequestError::Blob { detail: exception.unchecked_into::<js_sys::Error>().message().into() }
}
