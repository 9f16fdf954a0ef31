//! Looks up seed words in the vocabulary.

use lda::{Seeds, Topic};

use crate::api::variant::{ModelVariant, SupervisionSummary};
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::text::truncate_value;

/// The maximum number of missing seed words that a summary lists.
const MAX_LISTED_MISSING_WORDS: usize = 8;

/// The seed words of `variant` that are in the training vocabulary. `topic_count` is at least 1.
pub fn resolve_seed_words(
    variant: &ModelVariant,
    topic_count: usize,
    corpus: &PreparedCorpus,
) -> Result<(Seeds, SupervisionSummary), EngineError> {
    let seeded_topic_count = variant.seed_words.len();
    if seeded_topic_count > topic_count {
        return Err(EngineError::TooManySeededTopics { seeded_topic_count, topic_count });
    }
    let seed_strength = variant
        .seed_strength
        .unwrap_or_else(|| compute_default_strength(corpus.training.token_count(), topic_count));
    let mut summary = SupervisionSummary { seed_strength, ..SupervisionSummary::default() };
    let mut pairs = Vec::new();
    for (topic, words) in variant.seed_words.iter().enumerate() {
        for word in words {
            match corpus.find_trained_word(word) {
                Ok(word_id) => pairs.push((word_id, topic as Topic)),
                Err(reason) => {
                    summary.missing_seed_word_count += 1;
                    if summary.missing_seed_words.len() < MAX_LISTED_MISSING_WORDS {
                        let word = truncate_value(word);
                        summary.missing_seed_words.push(format!("“{word}” ({reason})"));
                    }
                }
            }
        }
    }
    Ok((Seeds::new(pairs, seed_strength)?, summary))
}

/// 1% of the mean topic size and at least 10, so that the effect is similar at any corpus size.
fn compute_default_strength(token_count: usize, topic_count: usize) -> u32 {
    (token_count / topic_count / 100).max(10) as u32
}
