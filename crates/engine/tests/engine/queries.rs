//! Queries, the token stepper and topic names.

use std::collections::BTreeSet;

use corpus::{CleaningOptions, Collection, Column};
use engine::api::config::{Holdout, ModelSettings, RunConfig};
use engine::api::explore::{
    DocumentGroup, DocumentPage, FindDocuments, GetPrevalence, GetTopicMap, RankWords, ReadDocument,
};
use engine::api::export::ExportFormat;
use engine::api::ground_truth::{GetRecovery, SyntheticCorpusConfig};
use engine::api::inspection::{GetCountTables, StepToken};
use engine::api::metadata::RunMetadata;
use engine::{Engine, EngineError};

use crate::support::{
    OpenedFile, export_file, list_assignments, save_file, take_snapshot, train_model,
};

fn create_config() -> RunConfig {
    let model = ModelSettings { topic_count: 2, alpha: 0.1, beta: 0.1, ..ModelSettings::default() };
    RunConfig { cleaning: CleaningOptions::default(), model }
}

/// A trained engine with fruit in even years, tools in odd years, and a last document that has only
/// stop words.
fn train_themed_engine() -> Engine {
    let themes = ["The <b>Apples</b>, pears and plums. ", "A hammer; the chisel & drill! "];
    let documents = (0..25).map(|index| {
        let text =
            if index < 24 { themes[index % 2].repeat(1 + index * 9) } else { "It is.".into() };
        (format!("note-{}", 1990 + index), text)
    });
    let mut collection = Collection::from_english_documents(documents);
    let values = (0..25).map(|index| ["fruit", "tools"][index % 2]).collect();
    collection.columns.push(Column { name: "kind".into(), values });
    let mut engine = Engine::new(collection.into());
    train_model(&mut engine, &create_config(), 30);
    engine
}

fn find_documents(engine: &mut Engine, query: &str, topic: Option<u32>) -> DocumentPage {
    let request = FindDocuments { query: query.into(), topic, ..FindDocuments::default() };
    engine.execute_query(&request).unwrap()
}

/// The index in the training corpus of the first token of `document`.
fn find_first_token(engine: &Engine, document: usize) -> usize {
    engine.run().unwrap().model().corpus().token_range(document).start
}

/// The row or column, such as "r2", that all of `words` are in.
fn find_common_bar(words: &[String]) -> Option<String> {
    [0..2, 2..4].into_iter().find_map(|range| {
        let bar = &words[0][range.clone()];
        words.iter().all(|word| &word[range.clone()] == bar).then(|| bar.to_owned())
    })
}

#[test]
fn training_recovers_the_bars_for_nine_seeds_in_ten() {
    let is_recovered = |&seed: &u64| {
        let corpus = SyntheticCorpusConfig { seed, ..SyntheticCorpusConfig::BARS };
        let mut engine = Engine::from_synthetic_corpus(&corpus).unwrap();
        let model = ModelSettings { topic_count: 10, alpha: 1.0, seed, ..create_config().model };
        let config = RunConfig { cleaning: CleaningOptions::disabled(), model };
        let topics = train_model(&mut engine, &config, 500).topics;
        let bars: BTreeSet<_> =
            topics.iter().filter_map(|topic| find_common_bar(&topic.words[..5])).collect();
        let report = engine.execute_query(&GetRecovery { first_document: 0 }).unwrap();
        for distances in [report.topic_distance.values, report.mixture_distance.values] {
            assert!(distances[distances.len() - 1] < 0.7 * distances[0]);
        }
        assert_eq!(bars.len() == 10, report.pairs.iter().all(|pair| pair.distance < 0.2));
        bars.len() == 10
    };
    assert!((1..=10).filter(is_recovered).count() >= 9);
}

/// A copy of `engine` in which `token` has the other of the two topics.
fn flip_token_topic(engine: &mut Engine, token: usize) -> Engine {
    let file = save_file(engine, &RunMetadata::default());
    let mut checkpoint = checkpoint::read_checkpoint(&file).unwrap();
    let checkpoint::SavedRun::Version1(run) = &mut checkpoint.run else { unreachable!() };
    run.tokens.topics[token] ^= 1;
    let mut file = Vec::new();
    engine.save_documents(&mut file).unwrap();
    run.write_sections(&mut file).unwrap();
    OpenedFile::from_bytes(&file).resume_run()
}

