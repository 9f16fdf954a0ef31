//! The thresholds by which chains from different seeds agree.

use protocol::topics::evaluation::TopicStability;

/// The log-likelihood traces agree if their split R-hat is below this.
pub const R_HAT_THRESHOLD: f64 = 1.1;

/// A topic has a match in another chain if their overlap is at least this.
const MIN_OVERLAP: f64 = 0.5;

/// The number of other chains in which `topic` has a match.
pub fn count_matches(topic: &TopicStability) -> usize {
    topic.overlaps.iter().filter(|&&overlap| overlap >= MIN_OVERLAP).count()
}

/// The number of `topics` that have a match in every other chain.
pub fn count_stable_topics(topics: &[TopicStability]) -> usize {
    topics.iter().filter(|topic| count_matches(topic) == topic.overlaps.len()).count()
}
