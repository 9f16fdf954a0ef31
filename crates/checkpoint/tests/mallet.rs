//! Reading MALLET states.

use std::io::Write;

use checkpoint::mallet::read_state;
use checkpoint::{CheckpointError, MalletLineError, is_checkpoint};
use corpus::StringArray;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEADER: &str = "#doc source pos typeindex type topic\r\n#alpha : 1 1\r\n#beta : 1\r\n";

#[test]
fn read_state_accepts_gzip_and_gaps_in_document_indices() {
    let text = "#doc source pos typeindex type topic\n#alpha : 0.1 5 \n#beta : 0.01\n\
        0 NA 0 0 thorn 0\n0 NA 1 1 rose 1\n2 NA 0 0 thorn 1\n";
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    let file = encoder.finish().unwrap();
    assert!(is_checkpoint("anything", &file) && !is_checkpoint("a.txt", b"#doc is a word"));
    let (collection, state) = read_state(&file).unwrap();
    assert_eq!((state.alpha, state.beta), (vec![0.1, 5.0], 0.01));
    assert_eq!(collection.texts, StringArray::from_iter(["thorn rose", "", "thorn"]));
    assert_eq!(state.tokens.document_offsets, [0, 2, 2, 3]);
    assert_eq!(state.tokens.topics, [0, 1, 1]);
    assert!(read_state(&file[..file.len() - 5]).is_err());
}

#[test]
fn read_state_accepts_spaces_in_the_source_field() {
    let file = format!("{HEADER}0 my file.txt 0 0 rose 1\r\n");
    let (collection, _) = read_state(file.as_bytes()).unwrap();
    assert_eq!(collection.names, StringArray::from_iter(["my file.txt"]));
}

#[test]
fn read_state_reports_the_invalid_line_and_the_reason() {
    for (line, reason) in [
        ("0 NA 0 0 rose 0", MalletLineError::DocumentOutOfOrder),
        ("1 NA 0 0 rose 2", MalletLineError::TopicOutOfRange { topic: 2, topic_count: 2 }),
        ("1 NA 0 rose 0", MalletLineError::InvalidToken),
        ("999999999 NA 0 0 rose 0", MalletLineError::TooLarge),
    ] {
        let file = format!("{HEADER}1 NA 0 0 rose 0\n{line}");
        let expected = CheckpointError::InvalidMalletLine { line_number: 5, reason };
        assert_eq!(read_state(file.as_bytes()).err(), Some(expected), "{line}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn read_state_fails_or_gives_every_token_a_topic(
        lines in "([0-3] (NA|a b)? [0-9] 0 \\PC{0,3} [0-2]\n){0,4}"
    ) {
        if let Ok((collection, state)) = read_state(format!("{HEADER}{lines}").as_bytes()) {
            let token_count = collection.texts.iter().flat_map(str::split_whitespace).count();
            prop_assert_eq!(token_count, state.tokens.topics.len());
            prop_assert_eq!(state.tokens.document_offsets.len(), collection.len() + 1);
        }
    }
}
