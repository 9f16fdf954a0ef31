//! Reading and writing format version 1.

use std::path::Path;

use checkpoint::container::{self, Sections};
use checkpoint::{CheckpointError, SavedRun, read_checkpoint, v1};
use corpus::{Collection, Column};
use import_types::ImportedCollection;

fn create_documents() -> ImportedCollection {
    let documents = [("=1+1", "thorn rose"), ("a, \"b\"", ""), ("é", "thorn")];
    let mut collection = Collection::from_english_documents(documents);
    collection.columns = vec![
        Column { name: "label".into(), values: ["x y", "", "@z"].into_iter().collect() },
        Column { name: "topic_1".into(), values: ["-3.5", " +a", "b;=c"].into_iter().collect() },
    ];
    collection.into()
}

/// A file with documents and no run.
fn write_documents_file() -> Vec<u8> {
    let mut file = Vec::new();
    v1::Documents::from(&create_documents()).write_sections(&mut file).unwrap();
    container::write_end(&mut file).unwrap();
    file
}

#[test]
fn released_fixtures_round_trip_to_the_same_bytes() {
    let manifest_directory = Path::new(env!("CARGO_MANIFEST_DIR"));
    let directory = manifest_directory.join("../../tests/fixtures/version-1/saved-runs");
    let paths: Vec<_> = directory.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let file = std::fs::read(&path).unwrap();
        let checkpoint = read_checkpoint(&file).unwrap();
        let SavedRun::Version1(run) = checkpoint.run else { panic!("{path:?} is not version 1") };
        let mut rewritten = Vec::new();
        v1::Documents::from(&checkpoint.documents).write_sections(&mut rewritten).unwrap();
        run.write_sections(&mut rewritten).unwrap();
        assert!(rewritten == file, "{path:?}");
    }
}

#[test]
fn documents_round_trip() {
    let file = write_documents_file();
    let documents = v1::Documents::from_sections(&Sections::from_bytes(&file).unwrap()).unwrap();
    assert_eq!(ImportedCollection::try_from(documents), Ok(create_documents()));
}

#[test]
fn sections_reject_any_truncation_or_changed_byte() {
    let file = write_documents_file();
    for index in 0..file.len() {
        let mut changed = file.clone();
        changed[index] ^= 1;
        assert!(Sections::from_bytes(&changed).is_err(), "{index}");
        assert!(Sections::from_bytes(&file[..index]).is_err(), "{index}");
    }
}

#[test]
fn sections_reject_a_newer_version() {
    let mut file = write_documents_file();
    file[container::SIGNATURE.len()] = 2;
    let expected = CheckpointError::UnsupportedVersion { version: 2, max_version: 1 };
    assert_eq!(Sections::from_bytes(&file).err(), Some(expected));
}

#[test]
fn read_checkpoint_rejects_missing_sections() {
    assert_eq!(read_checkpoint(&write_documents_file()).err(), Some(CheckpointError::Corrupted));
}
