//! The sweeps at which a run is recorded.
//!
//! The schedule depends only on the corpus, so traces, averages and clouds are the same at every
//! pace and on every machine.

use lda::TopicModel;

/// Every sweep is recorded for a corpus of up to this many tokens.
const MAX_SMALL_CORPUS_TOKENS: usize = 50_000;

pub fn has_small_corpus(model: &dyn TopicModel) -> bool {
    model.corpus().token_count() <= MAX_SMALL_CORPUS_TOKENS
}

/// Whether `model` is at the end of a sweep that is recorded.
pub fn is_recording_due(model: &dyn TopicModel) -> bool {
    let stride = match model.sweep_count() {
        _ if has_small_corpus(model) => 1,
        ..=6 => 1,
        7..=10 => 2,
        11..=30 => 5,
        _ => 10,
    };
    model.cursor() == 0 && model.sweep_count().is_multiple_of(stride)
}
