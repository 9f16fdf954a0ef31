//! Helpers that run an import and build archives.

use std::io::{Cursor, Write};

use import::Importer;
use import_types::{ImportError, ImportOptions, ImportedCollection, SkipReason, SplitMode};
use proptest::test_runner::{Config, RngSeed};

/// `(path, content)` pairs.
pub type Files<'a> = &'a [(&'a str, &'a [u8])];

pub const DIRECTORY_TREE: Files = &[
    ("notes/sea/10.txt", b"whales"),
    ("notes/.DS_Store", b"system"),
    ("notes/land/b.txt", b"horses"),
    ("__MACOSX/notes/._b.txt", b"system"),
    ("notes/sea/2.txt", b"herring"),
];

pub fn try_import(options: ImportOptions, files: Files) -> Result<ImportedCollection, ImportError> {
    let mut importer = Importer::new(options);
    files.iter().try_for_each(|(path, bytes)| importer.add_file(path, bytes.to_vec()))?;
    importer.finish()
}

pub fn import_files(files: Files) -> ImportedCollection {
    try_import(ImportOptions::default(), files).unwrap()
}

pub fn import_file(path: &str, content: impl AsRef<[u8]>) -> ImportedCollection {
    import_files(&[(path, content.as_ref())])
}

pub fn import_with_options(
    options: ImportOptions,
    path: &str,
    content: impl AsRef<[u8]>,
) -> ImportedCollection {
    try_import(options, &[(path, content.as_ref())]).unwrap()
}

/// Returns options that make each file one document.
pub fn create_unsplit_options() -> ImportOptions {
    ImportOptions { split: SplitMode::Files, ..ImportOptions::default() }
}

/// Imports one file that must be skipped, checks that the error message names it and its reason,
/// and returns the reason.
pub fn expect_skip_reason(path: &str, content: impl AsRef<[u8]>) -> SkipReason {
    let error = try_import(ImportOptions::default(), &[(path, content.as_ref())]).unwrap_err();
    let ImportError::NoDocuments { skipped } = &error else { panic!("unexpected {error:?}") };
    let [file] = &skipped[..] else { panic!("expected one skipped file: {skipped:?}") };
    assert!(error.to_string().contains(&format!("{}: {}", file.path, file.reason)));
    file.reason.clone()
}

pub fn collect_texts(imported: &ImportedCollection) -> Vec<&str> {
    imported.collection.texts.iter().collect()
}

pub fn collect_names(imported: &ImportedCollection) -> Vec<&str> {
    imported.collection.names.iter().collect()
}

pub fn collect_column<'a>(imported: &'a ImportedCollection, name: &str) -> Vec<&'a str> {
    imported.collection.find_column(name).unwrap().values.iter().collect()
}

pub fn create_seeded_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn build_zip(files: Files) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn build_tar(files: Files) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, path, *bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn compress_gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
