//! Imports a list of files, loading one at a time.

use import_types::{ImportError, SkipReason};

use crate::importer::{Importer, ParseJob};

/// A file whose content is loaded on demand.
pub trait FileHandle {
    /// The path, with components separated by `/`.
    fn path(&self) -> &str;

    /// The size in bytes.
    fn size(&self) -> u64;

    /// Returns the content, or `None` if the file is inaccessible.
    fn load_bytes(&self) -> Option<Vec<u8>>;
}

impl Importer {
    /// Adds `files`. Every size is checked before any file is loaded, so an oversized file fails
    /// fast. `report_progress` receives the fraction of the bytes that is done.
    ///
    /// `submit_job` receives each [`ParseJob`] before the next file is loaded. Its second argument
    /// is the handle whose content equals the job's bytes, if any, so that the caller can avoid a
    /// copy; it is `None` for an archive entry.
    ///
    /// # Errors
    ///
    /// [`ImportError`] if a file or the total exceeds a limit, or the error of `submit_job`.
    pub fn add_files<F: FileHandle, E: From<ImportError>>(
        &mut self,
        files: &[F],
        mut report_progress: impl FnMut(f64),
        mut submit_job: impl FnMut(ParseJob, Option<&F>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut accepted_files = Vec::new();
        for file in files {
            if self.accept_file(file.path(), file.size())? {
                accepted_files.push(file);
            }
        }
        let total_bytes = accepted_files.iter().map(|file| file.size()).sum::<u64>().max(1);
        reserve_heap(total_bytes);

        let mut completed_bytes = 0;
        for file in accepted_files {
            let size = file.size();
            let mut report_file_progress = |fraction: f64| {
                let done_bytes = completed_bytes as f64 + fraction * size as f64;
                report_progress(done_bytes / total_bytes as f64);
            };
            report_file_progress(0.0);
            self.notify_open(file.path());
            match file.load_bytes() {
                Some(bytes) => self.read_file(file.path(), bytes, 0, &mut report_file_progress)?,
                None => self.skip_file(file.path(), SkipReason::Inaccessible),
            }
            for job in self.take_parse_jobs() {
                let is_same_file = job.path == file.path() && job.bytes.len() as u64 == size;
                submit_job(job, is_same_file.then_some(file))?;
            }
            completed_bytes += size;
        }
        Ok(())
    }
}

/// Grows the heap once for input of `input_bytes`. The WebAssembly allocator otherwise grows it in
/// 64 KB steps, each of which is slow. Pages that are never written use no physical memory.
fn reserve_heap(input_bytes: u64) {
    const HEAP_BYTES_PER_INPUT_BYTE: u64 = 8;
    const MAX_RESERVED_BYTES: u64 = 200_000_000;
    let capacity = (HEAP_BYTES_PER_INPUT_BYTE * input_bytes).min(MAX_RESERVED_BYTES);
    drop(std::hint::black_box(Vec::<u8>::with_capacity(capacity as usize)));
}
