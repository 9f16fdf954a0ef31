//! The coherence and exclusivity of each topic's top words.

use libm::log;
use serde::{Deserialize, Serialize};

use crate::corpus::Corpus;
use crate::estimates::Estimates;

/// The number of top words from which a topic's scores are computed.
pub const TOP_WORD_COUNT: usize = 10;

/// The scores of one topic. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    /// The mean normalized pointwise mutual information over pairs of top words, from −1 to 1.
    pub coherence: f64,
    /// The mean of φ_kw / Σ_j φ_jw over the top words, from 0 to 1.
    pub exclusivity: f64,
}

/// Returns the scores of each topic, or `None` for a topic with fewer than two words.
pub fn score_topics(estimates: &Estimates) -> Vec<Option<Quality>> {
    let top_words: Vec<Vec<u32>> = estimates
        .find_top_words(TOP_WORD_COUNT)
        .into_iter()
        .map(|word_counts| word_counts.into_iter().map(|(word, _)| word).collect())
        .collect();
    let score_topic = |(topic, coherence): (usize, Option<f64>)| {
        let coherence = coherence?;
        let exclusivity = compute_exclusivity(estimates, topic, &top_words[topic]);
        Some(Quality { coherence, exclusivity })
    };
    let coherences = compute_coherences(estimates.corpus(), &top_words);
    coherences.into_iter().enumerate().map(score_topic).collect()
}

/// Returns the mean scores over the topics that have scores.
pub fn compute_mean_quality(estimates: &Estimates) -> Option<Quality> {
    let scores: Vec<Quality> = score_topics(estimates).into_iter().flatten().collect();
    let topic_count = scores.len() as f64;
    (!scores.is_empty()).then(|| Quality {
        coherence: scores.iter().map(|score| score.coherence).sum::<f64>() / topic_count,
        exclusivity: scores.iter().map(|score| score.exclusivity).sum::<f64>() / topic_count,
    })
}

fn compute_exclusivity(estimates: &Estimates, topic: usize, words: &[u32]) -> f64 {
    let phis = words.iter().map(|&word| estimates.compute_phi(word));
    let fractions = phis.map(|phi| phi[topic] / phi.iter().sum::<f64>());
    fractions.sum::<f64>() / words.len() as f64
}

/// Returns, for each list of up to [`TOP_WORD_COUNT`] words, the mean [NPMI](compute_npmi) over its
/// pairs. Probabilities are fractions of the nonempty documents.
fn compute_coherences(corpus: &Corpus, top_words: &[Vec<u32>]) -> Vec<Option<f64>> {
    let offsets = corpus.document_offsets();
    let document_count = offsets.array_windows().filter(|[start, end]| start < end).count() as f64;
    let compute_mean_npmi = |(words, subset_counts): (&Vec<u32>, Vec<u32>)| {
        let compute_joint = |a: usize, b: usize| {
            let mask = 1 << a | 1 << b;
            let subsets = subset_counts.iter().enumerate();
            let supersets = subsets.filter(|(subset, _)| subset & mask == mask);
            f64::from(supersets.map(|(_, count)| count).sum::<u32>()) / document_count
        };
        let marginals: Vec<f64> = (0..words.len()).map(|a| compute_joint(a, a)).collect();
        let scores: Vec<f64> = (0..words.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .map(|(a, b)| compute_npmi(marginals[a], marginals[b], compute_joint(a, b)))
            .collect();
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    };
    top_words.iter().zip(count_word_subsets(corpus, top_words)).map(compute_mean_npmi).collect()
}

/// Returns the normalized pointwise mutual information (Bouma 2009; Lau, Newman and Baldwin 2014):
///
/// ```text
/// NPMI(a, b) = log(p(a, b) / (p(a) p(b))) / −log p(a, b)
/// ```
///
/// It is −1 for words that never co-occur, 0 for independent words, and 1 for words that always do.
fn compute_npmi(marginal_a: f64, marginal_b: f64, joint: f64) -> f64 {
    match joint {
        0.0 => -1.0,
        1.0 => 1.0,
        _ => log(joint / (marginal_a * marginal_b)) / -log(joint),
    }
}

/// Counts, for each topic, the documents that contain exactly each subset of its top words, indexed
/// by bit mask. It makes one pass over the corpus for all topics.
fn count_word_subsets(corpus: &Corpus, top_words: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut word_bits = vec![Vec::new(); corpus.vocabulary_size()];
    for (topic, words) in top_words.iter().enumerate() {
        for (rank, &word) in words.iter().enumerate() {
            word_bits[word as usize].push((topic, 1 << rank));
        }
    }
    let mut subset_counts = vec![vec![0; 1 << TOP_WORD_COUNT]; top_words.len()];
    let mut subsets = vec![0usize; top_words.len()];
    let mut present_topics = Vec::new();
    for document in 0..corpus.document_count() {
        let words = corpus.document(document).iter();
        for &(topic, bit) in words.flat_map(|&word| &word_bits[word as usize]) {
            if subsets[topic] == 0 {
                present_topics.push(topic);
            }
            subsets[topic] |= bit;
        }
        for topic in present_topics.drain(..) {
            subset_counts[topic][std::mem::take(&mut subsets[topic])] += 1;
        }
    }
    subset_counts
}
