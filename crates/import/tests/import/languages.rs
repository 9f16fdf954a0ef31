//! Language detection and stop words.

use corpus::StringArray;
use import::{check_stop_word_file_size, needs_segmentation, parse_stop_word_file};
use import_types::{ImportError, ImportOptions, LANGUAGES};

use crate::support::*;

const GERMAN: &str = "Der alte Hund lag den ganzen Tag vor dem Haus, \
    weil er nicht mehr mit uns in den Wald gehen wollte.\n";

const ENGLISH: &str = "The old dog lay in front of the house all day, \
    because he would not go to the woods with us.\n";

fn load_stop_words(code: &str) -> Vec<String> {
    let options = ImportOptions { language: Some(code.into()), ..create_unsplit_options() };
    let language = import_with_options(options, "a", "text").collection.language;
    language.stop_words.split_whitespace().map(str::to_owned).collect()
}

#[test]
fn language_detection_finds_primary_and_secondary_languages() {
    let detect_languages = |text: &str| import_file("a", text).report.languages;
    assert_eq!(detect_languages(GERMAN), ["de"]);
    assert_eq!(detect_languages(&(ENGLISH.repeat(40) + &GERMAN.repeat(20))), ["en", "de"]);
    assert_eq!(detect_languages("zucchini pizza gelato\nlasagna ravioli espresso"), ["en"]);
    assert_eq!(detect_languages("今日は天気がいいので、公園で本を読みました。"), ["ja"]);
}

#[test]
fn stop_lists_exist_for_all_languages_and_exclude_content_words() {
    let content_words = "state computer estado sentido faccia macht mann avions 先生 жизнь دولار مارس \
        живот design masalah 시간 مردم घर người estat peter";
    for code in LANGUAGES.iter().map(|language| language.code) {
        let stop_words = load_stop_words(code);
        assert!(stop_words.len() >= 25, "{code}");
        // In Italian, "state" is a form of "to be".
        for word in content_words.split(' ').filter(|&word| (code, word) != ("it", "state")) {
            assert!(!stop_words.iter().any(|stop_word| stop_word == word), "{code}: {word}");
        }
    }
}

#[test]
fn stop_lists_use_standard_orthography() {
    for (code, word) in [
        ("el", "είναι"),
        ("hu", "előtt"),
        ("lt", "iš"),
        ("ro", "și"),
        ("tr", "bir"),
        ("ur", "نہیں"),
    ] {
        assert!(load_stop_words(code).iter().any(|stop_word| stop_word == word), "{code}");
    }
}

#[test]
fn stop_word_file_must_be_small_text_and_loses_its_comments() {
    assert_eq!(parse_stop_word_file(b"oak#tree\r\nelm|tree".to_vec()).unwrap(), "oak\nelm");
    assert_eq!(parse_stop_word_file(vec![1, 2, 3]), Err(ImportError::StopWordFileNotText));
    assert_eq!(check_stop_word_file_size(200_000), Ok(()));
    assert_eq!(check_stop_word_file_size(200_001), Err(ImportError::StopWordFileTooLarge));
}

#[test]
fn needs_segmentation_holds_only_for_unsegmented_text() {
    let is_unsegmented = |text: &str| needs_segmentation(&StringArray::from_iter([text]));
    assert!(is_unsegmented("我们今天去图书馆看书。"));
    assert!(!is_unsegmented("我们 今天 去 图书馆 看书"));
    assert!(!is_unsegmented("He lives in 北京."));
}
