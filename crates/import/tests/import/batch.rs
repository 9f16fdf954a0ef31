//! Importing a list of file handles.

use std::cell::Cell;

use import::{FileHandle, Importer};
use import_types::limits::MAX_FILE_BYTES;
use import_types::{ImportError, SkipReason, SkippedFile};

use crate::support::*;

struct MockFile {
    path: &'static str,
    size: u64,
    bytes: Option<Vec<u8>>,
    is_loaded: Cell<bool>,
}

impl MockFile {
    fn new(path: &'static str, bytes: &[u8]) -> Self {
        let size = bytes.len() as u64;
        Self { path, size, bytes: Some(bytes.to_vec()), is_loaded: Cell::new(false) }
    }
}

impl FileHandle for MockFile {
    fn path(&self) -> &str {
        self.path
    }

    fn size(&self) -> u64 {
        self.size
    }

    fn load_bytes(&self) -> Option<Vec<u8>> {
        self.is_loaded.set(true);
        self.bytes.clone()
    }
}

#[test]
fn add_files_checks_every_size_before_loading() {
    let oversized = MockFile { size: MAX_FILE_BYTES as u64 + 1, ..MockFile::new("b.txt", b"") };
    let files = [MockFile::new("a.txt", b"Rain"), oversized];
    let result = Importer::default().add_files(&files, drop, |_, _| Ok(()));
    assert_eq!(result, Err(ImportError::FileTooLarge { path: "b.txt".into() }));
    assert!(!files[0].is_loaded.get());
}

#[test]
fn add_files_skips_inaccessible_files_and_reports_progress_by_size() {
    let inaccessible = MockFile { bytes: None, ..MockFile::new("a.txt", b"x") };
    let files = [inaccessible, MockFile::new("b.png", b"image"), MockFile::new("c.txt", b"Fog")];
    let mut importer = Importer::default();
    let mut fractions = Vec::new();
    let report_progress = |fraction| fractions.push(fraction);
    importer.add_files::<_, ImportError>(&files, report_progress, |_, _| Ok(())).unwrap();
    let imported = importer.finish().unwrap();
    assert_eq!(fractions, [0.0, 0.25]);
    assert!(!files[1].is_loaded.get());
    assert_eq!(collect_texts(&imported), ["Fog"]);
    assert_eq!(
        imported.report.skipped,
        [
            SkippedFile { path: "a.txt".into(), reason: SkipReason::Inaccessible },
            SkippedFile { path: "b.png".into(), reason: SkipReason::NotText },
        ]
    );
}

#[test]
fn add_files_passes_the_original_handle_only_for_top_level_jobs() {
    let archive = build_zip(&[("b.pdf", b"%PDF-1.4")]);
    let files = [MockFile::new("a.pdf", b"%PDF-1.4"), MockFile::new("c.zip", &archive)];
    let mut jobs = Vec::new();
    let result = Importer::default().add_files::<_, ImportError>(&files, drop, |job, original| {
        jobs.push((job.path, original.is_some()));
        Ok(())
    });
    assert_eq!(result, Ok(()));
    assert_eq!(jobs, [("a.pdf".to_owned(), true), ("c.zip/b.pdf".to_owned(), false)]);
}
