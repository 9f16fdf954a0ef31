//! The engine reproduces what the released build recorded in `tests/fixtures/version-1`.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use engine::Engine;
use engine::api::evaluation::CompareChains;
use engine::api::export::ExportFormat;
use engine::api::inspection::StepToken;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::support::{OpenedFile, advance_to_sweep, export_file, save_file, take_snapshot};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    saved_runs: Vec<SavedRunFixture>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedRunFixture {
    file: String,
    /// The names of the first six topics.
    topic_names: Vec<String>,
    opened: Observation,
    continued: Observation,
    stepped: StepObservation,
}

#[derive(Deserialize)]
struct Observation {
    #[serde(rename = "sweeps")]
    sweep_count: u32,
    perplexity: Option<String>,
    /// The digest of each export, by its name in the page.
    sha256: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StepObservation {
    /// `document` and `position` count from 1.
    document: u32,
    position: u32,
    uniform: String,
    state_sha256: String,
}

fn read_fixture(path: &str) -> Vec<u8> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/version-1");
    std::fs::read(directory.join(path)).unwrap()
}

fn list_saved_runs() -> Vec<SavedRunFixture> {
    let manifest: Manifest = serde_json::from_slice(&read_fixture("manifest.json")).unwrap();
    assert!(!manifest.saved_runs.is_empty());
    manifest.saved_runs
}

fn hash_export(engine: &Engine, name: &str) -> String {
    let format = match name {
        "state" => ExportFormat::MalletState,
        "doc-topics" => ExportFormat::DocumentTopics,
        "top-words" => ExportFormat::TopWords,
        "topic-words" => ExportFormat::TopicWords,
        "vocabulary" => ExportFormat::Vocabulary,
        "traces" => ExportFormat::Traces,
        "mallet-input" => ExportFormat::MalletInput,
        "mallet-doc-topics" => ExportFormat::MalletDocTopics,
        "mallet-topic-keys" => ExportFormat::MalletTopicKeys,
        "ldavis" => ExportFormat::Ldavis,
        "uci" => ExportFormat::Uci,
        "libsvm" => ExportFormat::Libsvm,
        "word-list" => ExportFormat::WordList,
        _ => panic!("unknown export name {name}"),
    };
    let mut contents = export_file(engine, format);
    if format == ExportFormat::MalletState {
        let compressed = std::mem::take(&mut contents);
        flate2::read::GzDecoder::new(&compressed[..]).read_to_end(&mut contents).unwrap();
    }
    hex::encode(Sha256::digest(contents))
}

fn assert_observation(engine: &Engine, expected: &Observation, file: &str) {
    let snapshot = take_snapshot(engine);
    assert_eq!(snapshot.sweep_count, expected.sweep_count, "{file}");
    let perplexity = snapshot.evaluation.held_out.map(|score| score.perplexity.last().unwrap().1);
    let expected_perplexity = expected.perplexity.as_ref().map(|text| text.parse().unwrap());
    assert_eq!(perplexity, expected_perplexity, "{file}");
    for (name, digest) in &expected.sha256 {
        assert_eq!(&hash_export(engine, name), digest, "{file}: {name}");
    }
}

#[test]
fn resumed_fixtures_match_the_released_names_and_exports() {
    for fixture in list_saved_runs() {
        let engine = OpenedFile::from_bytes(&read_fixture(&fixture.file)).resume_run();
        let mut topic_names = take_snapshot(&engine).topic_names;
        topic_names.truncate(6);
        assert_eq!(topic_names, fixture.topic_names, "{}", fixture.file);
        assert_observation(&engine, &fixture.opened, &fixture.file);
    }
}

#[test]
fn resumed_fixtures_continue_and_step_to_the_released_states() {
    for SavedRunFixture { file, continued, stepped, .. } in list_saved_runs() {
        let mut engine = OpenedFile::from_bytes(&read_fixture(&file)).resume_run();
        advance_to_sweep(&mut engine, continued.sweep_count.into());
        assert_observation(&engine, &continued, &file);

        let request = StepToken {
            document: stepped.document - 1,
            position: stepped.position - 1,
            draw: true,
        };
        let (uniform, _) = engine.step_token(request).unwrap().drawn.unwrap();
        assert_eq!(uniform, stepped.uniform.parse::<f64>().unwrap(), "{file}");
        assert_eq!(hash_export(&engine, "state"), stepped.state_sha256, "{file}");
    }
}

#[test]
fn resumed_fixtures_are_saved_as_the_same_bytes() {
    for fixture in list_saved_runs() {
        let bytes = read_fixture(&fixture.file);
        let file = OpenedFile::from_bytes(&bytes);
        assert!(save_file(&mut file.resume_run(), &file.metadata) == bytes, "{}", fixture.file);
    }
}

#[test]
fn run_trial_reproduces_the_stored_trials() {
    let file = OpenedFile::from_bytes(&read_fixture("saved-runs/lda.gibbslab"));
    let mut engine = file.resume_run();
    let mut traced_results = Vec::new();
    for (trial, expected) in &file.metadata.trials {
        assert_eq!(&engine.run_trial(trial, |_| ()).unwrap(), expected);
        traced_results.extend(trial.is_traced.then(|| expected.clone()));
    }
    assert_eq!(traced_results.len(), 2);
    let comparison = engine.execute_query(&CompareChains(traced_results)).unwrap();
    assert_eq!(comparison.topics.len(), 4);
}
