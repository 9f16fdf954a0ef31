//! Language and script detection.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use corpus::{StringArray, is_unspaced_script};
use import_types::LANGUAGES;
use whatlang::Script;

use crate::stop_words::load_stop_list;

const MAX_SAMPLE_COUNT: usize = 48;
const SAMPLE_BYTES: usize = 600;

/// The fraction of the samples that a secondary language needs for its stop words to apply.
const MIN_SECONDARY_LANGUAGE_FRACTION: f64 = 0.15;

/// A longer run of unspaced characters is assumed to be several words.
const MAX_UNSPACED_WORD_BYTES: usize = 12;

/// Returns the ISO 639-1 codes of the languages of `texts`, primary language first. Falls back to
/// English.
pub(crate) fn detect_languages(texts: &StringArray) -> Vec<String> {
    let samples = sample_text(texts.as_concatenated());
    let detections: Vec<_> =
        samples.iter().filter_map(|sample| Some((whatlang::detect(sample)?, *sample))).collect();
    let mut votes: Vec<(usize, &str)> = Vec::new();
    for language in LANGUAGES {
        let matches: Vec<_> = detections
            .iter()
            .filter(|(info, _)| info.lang().code() == language.iso_639_3)
            .collect();
        if matches.is_empty() {
            continue;
        }
        let stop_list = load_stop_list(language.code);
        let stop_words = stop_list.split_whitespace().collect();
        let confirmed = matches.iter().filter(|(info, sample)| {
            info.script() != Script::Latin || has_stop_words(sample, &stop_words)
        });
        votes.push((confirmed.count(), language.code));
    }
    votes.sort_by_key(|&(vote_count, code)| (Reverse(vote_count), code));

    let min_votes = (MIN_SECONDARY_LANGUAGE_FRACTION * samples.len() as f64).max(2.0);
    let accepted = votes.iter().enumerate().filter(|&(rank, &(vote_count, _))| {
        vote_count as f64 >= min_votes || (rank == 0 && 4 * vote_count >= samples.len())
    });
    let codes: Vec<String> = accepted.map(|(_, &(_, code))| code.to_owned()).collect();
    if codes.is_empty() { vec!["en".into()] } else { codes }
}

/// Whether at least 10% of the words of `sample` are in `stop_words`. The detector also assigns a
/// language to names, code and word lists, from which its stop list would remove content words.
fn has_stop_words(sample: &str, stop_words: &BTreeSet<&str>) -> bool {
    let sample = sample.to_lowercase();
    let words =
        sample.split(|character: char| !character.is_alphabetic()).filter(|word| word.len() > 1);
    let stop_word_count = words.clone().filter(|word| stop_words.contains(word)).count();
    10 * stop_word_count >= words.count().max(1)
}

/// Returns evenly spaced substrings of `text`.
fn sample_text(text: &str) -> Vec<&str> {
    let sample_count = (text.len() / SAMPLE_BYTES).clamp(1, MAX_SAMPLE_COUNT);
    let extract_sample = |index: usize| {
        let start = text.len() / sample_count * index;
        &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + SAMPLE_BYTES)]
    };
    (0..sample_count).map(extract_sample).collect()
}

/// Whether `texts` has enough unsegmented text in unspaced scripts to justify loading the
/// segmenter. False for a few names in such a script, and for text that is already segmented.
pub fn needs_segmentation(texts: &StringArray) -> bool {
    let mut unspaced_bytes = 0;
    let mut unsegmented_bytes = 0;
    for text in texts.iter().filter(|text| !text.is_ascii()) {
        for run in text.split(|character| !is_unspaced_script(character)) {
            unspaced_bytes += run.len();
            if run.len() > MAX_UNSPACED_WORD_BYTES {
                unsegmented_bytes += run.len();
            }
        }
    }
    unsegmented_bytes > texts.byte_count() / 200 && unsegmented_bytes > unspaced_bytes / 5
}
