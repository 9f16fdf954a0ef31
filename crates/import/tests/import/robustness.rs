//! Arbitrary input produces a valid collection or an error, and splitting loses no text.

use import_types::{ImportError, ImportOptions, ImportedCollection, SplitMode, TextLayout};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

const SPLIT_MODES: [SplitMode; 6] = [
    SplitMode::Auto,
    SplitMode::Files,
    SplitMode::Lines,
    SplitMode::Paragraphs,
    SplitMode::Sentences,
    SplitMode::Passages,
];

/// Fragments of every text format, which the tests concatenate at random.
const SYNTAX_FRAGMENTS: [&str; 40] = [
    "\n",
    "\n",
    "\n\n",
    "\r",
    " ",
    " ",
    ",",
    ";",
    "\t",
    "\"",
    "0",
    "1",
    "2 ",
    "1:2",
    "word",
    "text",
    "Two words.",
    "é",
    "語。",
    "I",
    "-",
    "{",
    "}",
    "[",
    "]",
    ":",
    "<p>",
    "</nav>",
    "<nav>",
    "&amp;",
    "# ",
    "From ",
    "From: a\n",
    "Subject: b\n",
    "sep=",
    "```",
    "\x1B[",
    "Total",
    "*** START OF THE PROJECT GUTENBERG",
    "End of Project Gutenberg",
];

fn assert_valid_result(result: Result<ImportedCollection, ImportError>) {
    match result {
        Ok(imported) => {
            assert_eq!(ImportedCollection::from_bytes(imported.clone().into_bytes()), Ok(imported));
        }
        Err(error) => assert!(error.to_string().ends_with('.')),
    }
}

/// Returns options that skip language detection, which is slow in a debug build.
fn create_english_options() -> ImportOptions {
    ImportOptions { language: Some("en".into()), ..ImportOptions::default() }
}

fn generate_options() -> impl Strategy<Value = ImportOptions> {
    let layouts = select(&[TextLayout::Auto, TextLayout::Table][..]);
    let separators = prop::option::of(select(&[',', ' ', '\t', 'é', '"'][..]));
    (select(&SPLIT_MODES[..]), layouts, separators, any::<Option<bool>>(), 0..9_u32).prop_map(
        |(split, layout, separator, has_header, passage_word_count)| ImportOptions {
            split,
            layout,
            separator,
            has_header,
            passage_word_count,
            ..create_english_options()
        },
    )
}

proptest! {
    #![proptest_config(create_seeded_config(2000))]

    #[test]
    fn import_accepts_arbitrary_text(
        fragments in prop::collection::vec(select(&SYNTAX_FRAGMENTS[..]), 0..40),
        path in select(&["a", "f/a.csv", "a.json", "a.html", "a.md"][..]),
        options in generate_options(),
    ) {
        let text = fragments.concat();
        let files: Files = &[(path, text.as_bytes()), ("vocab", b"oak\nelm\nash")];
        assert_valid_result(try_import(options, files));
    }

    #[test]
    fn splitting_preserves_all_letters_in_order(
        text in "([a-c語]{1,9}[.,。]? ?|Ab |-?\n|\n\n| {3}){1,120}z",
        split in select(&SPLIT_MODES[..]),
        passage_word_count in 1..20_u32,
    ) {
        let layout = TextLayout::Prose;
        let options =
            ImportOptions { split, passage_word_count, layout, ..create_english_options() };
        let extract_letters =
            |text: &str| text.replace(|character: char| !character.is_alphabetic(), "");
        let texts = import_with_options(options, "a", &text).collection.texts;
        prop_assert_eq!(extract_letters(texts.as_concatenated()), extract_letters(&text));
    }
}

proptest! {
    #![proptest_config(create_seeded_config(200))]

    #[test]
    fn import_accepts_corrupt_archives(format in 0..3_usize, index: Index, byte: u8, truncate: bool) {
        let builders = [build_zip, build_tar, |files: Files| compress_gzip(&build_tar(files))];
        let mut bytes = builders[format](DIRECTORY_TREE);
        let offset = index.index(bytes.len());
        bytes[offset] = byte;
        bytes.truncate(if truncate { offset } else { usize::MAX });
        assert_valid_result(try_import(create_english_options(), &[("a", &bytes)]));
    }
}