#[test]
fn step_token_reports_current_counts_and_changes_one_token() {
    let mut engine = train_themed_engine();
    let assignments = list_assignments(&engine);
    let generator = engine.run().unwrap().model().generator().clone();
    let token = find_first_token(&engine, 1);
    let mut engine = flip_token_topic(&mut engine, token);
    let preview = engine.step_token(StepToken { document: 1, position: 0, draw: false }).unwrap();
    assert_eq!((&*preview.word, preview.position, preview.drawn), ("hammer", 1, None));
    assert_eq!(preview.terms[usize::from(assignments[token])].counts[0], 29.0);
    assert_ne!(list_assignments(&engine), assignments);

    let revision = engine.run().unwrap().revision();
    let step = engine.step_token(StepToken { document: 1, position: 0, draw: true }).unwrap();
    assert_eq!((&step.terms, step.drawn.unwrap().1), (&preview.terms, assignments[token].into()));
    assert_eq!(list_assignments(&engine), assignments);
    assert_eq!(engine.run().unwrap().model().generator(), &generator);
    assert_ne!(engine.run().unwrap().revision(), revision);

    let after_last_token = StepToken { document: 24, position: 0, draw: false };
    assert_eq!(engine.step_token(after_last_token).unwrap().word, "apples");
}

#[test]
fn count_table_rows_sum_to_their_totals() {
    let mut engine = train_themed_engine();
    for (with_priors, document_total) in [(false, 3.0), (true, 3.2)] {
        let request = GetCountTables { with_priors, ..GetCountTables::default() };
        let tables = engine.execute_query(&request).unwrap();
        assert!((tables.documents[0].counts.iter().sum::<f64>() - document_total).abs() < 1e-9);
        for (row, total) in tables.topic_word.chunks(6).zip(tables.topic_totals) {
            assert!((row.iter().sum::<f64>() - total).abs() < 1e-9);
        }
    }
}

#[test]
fn read_document_pages_concatenate_to_the_text() {
    let mut engine = train_themed_engine();
    let pages = [0, 600].map(|position| {
        let request = ReadDocument { document: 23, position, query: String::new() };
        engine.execute_query(&request).unwrap().passage.text
    });
    assert_eq!(pages.concat(), engine.run().unwrap().corpus().collection().texts.get(23));
}

#[test]
fn find_documents_filters_by_query_and_sorts_by_topic() {
    let mut engine = train_themed_engine();
    let queries = ["", "APPLE", "apple drill", "tools", "pear 1992", "ples", "&"];
    let counts = queries.map(|query| find_documents(&mut engine, query, None).total_count);
    assert_eq!(counts, [25, 12, 0, 12, 1, 0, 0]);
    let passage = &find_documents(&mut engine, "plum", None).excerpts[0].passage;
    assert_eq!(&passage.text[passage.words().find(|token| token.is_match).unwrap().span], "plums");

    let tools_topic = u32::from(list_assignments(&engine)[find_first_token(&engine, 1)]);
    let excerpts = find_documents(&mut engine, "", Some(tools_topic)).excerpts;
    assert!(excerpts.iter().all(|excerpt| excerpt.metadata == "kind: tools"));
    assert!(excerpts.is_sorted_by(|left, right| left.topic_fraction >= right.topic_fraction));
}

#[test]
fn prevalence_groups_by_labels_and_by_years_in_names() {
    let mut engine = train_themed_engine();
    let fruit_topic = usize::from(list_assignments(&engine)[find_first_token(&engine, 2)]);
    let by_kind = engine.execute_query(&GetPrevalence::default()).unwrap();
    assert_eq!(by_kind.groups, ["fruit", "tools"]);
    assert_eq!(by_kind.document_counts, [13, 12]);
    assert!(by_kind.fractions[2 * fruit_topic] > 0.99);
    assert!(by_kind.fractions[2 * fruit_topic + 1] < 0.01);

    let request = GetPrevalence { over_time: true, ..GetPrevalence::default() };
    let by_year = engine.execute_query(&request).unwrap();
    assert_eq!((&*by_year.groups[24], by_year.times[24]), ("2014", 2014.0));
    assert!(by_year.fractions[25 * fruit_topic + 2] > 0.9 && by_year.fractions[24].is_nan());
    let group = Some(DocumentGroup { column: by_year.column, index: 3 });
    let page = engine.execute_query(&FindDocuments { group, ..FindDocuments::default() }).unwrap();
    assert_eq!((page.total_count, &*page.excerpts[0].name), (1, "note-1993"));
}

