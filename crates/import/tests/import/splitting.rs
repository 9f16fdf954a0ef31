//! Splitting prose into documents.

use import_types::SplitMode;

use crate::support::*;

const SENTENCE: &str = "The river ran past the mill, and Mr. Hale watched it from the bridge. ";

/// Returns paragraphs of very different lengths, wrapped at 70 columns.
fn generate_wrapped_book() -> String {
    let mut book = String::new();
    for index in 0..60 {
        let paragraph =
            SENTENCE.repeat(1 + index % 4 * 3).replace("mill", &"mill".repeat(1 + index % 3));
        let mut line_width = 0;
        for word in paragraph.split_whitespace() {
            if line_width + word.len() > 70 {
                book += "\n";
                line_width = 0;
            }
            book += &format!("{word} ");
            line_width += word.len() + 1;
        }
        book += "\n\n";
    }
    book
}

#[test]
fn auto_mode_splits_a_wrapped_book_into_passages() {
    let imported = import_file("book.txt", generate_wrapped_book());
    assert_eq!(imported.report.splits, [(SplitMode::Passages, 1)]);
    for passage in collect_texts(&imported) {
        assert!((100..=400).contains(&passage.split_whitespace().count()));
        assert!(passage.ends_with("bridge."));
        assert!(!passage.replace("\n\n", "").contains('\n'));
    }
}

#[test]
fn auto_mode_splits_short_texts_by_their_structure() {
    let word_lists = "apple pear plum fig apple pear plum fig apple pear\n".repeat(30);
    let long_lines = format!("{}\n", format!("{}\n", SENTENCE.repeat(3)).repeat(9)).repeat(4);
    for (text, expected_mode, expected_count) in [
        ("cats and dogs\nfish and chips\nsalt and pepper", SplitMode::Lines, 3),
        ("Cats and dogs\n\nFish and chips\n\nSalt and pepper", SplitMode::Paragraphs, 3),
        (&word_lists, SplitMode::Lines, 30),
        (&long_lines, SplitMode::Lines, 36),
        (&SENTENCE.repeat(5), SplitMode::Sentences, 5),
    ] {
        let imported = import_file("a.txt", text);
        assert_eq!(imported.report.splits, [(expected_mode, 1)], "{text}");
        assert_eq!(imported.collection.len(), expected_count, "{text}");
    }
}

#[test]
fn splitting_names_documents_after_their_headings() {
    let stanza = "The wind is in the barley,\nThe rain is on the hill.";
    let text = format!("POEMS\n\nI\n\n{stanza}\n\nII.\n\n{stanza}\n\nHarvest\n\n{stanza}\n");
    let imported = import_file("poems.txt", text);
    assert_eq!(collect_names(&imported), ["I", "II.", "Harvest"]);
    assert_eq!(
        collect_texts(&imported),
        [&format!("POEMS\n\n{stanza}"), stanza, &format!("Harvest\n\n{stanza}")]
    );
}

#[test]
fn auto_mode_splits_long_files_only_among_fewer_than_20() {
    let book = generate_wrapped_book().repeat(2);
    let imported = import_files(&[("a.txt", b"one\ntwo"), ("b.txt", book.as_bytes())]);
    assert_eq!(collect_names(&imported)[..3], ["a.txt", "b.txt, passage 1", "b.txt, passage 2"]);

    let paths: Vec<String> = (0..20).map(|number| format!("{number}.txt")).collect();
    let files: Vec<_> = paths.iter().map(|path| (path.as_str(), book.as_bytes())).collect();
    assert_eq!(import_files(&files).collection.len(), 20);
}

#[test]
fn unwrapping_joins_chinese_lines_without_spaces() {
    let line = "春天来了，山上的花都开了。孩子们在河边跑来跑去，老人坐在树\n";
    let imported = import_with_options(create_unsplit_options(), "a", line.repeat(3));
    assert_eq!(collect_texts(&imported), [line.trim().repeat(3)]);
}
