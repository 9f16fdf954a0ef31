//! Delimited text, JSON and word counts.

use import_types::{ImportOptions, SkipReason, TextLayout};
use proptest::prelude::*;

use crate::support::*;

const REMARKS: [&str; 3] =
    ["Rain, then \"sun\" over the hills", "Snow fell all night;\nroads closed", "Fog by the river"];

const CANONICAL_CSV: &str = "station,year,remarks\n\
    Ayr,1999,\"Rain, then \"\"sun\"\" over the hills\"\n\
    Ely,2000,\"Snow fell all night;\nroads closed\"\n\
    Rye,2001,Fog by the river\n";

#[test]
fn delimited_reader_accepts_common_csv_variants() {
    let replace_separator = |separator: &str| {
        CANONICAL_CSV.replace(", ", "\0").replace(',', separator).replace('\0', ", ")
    };
    for variant in [
        CANONICAL_CSV.to_owned(),
        replace_separator(";"),
        replace_separator("\t"),
        replace_separator("|"),
        replace_separator(", "),
        format!("sep=;\n{}", replace_separator(";")),
        format!("Weather log\n\n{CANONICAL_CSV}\n,,\n"),
        format!("Weather log,,\nExported,2024,\n{CANONICAL_CSV}"),
        format!("```csv\n{CANONICAL_CSV}```"),
        CANONICAL_CSV.replace('\n', "\r\n"),
    ] {
        for path in ["a.csv", "a.txt"] {
            let imported = import_file(path, &variant);
            assert_eq!(collect_texts(&imported), REMARKS, "{path}: {variant}");
            let years = collect_column(&imported, "year");
            assert_eq!(years, ["1999", "2000", "2001"], "{path}: {variant}");
        }
    }
}

#[test]
fn delimited_reader_pads_short_rows() {
    let rows: String = (1..9).map(|day| format!("Rain on day {day} again,200{day}\n")).collect();
    let imported =
        import_file("a.csv", format!("text,year,wind,tide\n{rows}Calm at last,2009,west,low\n"));
    assert_eq!(imported.collection.len(), 9);
    assert_eq!(collect_column(&imported, "year")[8], "2009");
    assert_eq!(collect_column(&imported, "tide")[7..], ["", "low"]);
}

#[test]
fn name_label_text_lines_have_no_header_and_no_quoting() {
    let tab_separated = "d1\tsea\t\"Whales, she said\nd2\tsea\tHerring\tand cod\n\
        d3\tland\tHorses\" he said\nd4\tland\tSheep graze\n";
    for text in [tab_separated.to_owned(), tab_separated.replace('\t', " ")] {
        let imported = import_file("docs.txt", &text);
        assert_eq!(collect_names(&imported), ["d1", "d2", "d3", "d4"]);
        assert_eq!(collect_column(&imported, "label"), ["sea", "sea", "land", "land"]);
        assert_eq!(collect_texts(&imported)[0], "\"Whales, she said");
    }
}

#[test]
fn separator_detection_rejects_prose_with_commas_or_indentation() {
    for prose in [
        "Yes, we came late\nNo, they left early\nWell, it rained",
        "\tOne fine day\n\tTwo fine days",
        "fig,plum,pear\noak,elm,ash",
    ] {
        assert!(import_file("a.txt", prose).report.tables.is_empty(), "{prose}");
    }
}

#[test]
fn delimited_reader_keeps_commas_in_a_single_column() {
    let imported = import_file("a.csv", "text\nRed, green and blue\n\"Two\nlines\"\nPlain words");
    assert_eq!(collect_texts(&imported), ["Red, green and blue", "Two\nlines", "Plain words"]);
}

#[test]
fn options_override_table_detection() {
    let import_csv = |options| import_with_options(options, "a.csv", CANONICAL_CSV);
    let text_columns = vec!["STATION".into(), "year".into()];
    let imported = import_csv(ImportOptions { text_columns, ..ImportOptions::default() });
    assert_eq!(collect_texts(&imported)[0], "Ayr\n\n1999");
    assert_eq!(collect_column(&imported, "remarks"), REMARKS);

    let imported =
        import_csv(ImportOptions { has_header: Some(false), ..ImportOptions::default() });
    assert_eq!(imported.collection.len(), 4);

    let imported =
        import_csv(ImportOptions { layout: TextLayout::Prose, ..ImportOptions::default() });
    assert!(imported.collection.columns.is_empty());
}

#[test]
fn row_without_text_becomes_an_empty_document() {
    let imported = import_file("a.csv", "id,text\n7,One<br />two &amp; three\n8,\n9,Four");
    assert_eq!(collect_names(&imported), ["7", "8", "9"]);
    assert_eq!(collect_texts(&imported), ["One\ntwo & three", "", "Four"]);
}

