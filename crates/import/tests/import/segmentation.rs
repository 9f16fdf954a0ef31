//! Word segmentation of unspaced scripts.

use corpus::{Collection, WORD_BREAK};
use import::segmentation::segment_words;

/// Returns `text` with `|` at each inserted word break.
fn segment_text(text: &str) -> String {
    let mut collection = Collection::from_english_documents([("", text)]);
    segment_words(&mut collection, &mut |_| {});
    collection.texts.get(0).replace(WORD_BREAK, "|")
}

#[test]
fn segment_words_inserts_breaks_only_in_unspaced_scripts() {
    assert_eq!(segment_text("我们喜欢音乐，and don't"), "我们|喜欢|音乐，and don't");
    assert_eq!(segment_text("東京の大学でRustを"), "東京|の|大学|で|Rust|を");
}

#[test]
fn segment_words_merges_a_recurring_pair() {
    assert_eq!(segment_text("賈璉。"), "賈|璉。");
    assert_eq!(segment_text(&"賈璉。".repeat(8)), "賈璉。".repeat(8));
}
