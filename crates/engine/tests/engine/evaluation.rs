//! Holdout, scoring, early stopping and trials.

use corpus::{CleaningOptions, Collection};
use engine::api::config::{Holdout, ModelSettings, PriorLearning, RunConfig};
use engine::api::evaluation::Trial;
use engine::api::snapshot::Snapshot;
use engine::{Engine, EngineError};
use lda::Prior;
use lda::convergence::ConvergenceStatus;
use lda::prior_learning::LearningMethod;
use lda::synthetic::SyntheticCorpusConfig;
use sampling::Generator;

use crate::support::{advance_to_sweep, list_assignments, take_snapshot};

const DOCUMENT_COUNT: usize = 60;

/// An engine on synthetic documents, each of which starts with a unique word.
fn create_engine() -> Engine {
    let config = SyntheticCorpusConfig {
        prior: Prior::new_symmetric(3, 0.1, 0.1).unwrap(),
        vocabulary_size: 50,
        document_count: DOCUMENT_COUNT,
        document_length: 30,
    };
    let corpus = config.generate_corpus(&mut Generator::new(1, 0)).unwrap().corpus;
    let documents = (0..DOCUMENT_COUNT).map(|document| {
        let word_ids = corpus.document(document).iter();
        let words: String = word_ids.map(|word_id| format!(" w{word_id}")).collect();
        ("name", format!("only{document}{words}"))
    });
    Engine::new(Collection::from_english_documents(documents).into())
}

fn create_config() -> RunConfig {
    let model = ModelSettings {
        topic_count: 3,
        seed: 4,
        holdout: Some(Holdout { fraction: 0.2, seed: 4 }),
        learning: Some(PriorLearning { method: LearningMethod::Metropolis, burn_in: 10 }),
        ..ModelSettings::default()
    };
    RunConfig { cleaning: CleaningOptions::disabled(), model }
}

fn start_engine(config: &RunConfig) -> Engine {
    let mut engine = create_engine();
    engine.start_run(config, |_| ()).unwrap();
    engine
}

/// The sweep of the latest perplexity, and its value.
fn get_latest_score(snapshot: &Snapshot) -> (u32, f64) {
    snapshot.evaluation.held_out.as_ref().unwrap().perplexity.last().unwrap()
}

#[test]
fn training_corpus_has_only_training_words_with_the_cleaned_ids() {
    let mut engine = start_engine(&create_config());
    let test_set = advance_to_sweep(&mut engine, 1).evaluation.held_out.unwrap().test_set;
    assert!(test_set.document_count == 12 && test_set.dropped_token_count >= 12);
    let run = engine.run().unwrap();
    let cleaned = &run.corpus().cleaned;
    let training = run.model().corpus();
    assert!(training.frequencies().iter().all(|&count| count > 0));
    for document in 0..DOCUMENT_COUNT {
        let is_held_out = run.corpus().is_held_out(document);
        let unique_word_id = cleaned.document(document)[0] as usize;
        assert_eq!(cleaned.vocabulary.get(unique_word_id), format!("only{document}"));
        assert_eq!(unique_word_id >= training.vocabulary_size(), is_held_out);
        let expected = if is_held_out { &[] } else { cleaned.document(document) };
        assert_eq!(training.document(document), expected);
        let topics = run.list_token_topics(document);
        assert!(topics.iter().all(|topic| topic.unwrap().is_none() == is_held_out));
    }
}

#[test]
fn scoring_at_every_sweep_changes_neither_the_chain_nor_the_traces() {
    let mut uninterrupted = start_engine(&create_config());
    let mut interrupted = start_engine(&create_config());
    for sweep in 1..123 {
        assert_eq!(get_latest_score(&advance_to_sweep(&mut interrupted, sweep)).0, sweep as u32);
    }
    assert_eq!(advance_to_sweep(&mut interrupted, 123), advance_to_sweep(&mut uninterrupted, 123));
    assert_eq!(list_assignments(&interrupted), list_assignments(&uninterrupted));
}

#[test]
fn run_trial_matches_the_training_run() {
    let snapshot = advance_to_sweep(&mut start_engine(&create_config()), 57);
    let mut engine = create_engine();
    let mut other_config = create_config();
    other_config.model.holdout = None;
    let other_trial = Trial { config: other_config, sweep_count: 3, is_traced: false };
    engine.run_trial(&other_trial, |_| ()).unwrap();
    let trial = Trial { config: create_config(), sweep_count: 57, is_traced: true };
    let result = engine.run_trial(&trial, |_| ()).unwrap();
    assert_eq!(result.held_out.unwrap().perplexity.last(), Some(get_latest_score(&snapshot)));
    assert_eq!(result.log_likelihood, snapshot.log_likelihood);
}

#[test]
fn early_stopping_ends_a_run_with_a_score_and_can_be_disabled() {
    let mut engine = start_engine(&create_config());
    engine.run_mut().unwrap().set_early_stopping(true);
    let snapshot = advance_to_sweep(&mut engine, 5000);
    assert_eq!(snapshot.evaluation.convergence, ConvergenceStatus::Plateau);
    assert!((110..1000).contains(&snapshot.sweep_count));
    assert_eq!(get_latest_score(&snapshot).0, snapshot.sweep_count);
    engine.run_mut().unwrap().set_early_stopping(false);
    assert_eq!(advance_to_sweep(&mut engine, 1000).sweep_count, 1000);
}

#[test]
fn update_cleaning_keeps_the_split_and_topics_and_resets_the_averages() {
    let mut config = create_config();
    config.model.average_from = Some(21);
    let mut engine = start_engine(&config);
    assert_eq!(advance_to_sweep(&mut engine, 33).evaluation.averaged_sweep_count, 13);
    let list_topics = |engine: &Engine| -> Vec<_> {
        let run = engine.run().unwrap();
        (0..DOCUMENT_COUNT).flat_map(|document| run.list_token_topics(document)).collect()
    };
    let before = list_topics(&engine);
    let custom_stop_words = (0..25).map(|word_id| format!("w{word_id}")).collect();
    let cleaning = CleaningOptions { custom_stop_words, ..CleaningOptions::disabled() };
    engine.run_mut().unwrap().update_cleaning(&cleaning).unwrap();
    let after = list_topics(&engine);
    assert!(after.iter().any(Result::is_err));
    assert!(after.iter().zip(before).all(|(after, before)| after.is_err() || *after == before));
    let snapshot = take_snapshot(&engine);
    assert_eq!((get_latest_score(&snapshot).0, snapshot.evaluation.averaged_sweep_count), (33, 0));
}

#[test]
fn start_run_rejects_a_holdout_without_test_documents() {
    for texts in [&["one document"][..], &["no word", "in common"]] {
        let collection =
            Collection::from_english_documents(texts.iter().map(|text| ("name", text)));
        let error = Engine::new(collection.into()).start_run(&create_config(), |_| ()).err();
        let fraction = create_config().model.holdout.unwrap().fraction;
        assert_eq!(error, Some(EngineError::InsufficientHoldoutText { fraction }));
    }
}