#[test]
fn topic_names_persist_until_a_run_with_other_topics_starts() {
    let mut engine = train_themed_engine();
    engine.run_mut().unwrap().rename_topic(1, " Fresh\n fruit ").unwrap();
    train_model(&mut engine, &create_config(), 0);
    let cleaning = CleaningOptions { min_length: 6, ..CleaningOptions::default() };
    engine.run_mut().unwrap().update_cleaning(&cleaning).unwrap();
    assert_eq!(take_snapshot(&engine).topic_name(1), Some("Fresh fruit"));
    let mut config = create_config();
    config.model.seed = 9;
    assert_eq!(train_model(&mut engine, &config, 0).topic_name(1), None);
}

#[test]
fn start_run_discards_topic_names_after_a_token_step() {
    let mut engine = train_themed_engine();
    engine.run_mut().unwrap().rename_topic(0, "Fruit").unwrap();
    engine.step_token(StepToken { document: 0, position: 0, draw: true }).unwrap();
    assert_eq!(train_model(&mut engine, &create_config(), 0).topic_name(0), None);
}

#[test]
fn queries_reject_exactly_the_out_of_range_indices_with_a_holdout() {
    let mut engine = train_themed_engine();
    let mut config = create_config();
    config.model.holdout = Some(Holdout { fraction: 0.5, seed: 1 });
    train_model(&mut engine, &config, 2);
    for index in (0..30).chain([u32::MAX]) {
        let topic_error =
            (index >= 2).then_some(EngineError::TopicOutOfRange { topic: index, topic_count: 2 });
        let document_error = (index >= 25)
            .then_some(EngineError::DocumentOutOfRange { document: index, document_count: 25 });

        let request = StepToken { document: index, position: index, draw: true };
        assert_eq!(engine.step_token(request).err(), document_error);
        let request = ReadDocument { document: index, position: u32::MAX, query: "é".into() };
        assert_eq!(engine.execute_query(&request).err(), document_error);
        let request = GetCountTables {
            first_document: index,
            first_token: index,
            first_word: index,
            ..GetCountTables::default()
        };
        assert_eq!(engine.execute_query(&request).err(), document_error);
        let offset = 20 * index.min(2);
        let request = FindDocuments { topic: Some(index), offset, ..FindDocuments::default() };
        assert_eq!(engine.execute_query(&request).err(), topic_error);
        let first_group = if topic_error.is_none() { index * 9 } else { 0 };
        let request = GetPrevalence { first_topic: index, first_group, ..GetPrevalence::default() };
        assert_eq!(engine.execute_query(&request).err(), topic_error);
        assert_eq!(engine.execute_query(&GetTopicMap(index)).err(), topic_error);
        assert_eq!(
            engine.execute_query(&RankWords { topic: index, lambda: 0.5 }).err(),
            topic_error
        );
        assert_eq!(engine.run_mut().unwrap().rename_topic(index, "name").err(), topic_error);
        let request = GetRecovery { first_document: index };
        assert_eq!(engine.execute_query(&request).err(), Some(EngineError::NoGroundTruth));
    }
}

#[test]
fn second_page_of_clouds_matches_the_export_between_recorded_sweeps() {
    let corpus = SyntheticCorpusConfig { document_count: 600, ..SyntheticCorpusConfig::BARS };
    let mut engine = Engine::from_synthetic_corpus(&corpus).unwrap();
    let model = ModelSettings { topic_count: 34, ..create_config().model };
    train_model(&mut engine, &RunConfig { cleaning: CleaningOptions::disabled(), model }, 13);
    let snapshot = engine.run().unwrap().build_snapshot(1);
    assert!(snapshot.log_likelihood.sweeps.ends_with(&[10, 13]));
    assert_eq!((snapshot.topics.len(), snapshot.keywords.len()), (4, 34));
    let table = String::from_utf8(export_file(&engine, ExportFormat::TopWords)).unwrap();
    for cloud in &snapshot.topics {
        let row_prefix = format!("{},", cloud.topic + 1);
        let rows = table.lines().filter(|row| row.starts_with(&row_prefix));
        let weights: Vec<f32> =
            rows.map(|row| row.rsplit(',').next().unwrap().parse().unwrap()).collect();
        assert_eq!(cloud.weights, weights);
    }
    // The point at sweep 13 was the snapshot's own, and is not in the recorded trace.
    engine.run_mut().unwrap().advance_to_sweep(14);
    assert!(take_snapshot(&engine).log_likelihood.sweeps.ends_with(&[10, 14]));
}
