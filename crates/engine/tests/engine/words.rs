//! The vocabulary, the import report and inference on new text.

use corpus::Collection;
use engine::Engine;
use engine::api::config::RunConfig;
use engine::api::evaluation::InferTopics;
use engine::api::words::{
    GetCleaningPreview, GetImportSummary, ListOmissions, ListWords, WordOrder,
};
use import_types::{FileCount, ImportedCollection};

use crate::support::{take_snapshot, train_model};

const WORD_COUNT: u8 = 20;

/// The word with `index`: "worda", "wordb" and so on.
fn format_word(index: u8) -> String {
    format!("word{}", char::from(b'a' + index))
}

/// A trained engine in whose first document the word with index i occurs i / 2 + 1 times.
fn train_engine() -> Engine {
    let words = (0..WORD_COUNT).map(|index| format!("{} ", format_word(index)));
    let text: String = words.enumerate().map(|(index, word)| word.repeat(index / 2 + 1)).collect();
    let documents = [("words", text.as_str()), ("removed", "The 1609!"), ("blank", "")];
    let mut documents = ImportedCollection::from(Collection::from_english_documents(documents));
    let formats = [("text", 1), ("PDF", 3), ("Word", 1)];
    documents.report.formats =
        formats.map(|(name, count)| FileCount { name: name.to_owned(), count }).into();
    let mut engine = Engine::new(documents);
    train_model(&mut engine, &RunConfig::default(), 3);
    engine
}

fn list_words(engine: &mut Engine, request: &ListWords) -> Vec<String> {
    engine.execute_query(request).unwrap().entries.into_iter().map(|entry| entry.word).collect()
}

#[test]
fn list_words_pages_follow_the_sort_order() {
    let mut engine = train_engine();
    let alphabetical: Vec<String> = (0..WORD_COUNT).map(format_word).collect();
    let by_count = alphabetical.chunks(2).rev().flatten().cloned().collect();
    for (order, mut expected) in [(WordOrder::Word, alphabetical), (WordOrder::Count, by_count)] {
        for reversed in [false, true] {
            // An offset beyond the end selects the last page.
            let pages = [0, u32::MAX].map(|offset| {
                let request = ListWords { order, reversed, offset, ..ListWords::default() };
                list_words(&mut engine, &request)
            });
            assert_eq!(pages.concat(), expected);
            expected.reverse();
        }
    }
}

#[test]
fn list_words_reports_topic_counts_in_descending_order() {
    let mut engine = train_engine();
    for entry in engine.execute_query(&ListWords::default()).unwrap().entries {
        let counts: Vec<u32> = entry.topic_counts.iter().copied().skip(1).step_by(2).collect();
        assert!(counts.is_sorted_by(|left, right| left >= right));
        assert_eq!(counts.iter().sum::<u32>(), entry.count);
    }
}

#[test]
fn list_words_filters_by_search_and_by_removal() {
    let mut engine = train_engine();
    let removed = ListWords { removed: true, ..ListWords::default() };
    assert_eq!(list_words(&mut engine, &removed), ["1609", "the"]);
    for (search, expected) in [(" TH ", &["the"][..]), ("dc", &["wordc"]), ("zebra", &[])] {
        let request = ListWords { search: search.to_owned(), ..ListWords::default() };
        assert_eq!(list_words(&mut engine, &request), expected);
    }
}

#[test]
fn import_queries_report_formats_omissions_and_removed_words() {
    let mut engine = train_engine();
    let summary = engine.execute_query(&GetImportSummary).unwrap();
    assert_eq!(summary.formats, "PDF (3), Word (1), text (1)");
    assert_eq!((summary.file_count, summary.languages.as_str()), (5, "English"));
    assert!(summary.has_english && !summary.has_passage_split);
    let omissions = engine.execute_query(&ListOmissions(0)).unwrap();
    assert_eq!(omissions.names, ["removed", "blank"]);
    assert_eq!(
        omissions.reasons,
        ["Cleaning removed all its words (stop word, number).", "It has no words."]
    );
    let preview = engine.execute_query(&GetCleaningPreview(1)).unwrap();
    assert_eq!(preview.segments, ["", "The", " ", "1609", "!"]);
    assert_eq!(preview.reasons, ["stop word", "number"]);
}

#[test]
fn infer_topics_labels_only_known_words_and_leaves_the_run_unchanged() {
    let mut engine = train_engine();
    let snapshot = take_snapshot(&engine);
    let result = engine.execute_query(&InferTopics("The WORDA zebra".to_owned())).unwrap();
    assert_eq!((result.token_count, result.known_token_count), (3, 1));
    let has_topic: Vec<bool> = result.passage.words().map(|token| token.topic.is_some()).collect();
    assert_eq!(has_topic, [false, true, false]);
    assert_eq!(take_snapshot(&engine), snapshot);
}
