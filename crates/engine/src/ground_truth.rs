//! Generates a synthetic corpus, and measures a model's distance from its true parameters.

use corpus::Collection;
use lda::matching::{compute_total_variation, solve_assignment};
use lda::synthetic::{self, SyntheticCorpus};
use lda::{Estimates, Prior, TopicModel};

use crate::api::ground_truth::{BARS_GRID_SIZE, SyntheticCorpusConfig, TopicMatch};
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::random_stream::RandomStream;

/// The parameters that generated a synthetic corpus.
pub struct GroundTruth {
    is_bars: bool,
    words: Vec<String>,
    corpus: SyntheticCorpus,
}

/// Generates the documents of a synthetic corpus.
///
/// # Errors
///
/// Fails if a parameter of `config` is out of range.
pub fn generate_collection(config: &SyntheticCorpusConfig) -> Result<Collection, EngineError> {
    Ok(GroundTruth::new(config)?.to_collection())
}

impl GroundTruth {
    pub fn new(config: &SyntheticCorpusConfig) -> Result<Self, EngineError> {
        let topic_config = if config.is_bars { &SyntheticCorpusConfig::BARS } else { config };
        let topic_count = topic_config.topic_count as usize;
        let process = synthetic::SyntheticCorpusConfig {
            prior: Prior::new_symmetric(topic_count, config.alpha, topic_config.beta)?,
            vocabulary_size: topic_config.vocabulary_size as usize,
            document_count: config.document_count as usize,
            document_length: config.document_length as usize,
        };
        let mut generator = RandomStream::SyntheticCorpus.create_generator(config.seed);
        let corpus = if config.is_bars {
            let topics = synthetic::create_bar_topics(BARS_GRID_SIZE);
            process.generate_from_topics(topics, &mut generator)?
        } else {
            process.generate_corpus(&mut generator)?
        };
        let word_ids = 0..process.vocabulary_size;
        let words = word_ids.map(|word_id| format_word(word_id, config.is_bars)).collect();
        Ok(Self { is_bars: config.is_bars, words, corpus })
    }

    pub fn to_collection(&self) -> Collection {
        let corpus = &self.corpus.corpus;
        Collection::from_english_documents((0..corpus.document_count()).map(|document| {
            let word_ids = corpus.document(document).iter();
            let words: Vec<&str> = word_ids.map(|&id| self.words[id as usize].as_str()).collect();
            (format!("Document {}", document + 1), words.join(" "))
        }))
    }
}

fn format_word(word_id: usize, is_bars: bool) -> String {
    if is_bars {
        format!("r{}c{}", word_id / BARS_GRID_SIZE + 1, word_id % BARS_GRID_SIZE + 1)
    } else {
        format!("w{}", word_id + 1)
    }
}

/// The minimum-distance matching between the true topics and a model's topics.
pub struct TopicMatching<'a> {
    truth: &'a GroundTruth,
    pub estimates: Estimates<'a>,
    /// φ of each of the model's topics, by true word id.
    phi: Vec<Vec<f64>>,
    /// For each true topic, the model's topic.
    matched_topics: Vec<Option<usize>>,
}

impl<'a> TopicMatching<'a> {
    pub fn new(truth: &'a GroundTruth, corpus: &PreparedCorpus, model: &'a dyn TopicModel) -> Self {
        let estimates = Estimates::new(model, None);
        let mut phi = vec![vec![0.0; truth.words.len()]; model.topic_count()];
        for (true_id, word) in truth.words.iter().enumerate() {
            if let Some(raw_id) = corpus.tokens.find_word_id(word)
                && let Ok(word_id) = corpus.cleaned.id_mapping[raw_id as usize]
            {
                for (row, probability) in phi.iter_mut().zip(estimates.compute_phi(word_id)) {
                    row[true_id] = probability;
                }
            }
        }
        let true_topics = &truth.corpus.topics;
        let matched_topics = solve_assignment(true_topics.len(), phi.len(), |true_topic, topic| {
            compute_total_variation(&true_topics[true_topic], &phi[topic])
        });
        Self { truth, estimates, phi, matched_topics }
    }

    fn compute_distance(&self, true_topic: usize) -> f64 {
        let true_phi = &self.truth.corpus.topics[true_topic];
        self.matched_topics[true_topic]
            .map_or(1.0, |topic| compute_total_variation(true_phi, &self.phi[topic]))
    }

    /// The mean distance between a true topic and its match.
    pub fn compute_topic_distance(&self) -> f64 {
        let true_topics = 0..self.matched_topics.len();
        compute_mean(true_topics.map(|true_topic| self.compute_distance(true_topic)))
    }

    /// The true θ of `document`, by the model's topic indices. Unmatched true topics are omitted.
    pub fn remap_true_mixture(&self, document: usize) -> Vec<f64> {
        let true_mixture = &self.truth.corpus.mixtures[document];
        let mut mixture = vec![0.0; self.phi.len()];
        for (&matched_topic, &fraction) in self.matched_topics.iter().zip(true_mixture) {
            if let Some(topic) = matched_topic {
                mixture[topic] = fraction;
            }
        }
        mixture
    }

    /// The mean distance between the true and the estimated θ, over the training documents.
    pub fn compute_mixture_distance(&self) -> f64 {
        let corpus = self.estimates.corpus();
        let documents = (0..corpus.document_count())
            .filter(|&document| !corpus.token_range(document).is_empty());
        compute_mean(documents.map(|document| {
            let true_mixture = self.remap_true_mixture(document);
            let unmatched_fraction = 1.0 - true_mixture.iter().sum::<f64>();
            compute_total_variation(&true_mixture, &self.estimates.compute_theta(document))
                + 0.5 * unmatched_fraction
        }))
    }

    /// Each true topic with its match.
    pub fn list_matches(&self) -> Vec<TopicMatch> {
        (0..self.matched_topics.len()).map(|true_topic| self.describe_match(true_topic)).collect()
    }

    fn describe_match(&self, true_topic: usize) -> TopicMatch {
        const TOP_WORD_COUNT: usize = 6;
        let true_phi = &self.truth.corpus.topics[true_topic];
        let matched_topic = self.matched_topics[true_topic];
        let mut word_ids: Vec<usize> = (0..true_phi.len()).collect();
        if !self.truth.is_bars {
            word_ids.sort_by(|&left, &right| true_phi[right].total_cmp(&true_phi[left]));
            word_ids.truncate(TOP_WORD_COUNT);
        }
        let estimate = |&id: &usize| matched_topic.map_or(0.0, |topic| self.phi[topic][id]);
        TopicMatch {
            topic: matched_topic.map(|topic| topic as u32),
            distance: self.compute_distance(true_topic),
            words: word_ids.iter().map(|&id| self.truth.words[id].clone()).collect(),
            true_probabilities: word_ids.iter().map(|&id| true_phi[id]).collect(),
            estimated_probabilities: word_ids.iter().map(estimate).collect(),
        }
    }
}

fn compute_mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
