//! The exported files of a model with three documents, two words and two topics.

use std::io::{self, Write};

use corpus::{Collection, Column, EncodedDocuments, StringArray};
use export::{ModelResults, counts, ldavis, mallet, tables};

fn build_collection() -> Collection {
    let documents = [("=1+1", "thorn rose"), ("a, \"b\"", ""), ("é", "thorn")];
    let columns = vec![
        Column { name: "label".into(), values: StringArray::from_iter(["x y", "", "@z"]) },
        Column { name: "topic_1".into(), values: StringArray::from_iter(["-3.5", " +a", "b;=c"]) },
    ];
    Collection { columns, ..Collection::from_english_documents(documents) }
}

fn export_bytes(write: impl FnOnce(&ModelResults, &mut dyn Write) -> io::Result<()>) -> Vec<u8> {
    let results = ModelResults {
        collection: &build_collection(),
        documents: EncodedDocuments {
            vocabulary: &StringArray::from_iter(["rose", "thorn"]),
            document_offsets: &[0, 2, 2, 3],
            word_ids: &[1, 0, 1],
        },
        alpha: &[0.1, 5.0],
        topic_names: &["-cmd".to_owned(), String::new()],
        theta: &|document| vec![0.25 * document as f64, 1.0 - 0.25 * document as f64],
        phi: &|word_id| [[0.25, 0.5], [0.75, 0.5]][word_id as usize].to_vec(),
    };
    let mut file = Vec::new();
    write(&results, &mut file).unwrap();
    file
}

fn export_lines(
    write: impl FnOnce(&ModelResults, &mut dyn Write) -> io::Result<()>,
) -> Vec<String> {
    String::from_utf8(export_bytes(write)).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn document_topics_has_a_row_per_document_and_escapes_formulas() {
    assert_eq!(
        export_lines(tables::write_document_topics),
        [
            "\u{feff}\"document\",\"label\",\"input_topic_1\",\"tokens\",\"topic_1\",\"topic_2\"",
            r#""'=1+1","x y",-3.5,2,0.0,1.0"#,
            r#""a, ""b""","","' +a",0,0.25,0.75"#,
            r#""é","'@z","b;=c",1,0.5,0.5"#,
        ]
    );
}

#[test]
fn word_tables_sort_words_by_descending_frequency() {
    assert_eq!(
        export_lines(tables::write_topic_words)[1..],
        [r#"1,"'-cmd",0.75,0.25"#, r#"2,"",0.5,0.5"#]
    );
    assert_eq!(
        export_lines(tables::write_vocabulary)[1..],
        [r#""thorn",2,2,0.75,0.5"#, r#""rose",1,1,0.25,0.5"#]
    );
}

#[test]
fn traces_are_joined_on_the_sweep() {
    let traces = [("a", vec![(0, -9.5), (2, -8.0)]), ("b", vec![(1, 7.0), (2, 6.0)])];
    assert_eq!(
        export_lines(|_, output| tables::write_traces(&traces, output))[1..],
        [r#"0,-9.5,"""#, r#"1,"",7.0"#, "2,-8.0,6.0"]
    );
}

#[test]
fn mallet_state_keeps_document_indices_and_numbers_types_by_first_occurrence() {
    let state =
        export_bytes(|results, output| mallet::write_state(results, 0.01, &[0, 1, 1], output));
    assert_eq!(
        io::read_to_string(flate2::read::GzDecoder::new(state.as_slice())).unwrap(),
        "#doc source pos typeindex type topic\n#alpha : 0.1 5 \n#beta : 0.01\n\
         0 NA 0 0 thorn 0\n0 NA 1 1 rose 1\n2 NA 0 0 thorn 1\n"
    );
}

#[test]
fn mallet_input_sanitizes_names_and_labels() {
    assert_eq!(
        export_lines(mallet::write_input),
        ["=1+1\tx_y\tthorn rose", "a__\"b\"\tNA\t", "é\t@z\tthorn"]
    );
}

#[test]
fn count_formats_keep_the_ids_of_empty_documents() {
    assert_eq!(
        export_lines(|results, output| counts::write_uci(&results.documents, output)),
        ["3", "2", "3", "1 1 1", "1 2 1", "3 2 1"]
    );
    assert_eq!(
        export_lines(|results, output| counts::write_libsvm(&results.documents, output)),
        ["1 1:1 2:1", "2", "3 2:1"]
    );
}

#[test]
fn ldavis_omits_empty_documents() {
    let expected = serde_json::json!({
        "sort_topics": false,
        "vocab": ["thorn", "rose"],
        "term_frequency": [2, 1],
        "doc_lengths": [2, 1],
        "topic_term_dists": [[0.75, 0.25], [0.5, 0.5]],
        "doc_topic_dists": [[0.0, 1.0], [0.5, 0.5]],
    });
    let json = export_bytes(ldavis::write_arguments);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&json).unwrap(), expected);
}
