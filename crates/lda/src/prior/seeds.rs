//! Seeded LDA: a larger prior weight for chosen words in chosen topics.

use crate::error::Error;
use crate::limits::MAX_SEED_STRENGTH;
use crate::topic::Topic;

/// Adds `strength` pseudocounts to β_kw for each seed word w of topic k (Lu, Ott, Cardie and Tsou
/// 2011).
///
/// ```
/// use lda::{Prior, Seeds};
///
/// let seeds = Seeds::new(vec![(7, 0), (8, 0)], 20)?;
/// let prior = Prior::new_symmetric(3, 0.1, 0.5)?.with_seeds(seeds)?;
/// assert_eq!((prior.word_beta(7, 0), prior.word_beta(7, 1)), (20.5, 0.5));
/// assert_eq!((prior.beta_sum(10, 0), prior.beta_sum(10, 1)), (45.0, 5.0));
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seeds {
    /// Sorted, distinct `(word, topic)` pairs.
    pairs: Vec<(u32, Topic)>,
    /// The number of seed words in each topic, up to the last seeded topic.
    word_counts: Vec<u32>,
    strength: u32,
}

impl Seeds {
    /// The maximum strength. Strength is an integer so that the kernels can store it as a count.
    pub const MAX_STRENGTH: u32 = MAX_SEED_STRENGTH;

    /// Creates seeds from `(word, topic)` pairs. Duplicate pairs are ignored.
    ///
    /// # Errors
    ///
    /// Fails unless `strength` is from 1 to [`Self::MAX_STRENGTH`].
    pub fn new(mut pairs: Vec<(u32, Topic)>, strength: u32) -> Result<Self, Error> {
        if !(1..=Self::MAX_STRENGTH).contains(&strength) {
            return Err(Error::SeedStrengthOutOfRange { strength });
        }
        pairs.sort_unstable();
        pairs.dedup();
        let topics = pairs.iter().map(|&(_, topic)| usize::from(topic));
        let mut word_counts = vec![0; topics.clone().max().map_or(0, |last| last + 1)];
        for topic in topics {
            word_counts[topic] += 1;
        }
        Ok(Self { pairs, word_counts, strength })
    }

    /// Whether there is no seed word.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// Every `(word, topic)` pair, sorted.
    pub fn pairs(&self) -> &[(u32, Topic)] {
        &self.pairs
    }

    /// The pseudocount that each pair adds.
    pub fn strength(&self) -> u32 {
        self.strength
    }

    /// The pairs of `word`.
    #[inline]
    pub fn word_pairs(&self, word: u32) -> &[(u32, Topic)] {
        let tail = &self.pairs[self.pairs.partition_point(|pair| pair.0 < word)..];
        &tail[..tail.iter().take_while(|pair| pair.0 == word).count()]
    }

    /// The pseudocount of `word` in `topic`: the strength, or zero.
    #[inline]
    pub fn pseudocount(&self, word: u32, topic: usize) -> u32 {
        if self.pairs.binary_search(&(word, topic as Topic)).is_ok() { self.strength } else { 0 }
    }

    /// The sum of the pseudocounts of all words in `topic`.
    #[inline]
    pub fn topic_pseudocount(&self, topic: usize) -> f64 {
        let word_count = self.word_counts.get(topic);
        word_count.map_or(0.0, |&word_count| f64::from(word_count) * f64::from(self.strength))
    }
}
