//! Seed words and labels.

use corpus::{Collection, Column};
use engine::api::config::{Holdout, RunConfig};
use engine::api::variant::{GetLabelAccuracy, LabelAccuracy, ModelKind, ModelVariant};
use engine::{Engine, EngineError};
use strum::VariantArray;

use crate::support::{list_assignments, take_snapshot, train_model};

const DOCUMENT_COUNT: usize = 12;

/// An engine on alternating fruit and tool documents. Each column's values repeat cyclically.
fn create_engine(columns: &[(&str, &[&str])]) -> Engine {
    let texts = ["the apple pear plum apple", "the hammer drill lathe drill"].into_iter().cycle();
    let documents = texts.take(DOCUMENT_COUNT).map(|text| ("name", text));
    let mut collection = Collection::from_english_documents(documents);
    for &(name, values) in columns {
        let values = values.iter().cycle().take(DOCUMENT_COUNT).collect();
        collection.columns.push(Column { name: name.to_owned(), values });
    }
    Engine::new(collection.into())
}

fn create_config(kind: ModelKind) -> RunConfig {
    let mut config = RunConfig::default();
    config.model.variant.kind = kind;
    config.model.topic_count = 2;
    config
}

fn create_seeded_variant(seed_words: &[&str], seed_name: &str) -> ModelVariant {
    ModelVariant {
        kind: ModelKind::Seeded,
        seed_words: vec![seed_words.iter().map(|&word| word.to_owned()).collect()],
        seed_names: vec![seed_name.to_owned()],
        ..ModelVariant::default()
    }
}

#[test]
fn snapshot_has_the_capabilities_of_the_model_kind() {
    let mut engine = create_engine(&[("label", &["fruit", "tools"])]);
    for &kind in ModelKind::VARIANTS {
        let snapshot = train_model(&mut engine, &create_config(kind), 1);
        assert_eq!(snapshot.capabilities, kind.capabilities());
    }
}

#[test]
fn update_seed_words_keeps_assignments_and_reports_missing_words() {
    let mut engine = create_engine(&[]);
    train_model(&mut engine, &create_config(ModelKind::Lda), 5);
    let assignments = list_assignments(&engine);
    let variant = create_seeded_variant(&["Apple", "the", "kiwi"], "Fruit");
    engine.run_mut().unwrap().update_seed_words(variant).unwrap();
    assert_eq!(list_assignments(&engine), assignments);
    let snapshot = take_snapshot(&engine);
    assert_eq!((snapshot.topic_name(0), snapshot.has_renamed_topics), (Some("Fruit"), false));
    assert_eq!(
        snapshot.supervision.missing_seed_words,
        ["“the” (removed by cleaning)", "“kiwi” (not in the text)"]
    );
}

#[test]
fn rejected_update_seed_words_changes_nothing() {
    let mut engine = create_engine(&[("label", &["a", "b", "c"])]);
    let snapshot = train_model(&mut engine, &create_config(ModelKind::Lda), 5);
    let run = engine.run_mut().unwrap();
    let variant = ModelVariant { seed_words: vec![vec![]; 3], ..create_seeded_variant(&[], "") };
    let expected = EngineError::TooManySeededTopics { seeded_topic_count: 3, topic_count: 2 };
    assert_eq!(run.update_seed_words(variant), Err(expected));
    assert!(run.update_seed_words(create_config(ModelKind::Labeled).model.variant).is_err());
    assert_eq!(take_snapshot(&engine), snapshot);
}

#[test]
fn labels_ignore_case_and_sort_integers_numerically() {
    let mut engine = create_engine(&[("Tags", &["['Pear'; '10']", "pear|2", "Apple", ""])]);
    let mut config = create_config(ModelKind::Labeled);
    config.model.variant.background_topic_count = 1;
    let snapshot = train_model(&mut engine, &config, 0);
    assert_eq!(snapshot.topic_names, ["2", "10", "Apple", "Pear", "Background 1"]);
    assert_eq!(snapshot.supervision.unlabeled_document_count, 3);
}

#[test]
fn label_detection_prefers_a_known_name_then_a_categorical_column() {
    let year = ("year", &["1990", "1991"][..]);
    let theme = ("theme", &["fruit", "tools"][..]);
    let class = ("class", &["1", "2"][..]);
    for (columns, expected) in
        [(&[year, theme, class][..], "class"), (&[year, theme], "theme"), (&[year], "year")]
    {
        let config = create_config(ModelKind::Labeled);
        let snapshot = train_model(&mut create_engine(columns), &config, 0);
        assert_eq!(snapshot.supervision.label_column, expected);
    }
}

#[test]
fn start_run_rejects_unusable_label_columns() {
    let mut engine = create_engine(&[("blank", &[""]), ("constant", &["a"])]);
    let mut start_with_column = |label_column: Option<&str>| {
        let mut config = create_config(ModelKind::Labeled);
        config.model.variant.label_column = label_column.map(str::to_owned);
        engine.start_run(&config, |_| ()).err().unwrap()
    };
    assert_eq!(start_with_column(None), EngineError::NoLabels);
    let expected = EngineError::EmptyLabelColumn { column: "blank".into() };
    assert_eq!(start_with_column(Some("blank")), expected);
    assert!(matches!(
        start_with_column(Some("constant")),
        EngineError::LabeledTopicCountOutOfRange { label_count: 1, .. }
    ));
    assert_eq!(
        start_with_column(Some("genre")).to_string(),
        "There is no column “genre” for labels. The columns are: blank, constant."
    );
}

#[test]
fn label_accuracy_scores_the_held_out_documents_of_a_labeled_model() {
    let mut engine = create_engine(&[("label", &["fruit", "tools"])]);
    let mut config = create_config(ModelKind::Labeled);
    config.model.holdout = Some(Holdout { fraction: 0.25, seed: 1 });
    train_model(&mut engine, &config, 5);
    let expected = LabelAccuracy { tested_count: 3, correct_count: 3 };
    assert_eq!(engine.execute_query(&GetLabelAccuracy), Ok(expected));
    train_model(&mut engine, &create_config(ModelKind::Lda), 0);
    assert_eq!(engine.execute_query(&GetLabelAccuracy), Err(EngineError::UnlabeledModel));
}