#[test]
fn skip_reasons_identify_the_malformed_input() {
    let invalid_count = SkipReason::InvalidCount { row: 3, word: "oak".into(), cell: "0.5".into() };
    for (path, text, expected) in [
        ("a.csv", "id,text\n1,fine\n2,\"open\n3,lost\n", SkipReason::UnclosedQuote { line: 3 }),
        ("a.csv", "x,y\n0.5,1.5\n2.5,3.5\n", SkipReason::NoTextColumn),
        ("a.csv", "doc,oak,elm\na,1,2\nb,3,1\nc,0.5,2\n", invalid_count),
        ("a.ldac", "2 0:1 5:2\n", SkipReason::MissingVocabulary { vocabulary_size: 6 }),
        ("a.ldac", "2 0:1 5:2\n2 0:1\n", SkipReason::InvalidCountLine { line: 2 }),
        ("a.uci", "1\n1\n2\n1 1 1\n", SkipReason::MissingEntries { expected: 2, actual: 1 }),
    ] {
        assert_eq!(expect_skip_reason(path, text), expected);
    }
    let reason = expect_skip_reason("a.jsonl", "{\"text\": \"a\"}\n{oops}");
    assert!(matches!(reason, SkipReason::InvalidJson { detail } if detail.contains("line 2")));
}

#[test]
fn json_reader_accepts_lines_arrays_and_nested_arrays() {
    let records = [
        r#"{"by": {"city": "Ayr"}, "note": "Rain on the hills"}"#,
        r#"{"note": "Fog by the river", "by": null}"#,
    ];
    for json in [
        records.join("\n"),
        format!("[{}]", records.join(",")),
        format!("{{\"n\": 2, \"data\": [{}]}}", records.join(",")),
    ] {
        let imported = import_file("a.txt", json);
        assert_eq!(collect_texts(&imported), ["Rain on the hills", "Fog by the river"]);
        assert_eq!(collect_column(&imported, "by.city"), ["Ayr", ""]);
    }
}

#[test]
fn count_matrix_excludes_totals() {
    let imported = import_file("a.csv", ",oak,elm,Total\na,1,2,3\nb,2,0,2\nTotal,3,2,5\n");
    assert_eq!(collect_names(&imported), ["a", "b"]);
    assert_eq!(collect_texts(&imported), ["oak elm elm", "oak oak"]);
}

proptest! {
    #![proptest_config(create_seeded_config(64))]

    #[test]
    fn delimited_reader_round_trips_cells(
        cells in prop::collection::vec("[a-z]{3} [a-z,;|\t\"\n ]{0,30}[a-z]", 1..12),
        separator in prop::sample::select(&b",;\t|"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(["id", "text"]).unwrap();
        for (cell, id) in cells.iter().zip(1..) {
            writer.write_record([&id.to_string(), cell]).unwrap();
        }
        let imported = import_file("a.csv", writer.into_inner().unwrap());
        prop_assert_eq!(collect_texts(&imported), cells);
    }

    #[test]
    fn count_formats_produce_the_same_texts(
        rows in prop::collection::vec([1..4_usize, 0..4, 0..4], 1..8),
    ) {
        let words = ["oak", "u.s", "new york"];
        let expand_row = |row: &[usize; 3]| {
            let tokens = (0..3).flat_map(|index| vec![words[index].replace(' ', "_"); row[index]]);
            tokens.collect::<Vec<_>>().join(" ")
        };
        let expected: Vec<String> = rows.iter().map(expand_row).collect();

        let mut matrix = words.join(",");
        let mut ldac = String::new();
        let mut uci = format!("{}\n3  \n{}\n", rows.len(), 3 * rows.len());
        for ([first, second, third], id) in rows.iter().zip(1..) {
            matrix += &format!("\n{first},{second},{third}");
            ldac += &format!("3 0:{first}.0 1:{second} 2:{third}\n");
            uci += &format!("{id} 1 {first}\n{id} 2 {second}\n{id} 3 {third}\n");
        }
        let vocabulary = words.join("\n");
        let import_counts = |counts: &str| {
            import_files(&[("docword.txt", counts.as_bytes()), ("vocab.txt", vocabulary.as_bytes())])
        };
        for imported in [import_file("a.csv", &matrix), import_counts(&ldac), import_counts(&uci)] {
            prop_assert!(imported.collection.is_pretokenized);
            prop_assert_eq!(collect_texts(&imported), expected.clone());
        }
    }
}
