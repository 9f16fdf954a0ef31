//! Each topic's top words, by an exponential moving average of their counts.
//!
//! Raw counts fluctuate between sweeps. The averaging window grows with the sweep count, so early
//! changes appear immediately and later clouds are stable.

use std::borrow::Cow;
use std::ops::Range;

use lda::TopicModel;

use crate::api::snapshot::CLOUD_WORD_COUNT;

/// The number of a topic's top words that are counted at a sweep. The others count as zero.
const CANDIDATE_COUNT: usize = 2 * CLOUD_WORD_COUNT;

const MAX_WINDOW_SWEEPS: f32 = 60.0;

/// A word that is no longer a candidate is dropped when its average falls to this count.
const MIN_AVERAGE_COUNT: f32 = 0.01;

const KEYWORD_COUNT: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct WeightedWord {
    pub word_id: u32,
    pub count: f32,
}

#[derive(Clone, Debug, Default)]
pub struct TopicAverage {
    /// By descending count.
    pub words: Vec<WeightedWord>,
    /// The average of n_k.
    pub token_count: f32,
}

#[derive(Clone, Debug)]
pub struct CloudAverages {
    pub topics: Vec<TopicAverage>,
    /// The last sweep that the averages include.
    pub last_recorded_sweep: Option<u32>,
}

impl CloudAverages {
    /// Averages of the current counts of `model` alone.
    pub fn new(model: &dyn TopicModel) -> Self {
        let topics = vec![TopicAverage::default(); model.topic_count()];
        let mut averages = Self { topics, last_recorded_sweep: None };
        averages.record_counts(model);
        averages
    }

    /// Adds the current counts of `model` to the averages.
    pub fn record_counts(&mut self, model: &dyn TopicModel) {
        self.topics = self.compute_current_averages(model, 0..model.topic_count()).into_owned();
        self.last_recorded_sweep = Some(model.sweep_count());
    }

    /// The averages that `topics` would have if the current counts were recorded.
    pub fn compute_current_averages(
        &self,
        model: &dyn TopicModel,
        topics: Range<usize>,
    ) -> Cow<'_, [TopicAverage]> {
        let averages = &self.topics[topics.clone()];
        let decay = match self.last_recorded_sweep {
            Some(sweep) if sweep == model.sweep_count() => return Cow::Borrowed(averages),
            Some(sweep) => (sweep..model.sweep_count()).map(compute_decay).product(),
            None => 0.0,
        };
        let topic_sizes = model.topic_sizes();
        let counts = find_candidates(model, topics.clone()).into_iter().zip(&topic_sizes[topics]);
        let blended = averages.iter().zip(counts).map(|(average, (words, &topic_size))| {
            average.blend_counts(decay, words, topic_size as f32)
        });
        Cow::Owned(blended.collect())
    }

    /// Whether the averages have the topic count of `model`, and only words of its vocabulary.
    pub fn is_compatible_with(&self, model: &dyn TopicModel) -> bool {
        let vocabulary_size = model.corpus().vocabulary_size();
        let mut words = self.topics.iter().flat_map(|average| &average.words);
        self.topics.len() == model.topic_count()
            && words.all(|word| (word.word_id as usize) < vocabulary_size)
    }
}

/// The weight that the previous average keeps across the sweep after `sweep`.
fn compute_decay(sweep: u32) -> f32 {
    let window = (1.0 + sweep as f32 / 4.0).min(MAX_WINDOW_SWEEPS);
    1.0 - 1.0 / window
}

/// The largest counts of each of `topics`, in descending order, including seed pseudocounts.
fn find_candidates(model: &dyn TopicModel, topics: Range<usize>) -> Vec<Vec<WeightedWord>> {
    let corpus = model.corpus();
    let seed_strength = model.prior().seeds().strength();
    let mut candidates = vec![Vec::new(); topics.len()];
    // The count that a word must exceed to become a candidate. Infinite outside `topics`.
    let mut thresholds = vec![f64::INFINITY; model.topic_count()];
    thresholds[topics.clone()].fill(0.0);
    let mut word_counts = Vec::new();
    for word_ids in corpus.words_by_frequency().chunks(64) {
        let max_count = f64::from(corpus.frequencies()[word_ids[0] as usize] + seed_strength);
        if thresholds.iter().all(|&threshold| threshold >= max_count) {
            break;
        }
        for &word_id in word_ids {
            model.read_word_counts_with_seeds(word_id, &mut word_counts);
            for &(topic, count) in &word_counts {
                if count > thresholds[topic] {
                    let words = &mut candidates[topic - topics.start];
                    let word = WeightedWord { word_id, count: count as f32 };
                    insert_top_word(words, word, CANDIDATE_COUNT);
                    thresholds[topic] =
                        words.get(CANDIDATE_COUNT - 1).map_or(0.0, |last| last.count.into());
                }
            }
        }
    }
    candidates
}

/// Inserts `word` after those with at least its count, and keeps the first `max_length` words.
fn insert_top_word(words: &mut Vec<WeightedWord>, word: WeightedWord, max_length: usize) {
    let index = words.partition_point(|other| other.count >= word.count);
    if index < max_length {
        words.truncate(max_length - 1);
        words.insert(index, word);
    }
}

impl TopicAverage {
    /// The ids of the cloud's words, each with p(word | `topic`).
    pub fn compute_cloud(&self, model: &dyn TopicModel, topic: usize) -> Vec<(u32, f64)> {
        let prior = model.prior();
        let total =
            f64::from(self.token_count) + prior.beta_sum(model.corpus().vocabulary_size(), topic);
        let words = self.words.iter().take(CLOUD_WORD_COUNT);
        words.map(|word| (word.word_id, (f64::from(word.count) + prior.beta()) / total)).collect()
    }

    /// The ids of the three words of the cloud that are most relevant at λ = ½. The most probable
    /// words are not used, because they tend to be common to all topics.
    pub fn select_keywords(&self, frequencies: &[u32]) -> impl Iterator<Item = u32> + use<> {
        let mut keywords = Vec::with_capacity(KEYWORD_COUNT);
        for word in self.words.iter().take(CLOUD_WORD_COUNT) {
            let relevance = word.count / (frequencies[word.word_id as usize] as f32).sqrt();
            let keyword = WeightedWord { count: relevance, ..*word };
            insert_top_word(&mut keywords, keyword, KEYWORD_COUNT);
        }
        keywords.into_iter().map(|keyword| keyword.word_id)
    }

    /// `decay` times this average, plus `1 - decay` times the counts in `words`. Every word in
    /// `words` is kept, however small its average, so that a rising word can enter the cloud.
    fn blend_counts(&self, decay: f32, mut words: Vec<WeightedWord>, token_count: f32) -> Self {
        for word in &mut words {
            word.count *= 1.0 - decay;
        }
        words.sort_unstable_by_key(|word| word.word_id);
        let candidate_count = words.len();
        let max_length = candidate_count + CANDIDATE_COUNT;
        for &WeightedWord { word_id, count } in &self.words {
            let count = count * decay;
            match words[..candidate_count].binary_search_by_key(&word_id, |word| word.word_id) {
                Ok(index) => words[index].count += count,
                Err(_) if count > MIN_AVERAGE_COUNT && words.len() < max_length => {
                    words.push(WeightedWord { word_id, count });
                }
                Err(_) => {}
            }
        }
        words.sort_by(|left, right| right.count.total_cmp(&left.count));
        Self { words, token_count: self.token_count * decay + token_count * (1.0 - decay) }
    }
}
