//! Tokenization, cleaning and serialization.

use corpus::{
    CleanedTokens, CleaningOptions, CleaningRule, Collection, DecodeError, TokenizationMode,
    Tokenizer, Tokens,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;
use unicode_segmentation::UnicodeSegmentation;

fn build_collection(texts: &[impl AsRef<str>]) -> Collection {
    Collection::from_english_documents(texts.iter().map(|text| ("", text)))
}

fn tokenize_texts(texts: &[impl AsRef<str>]) -> Tokens {
    Tokens::new(&build_collection(texts), TokenizationMode::Words).unwrap()
}

fn decode_tokens(tokens: &Tokens) -> Vec<&str> {
    tokens.word_ids.iter().map(|&word_id| tokens.vocabulary.get(word_id as usize)).collect()
}

/// Returns the tokens of `text`, joined by spaces.
fn normalize_text(language_code: &str, mode: TokenizationMode, text: &str) -> String {
    let mut collection = build_collection(&[text]);
    collection.language.code = language_code.into();
    decode_tokens(&Tokens::new(&collection, mode).unwrap()).join(" ")
}

fn normalize_english(text: &str) -> String {
    normalize_text("en", TokenizationMode::Words, text)
}

/// Returns the tokens of `text` without normalization.
fn scan_spellings(text: &str) -> Vec<&str> {
    tokenize_texts(&[""]).scan_spans(text).map(|span| &text[span]).collect()
}

fn find_removal_rule(
    tokens: &Tokens,
    options: &CleaningOptions,
    word: &str,
) -> Option<CleaningRule> {
    let word_id = tokens.find_word_id(word).unwrap();
    CleanedTokens::new(tokens, options).id_mapping[word_id as usize].err()
}

#[test]
fn tokenize_maps_spelling_variants_to_one_word() {
    assert_eq!(normalize_english("Café CAFÉ cafe\u{301} ca\u{AD}fé"), "café café café café");
    assert_eq!(normalize_english("don't don’t DONʼT ‘don't’"), "don't don't don't don't");
    assert_eq!(normalize_english("Straße STRASSE ﬁne Ｆine"), "straße straße fine fine");
    assert_eq!(normalize_english("ΟΔΟΣ οδος"), "οδος οδος");
    assert_eq!(normalize_english("हिन्दी में"), "हिन्दी में");
    assert_eq!(normalize_text("tr", TokenizationMode::Words, "IŞIK ışık İzmir"), "ışık ışık izmir");
}

#[test]
fn tokenize_strips_possessives_and_elisions_by_language() {
    assert_eq!(normalize_english("Beauty’s roses' l'homme"), "beauty roses l'homme");
    assert_eq!(
        normalize_text("fr", TokenizationMode::Words, "L’homme qu'il aujourd'hui"),
        "homme il aujourd'hui"
    );
}

#[test]
fn tokenize_splits_at_punctuation_except_in_numbers_initials_and_addresses() {
    assert_eq!(
        normalize_english("_very_ well--end.The U.S. 1,000.5"),
        "very well end the u.s 1,000.5"
    );
    assert_eq!(
        normalize_english(
            "<jo.e@mail.example.org>, (see https://example.org/a?b=1). www.example.de"
        ),
        "jo.e@mail.example.org see https://example.org/a?b=1 www.example.de"
    );
}

#[test]
fn whitespace_mode_splits_only_at_whitespace() {
    assert_eq!(
        normalize_text("en", TokenizationMode::Whitespace, " The\u{A0}the, 42\n紅\u{200B}樓"),
        "The the, 42 紅樓"
    );
}

#[test]
fn cleaning_reports_the_rule_that_removes_each_word() {
    let tokens = tokenize_texts(&["The ox 1984 2nd mp3 me@example.org rose rose thorn 玉"]);
    let mut options = CleaningOptions::default();
    for (word, expected) in [
        ("the", Some(CleaningRule::StopWord)),
        ("ox", Some(CleaningRule::Short)),
        ("1984", Some(CleaningRule::Number)),
        ("2nd", Some(CleaningRule::Number)),
        ("me@example.org", Some(CleaningRule::Address)),
        ("mp3", None),
        ("玉", None),
    ] {
        assert_eq!(find_removal_rule(&tokens, &options, word), expected, "{word}");
    }

    options.min_count = Some(2);
    options.custom_stop_words = vec!["ROSE".into()];
    options.kept_words = vec!["The".into()];
    let rules = ["thorn", "rose", "the"].map(|word| find_removal_rule(&tokens, &options, word));
    assert_eq!(rules, [Some(CleaningRule::Rare), Some(CleaningRule::CustomStopWord), None]);
}

#[test]
fn max_document_fraction_requires_20_documents() {
    let find_rule = |document_count: usize| {
        let tokens = tokenize_texts(&vec!["rose"; document_count]);
        find_removal_rule(&tokens, &CleaningOptions::default(), "rose")
    };
    assert_eq!(find_rule(19), None);
    assert_eq!(find_rule(20), Some(CleaningRule::Frequent));
}

#[test]
fn archaic_stop_words_apply_only_to_archaic_text() {
    let find_rule = |text: &str| {
        find_removal_rule(&tokenize_texts(&[text]), &CleaningOptions::default(), "art")
    };
    assert_eq!(find_rule("thou art fair"), Some(CleaningRule::StopWord));
    assert_eq!(find_rule("modern art"), None);
}

#[test]
fn from_bytes_reports_the_kind_of_corruption() {
    let decode = |bytes: Vec<u8>| Collection::from_bytes::<()>(bytes).unwrap_err();
    assert_eq!(decode(vec![0; 3]), DecodeError::Truncated { byte_count: 3 });
    assert_eq!(decode(vec![0; 4]), DecodeError::MalformedMetadata);

    let mut invalid_text = build_collection(&["rose"]).into_bytes(&());
    invalid_text[2] = 0xFF;
    assert_eq!(decode(invalid_text), DecodeError::InvalidUtf8 { offset: 2 });

    let mut extra_name = build_collection(&["rose"]);
    extra_name.names.push("extra");
    assert_eq!(decode(extra_name.into_bytes(&())), DecodeError::InconsistentOffsets);
}

const MIXED_TEXT_PATTERN: &str =
    "([a-dA-D0-2éß語'’.,@:/ \n\u{301}\u{200B}]|the | www\\.|\\PC){0,60}";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The alphabet excludes the punctuation on which the scanner deliberately differs.
    #[test]
    fn scanner_matches_uax29_word_boundaries(
        text in "([a-cXéжא0-2]\u{301}?|['’, !\n\"(—-]){0,60}",
    ) {
        prop_assume!(!text.contains("א\"") && !text.contains("א'") && !text.contains("א\u{301}"));
        let text = text.replace(['\'', '’'], "x’").replace("\u{301},", ",");
        prop_assert_eq!(scan_spellings(&text), text.unicode_words().collect::<Vec<_>>());
    }

    #[test]
    fn scanner_treats_ascii_and_accented_letters_alike(text in "[a-c0-2', _-]{0,60}") {
        let accented = text.replace('a', "á");
        let actual: Vec<String> =
            scan_spellings(&accented).iter().map(|spelling| spelling.replace('á', "a")).collect();
        prop_assert_eq!(actual, scan_spellings(&text));
    }

    /// The SIMD path matches only before ASCII whitespace, so no-break spaces disable it.
    #[test]
    fn simd_path_matches_scalar_path(text in "([aZ09]{1,9}|[ -~]|[ .@'é]|com ){0,40}") {
        let with_no_break_spaces = text.replace(' ', "\u{A0}");
        prop_assert_eq!(scan_spellings(&text), scan_spellings(&with_no_break_spaces));
    }

    #[test]
    fn whitespace_mode_preserves_spellings(words in prop::collection::vec("a{0,12}[a\0é]", 0..40)) {
        let collection = build_collection(&[words.join(" ")]);
        let tokens = Tokens::new(&collection, TokenizationMode::Whitespace).unwrap();
        prop_assert_eq!(decode_tokens(&tokens), words);
    }

    #[test]
    fn tokens_are_independent_of_slicing_and_match_their_spans(
        texts in prop::collection::vec(MIXED_TEXT_PATTERN, 0..5),
        byte_budget in 0..20_usize,
        split_on_whitespace: bool,
    ) {
        let collection = build_collection(&texts);
        let mode =
            if split_on_whitespace { TokenizationMode::Whitespace } else { TokenizationMode::Words };
        let mut tokenizer = Tokenizer::new(&collection, mode);
        while !tokenizer.process_slice(&collection, byte_budget).unwrap() {}
        let sliced = tokenizer.finish();
        let expected = Tokens::new(&collection, mode).unwrap();
        prop_assert_eq!(&sliced.word_ids, &expected.word_ids);
        prop_assert_eq!(&sliced.document_offsets, &expected.document_offsets);
        for (document, text) in texts.iter().enumerate() {
            let word_ids: Option<Vec<u32>> =
                expected.scan_spans(text).map(|span| expected.find_word_id(&text[span])).collect();
            prop_assert_eq!(word_ids.as_deref(), Some(expected.document(document)));
        }
    }

    #[test]
    fn remap_assignments_preserves_the_value_of_each_kept_token(
        texts in prop::collection::vec("[a-c ]{0,40}", 1..5),
        removes_single_letters: [bool; 2],
    ) {
        let tokens = tokenize_texts(&texts);
        let clean_tokens = |removes_single_letters: bool, stop_word: &str| {
            let options = CleaningOptions {
                min_length: 1 + u32::from(removes_single_letters),
                custom_stop_words: vec![stop_word.into()],
                ..CleaningOptions::default()
            };
            CleanedTokens::new(&tokens, &options)
        };
        let previous = clean_tokens(removes_single_letters[0], "ab");
        let current = clean_tokens(removes_single_letters[1], "ba");
        let indices: Vec<usize> = (0..previous.word_ids.len()).collect();
        let expected: Vec<Option<usize>> = (0..texts.len())
            .flat_map(|document| {
                let previous_indices = previous.map_token_indices(&tokens, document);
                previous_indices.zip(current.map_token_indices(&tokens, document))
            })
            .filter(|(_, current_index)| current_index.is_ok())
            .map(|(previous_index, _)| previous_index.ok())
            .collect();
        let actual: Vec<_> = current.remap_assignments(&tokens, &previous, &indices).collect();
        prop_assert_eq!(actual, expected);

        let removed_count: u32 =
            CleaningRule::iter().map(|rule| current.removed_token_count(rule)).sum();
        prop_assert_eq!(current.word_ids.len() + removed_count as usize, tokens.word_ids.len());
        prop_assert_eq!(current.document_count(), texts.len());
    }

    #[test]
    fn from_bytes_inverts_into_bytes_and_never_panics_on_corruption(
        texts in prop::collection::vec(MIXED_TEXT_PATTERN, 0..5),
        index: prop::sample::Index,
        byte: u8,
    ) {
        let mut original = build_collection(&texts);
        original.language.stop_words.clear();
        let attachment = 7_u32;
        let mut bytes = original.clone().into_bytes(&attachment);
        prop_assert_eq!(Collection::from_bytes(bytes.clone()), Ok((original, attachment)));
        *index.get_mut(&mut bytes) = byte;
        if let Ok((corrupted, _)) = Collection::from_bytes::<u32>(bytes) {
            prop_assert_eq!(corrupted.names.iter().count(), corrupted.texts.iter().count());
        }
    }
}
