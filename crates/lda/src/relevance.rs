//! Ranks a topic's words by a combination of probability and lift.

use libm::log;

use crate::model::TopicModel;

/// Returns up to `limit` `(word, n_kw)` pairs of `topic` with nonzero counts, by descending
/// relevance (Sievert and Shirley 2014) and then by ascending id:
///
/// ```text
/// λ log p(w | k) + (1 − λ) log(p(w | k) / p(w))
/// ```
///
/// `lambda` = 1 ranks by probability. `lambda` = 0 ranks by lift, which favors words that are rare
/// in other topics.
pub fn rank_words(
    model: &dyn TopicModel,
    topic: usize,
    lambda: f64,
    limit: usize,
) -> Vec<(u32, f64)> {
    let frequencies = model.corpus().frequencies();
    let prior = model.prior();
    let mut entries = Vec::new();
    model.visit_word_counts(|word, visited_topic, count| {
        if visited_topic == topic {
            // The denominators of both probabilities are the same for every word, so they are omitted.
            let frequency = f64::from(frequencies[word as usize]);
            let relevance =
                log(count + prior.word_beta(word, topic)) - (1.0 - lambda) * log(frequency);
            entries.push((relevance, word, count));
        }
    });
    entries.sort_unstable_by(|left, right| right.0.total_cmp(&left.0).then(left.1.cmp(&right.1)));
    entries.into_iter().take(limit).map(|(_, word, count)| (word, count)).collect()
}
