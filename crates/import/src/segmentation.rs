//! Word segmentation for Chinese, Japanese, Thai and other scripts written without spaces.

use std::collections::{HashMap, HashSet};

use corpus::{Collection, StringArray, WORD_BREAK, is_unspaced_script};
use icu_segmenter::options::WordBreakInvariantOptions;
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed};
use unicode_normalization::UnicodeNormalization;

/// Longer runs of characters are segmented in chunks, which bounds the segmenter's running time.
/// Natural text has punctuation at much shorter intervals.
const MAX_RUN_LENGTH: usize = 500;

/// The minimum number of times that two segments must be adjacent to be merged.
const MIN_PAIR_COUNT: u32 = 8;

/// Normalizes the texts of `collection` to NFC, and inserts [`WORD_BREAK`] between adjacent words.
/// `report_progress` receives the fraction of the documents that is done.
pub fn segment_words(collection: &mut Collection, report_progress: &mut dyn FnMut(f64)) {
    let segmenter = WordSegmenter::new_auto(WordBreakInvariantOptions::default());
    let mut segmented = StringArray::default();
    for text in collection.texts.iter() {
        report_progress(segmented.len() as f64 / collection.len() as f64);
        segmented.push(&insert_word_breaks(segmenter, text));
    }
    let stop_words = collection.language.stop_words.split_whitespace().collect();
    collection.texts = merge_collocations(&segmented, &stop_words);
}

fn insert_word_breaks(segmenter: WordSegmenterBorrowed, text: &str) -> String {
    let characters: Vec<char> = text.nfc().collect();
    let mut output = String::new();
    let is_same_class =
        |left: &char, right: &char| is_unspaced_script(*left) == is_unspaced_script(*right);
    for run in characters.chunk_by(is_same_class) {
        if !is_unspaced_script(run[0]) {
            push_segment(&mut output, &String::from_iter(run));
            continue;
        }
        for chunk in run.chunks(MAX_RUN_LENGTH).map(String::from_iter) {
            let boundaries: Vec<usize> = segmenter.segment_str(&chunk).collect();
            for &[start, end] in boundaries.array_windows() {
                push_segment(&mut output, &chunk[start..end]);
            }
        }
    }
    output
}

/// Appends `segment` to `output`, after a [`WORD_BREAK`] if the two would otherwise form one word.
fn push_segment(output: &mut String, segment: &str) {
    let ends_with_word = output
        .ends_with(|character: char| character.is_alphanumeric() || is_unspaced_script(character));
    if ends_with_word && segment.starts_with(char::is_alphanumeric) {
        output.push(WORD_BREAK);
    }
    output.push_str(segment);
}

fn is_han(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9FFF}')
}

/// The segmenter splits names that are not in its dictionary. This merges a single Han character
/// with an adjacent segment if one of the two rarely occurs without the other.
fn merge_collocations(texts: &StringArray, stop_words: &HashSet<&str>) -> StringArray {
    let mut segment_counts = HashMap::<&str, u32>::new();
    let mut pair_counts = HashMap::<(&str, &str), u32>::new();
    for text in texts.iter() {
        for segment in text.split(|character| !is_han(character)) {
            *segment_counts.entry(segment).or_default() += 1;
        }
        for (_, pair) in find_han_breaks(text) {
            *pair_counts.entry(pair).or_default() += 1;
        }
    }
    let is_collocation = |pair @ (left, right): (&str, &str)| {
        let pair_count = pair_counts[&pair];
        let left_count = segment_counts[left];
        let right_count = segment_counts[right];
        pair_count >= MIN_PAIR_COUNT
            && left.chars().count() + right.chars().count() <= 3
            && 4 * pair_count >= left_count.min(right_count)
            && 50 * pair_count >= left_count.max(right_count)
            && !stop_words.contains(left)
            && !stop_words.contains(right)
    };
    let merge_in_text = |text: &str| {
        let mut output = String::new();
        let mut copied_length = 0;
        for (offset, pair @ (left, _)) in find_han_breaks(text) {
            let is_left_merged = copied_length > 0 && offset - left.len() <= copied_length;
            if is_collocation(pair) && !is_left_merged {
                output.push_str(&text[copied_length..offset]);
                copied_length = offset + WORD_BREAK.len_utf8();
            }
        }
        output + &text[copied_length..]
    };
    texts.iter().map(merge_in_text).collect()
}

/// Yields the offset of each [`WORD_BREAK`] between Han characters, with the segments on each side.
fn find_han_breaks(text: &str) -> impl Iterator<Item = (usize, (&str, &str))> {
    text.match_indices(WORD_BREAK).filter_map(|(offset, word_break)| {
        let left = text[..offset].rsplit(|character| !is_han(character)).next()?;
        let right =
            text[offset + word_break.len()..].split(|character| !is_han(character)).next()?;
        (!left.is_empty() && !right.is_empty()).then_some((offset, (left, right)))
    })
}
