//! A run that is saved and resumed continues exactly as an uninterrupted one.

use checkpoint::CheckpointError;
use corpus::CleaningOptions;
use engine::api::config::{ModelSettings, RunConfig};
use engine::api::export::ExportFormat;
use engine::api::ground_truth::{GetRecovery, SyntheticCorpusConfig};
use engine::api::metadata::{CheckpointSource, RunMetadata};
use engine::{Engine, EngineError};

use crate::support::{
    OpenedFile, advance_to_sweep, export_file, list_assignments, save_file, take_snapshot,
    train_model,
};

/// Saved by a released page. It represents users' files, so it must never be regenerated.
const THEMES_FILE: &[u8] = include_bytes!("themes.gibbslab");

const MALLET_STATE: &str = "#doc source pos typeindex type topic\n#alpha : 0.5 1.5 \n#beta : 0.25\n\
    0 NA 0 0 The 0\n0 NA 1 1 rose 1\n1 NA 0 1 rose 1\n1 NA 1 2 42 0\n";

#[test]
fn resume_run_restores_names_trials_averages_and_metadata() {
    let file = OpenedFile::from_bytes(THEMES_FILE);
    let engine = file.resume_run();
    let snapshot = take_snapshot(&engine);
    assert_eq!(file.source, CheckpointSource::SavedRun);
    assert_eq!(file.metadata.name, "themes.csv");
    assert_eq!((snapshot.sweep_count, snapshot.topic_name(0)), (30, Some("Café")));
    assert!(!file.metadata.trials.is_empty() && snapshot.evaluation.averaged_sweep_count > 0);
    let (_, recorded_log_likelihood) = snapshot.log_likelihood.last().unwrap();
    let log_likelihood = engine.run().unwrap().model().log_likelihood();
    assert!((log_likelihood - recorded_log_likelihood).abs() < 1e-9);
    let table = export_file(&engine, ExportFormat::DocumentTopics);
    assert!(String::from_utf8(table).unwrap().contains("\"year\""));
}

#[test]
fn save_run_at_every_sweep_gives_the_uninterrupted_result() {
    let original = OpenedFile::from_bytes(THEMES_FILE);
    let mut uninterrupted = original.resume_run();
    advance_to_sweep(&mut uninterrupted, 60);
    let mut file = THEMES_FILE.to_vec();
    for sweep in 31..=60 {
        let mut engine = OpenedFile::from_bytes(&file).resume_run();
        advance_to_sweep(&mut engine, sweep);
        file = save_file(&mut engine, &original.metadata);
    }
    assert!(file == save_file(&mut uninterrupted, &original.metadata));
}

#[test]
fn save_run_completes_a_sweep_in_progress() {
    let config = RunConfig { cleaning: CleaningOptions::disabled(), ..RunConfig::default() };
    let metadata = RunMetadata::default();
    let mut engine = Engine::from_synthetic_corpus(&SyntheticCorpusConfig::BARS).unwrap();
    let run = engine.start_run(&config, |_| ()).unwrap();
    run.run_slice();
    assert!(run.position().step_fraction > 0.0);
    let file = save_file(&mut engine, &metadata);
    train_model(&mut engine, &config, 1);
    assert!(file == save_file(&mut engine, &metadata));
}

#[test]
fn resume_run_follows_settings_that_the_saved_link_contradicts() {
    let original = OpenedFile::from_bytes(THEMES_FILE);
    let mut expected = original.resume_run();
    let link = "#/topics?model=uncollapsed&k=7&alpha=3&seed=99&learn=off&clean=off".to_owned();
    let metadata = RunMetadata { link, ..original.metadata.clone() };
    let contradictory = OpenedFile::from_bytes(&save_file(&mut expected, &metadata));
    assert_eq!(contradictory.metadata.link, metadata.link);
    assert_eq!(contradictory.config, original.config);
    let mut actual = contradictory.resume_run();
    assert_eq!(advance_to_sweep(&mut actual, 60), advance_to_sweep(&mut expected, 60));
    assert_eq!(list_assignments(&actual), list_assignments(&expected));
}

#[test]
fn resume_run_keeps_the_topics_of_common_tokens_if_tokenization_differs() {
    let mut file = OpenedFile::from_bytes(THEMES_FILE);
    let before = take_snapshot(&file.resume_run());
    file.config.cleaning.custom_stop_words.push("apple".to_owned());
    let after = take_snapshot(&file.resume_run());
    assert_eq!((after.sweep_count, &after.topic_names), (before.sweep_count, &before.topic_names));
    assert_ne!(after.topic_sizes, before.topic_sizes);
    let mut size_pairs = after.topic_sizes.iter().zip(&before.topic_sizes);
    assert!(size_pairs.all(|(after, before)| after <= before));
}

#[test]
fn resume_run_rejects_a_config_with_another_topic_count() {
    for bytes in [THEMES_FILE, MALLET_STATE.as_bytes()] {
        let mut file = OpenedFile::from_bytes(bytes);
        file.config.model.topic_count += 1;
        assert_eq!(file.try_resume_run().err(), Some(CheckpointError::Corrupted.into()));
    }
}

#[test]
fn mallet_state_gives_a_config_from_its_header_and_no_link() {
    let file = OpenedFile::from_bytes(MALLET_STATE.as_bytes());
    let model =
        ModelSettings { topic_count: 2, alpha: 1.0, beta: 0.25, ..ModelSettings::default() };
    assert_eq!(file.config, RunConfig { cleaning: CleaningOptions::disabled(), model });
    assert_eq!((file.source, file.metadata.link.as_str()), (CheckpointSource::MalletState, ""));
    let engine = file.resume_run();
    assert_eq!(list_assignments(&engine), [0, 1, 1, 0]);
    assert_eq!(take_snapshot(&engine).evaluation.alpha, [0.5, 1.5]);
}

#[test]
fn start_run_discards_names_given_to_a_mallet_state() {
    let file = OpenedFile::from_bytes(MALLET_STATE.as_bytes());
    let mut engine = file.resume_run();
    engine.run_mut().unwrap().rename_topic(1, "Roses").unwrap();
    assert_eq!(train_model(&mut engine, &file.config, 0).topic_name(1), None);
}

#[test]
fn resume_run_uses_a_ground_truth_only_if_it_generates_the_documents() {
    let corpus = SyntheticCorpusConfig { document_count: 20, ..SyntheticCorpusConfig::BARS };
    let mut engine = Engine::from_synthetic_corpus(&corpus).unwrap();
    let config = RunConfig { cleaning: CleaningOptions::disabled(), ..RunConfig::default() };
    train_model(&mut engine, &config, 5);
    let query = GetRecovery { first_document: 0 };
    let expected_pairs = engine.execute_query(&query).unwrap().pairs;

    let mut file = OpenedFile::from_bytes(&save_file(&mut engine, &RunMetadata::default()));
    file.synthetic_corpus = Some(corpus);
    assert_eq!(file.resume_run().execute_query(&query).unwrap().pairs, expected_pairs);
    file.synthetic_corpus = Some(SyntheticCorpusConfig { document_count: 10, ..corpus });
    assert_eq!(file.resume_run().execute_query(&query), Err(EngineError::NoGroundTruth));
}
