//! Point estimates of the document mixtures θ and the topics φ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::averages::Averages;
use crate::corpus::Corpus;
use crate::model::TopicModel;
use crate::prior::Prior;

/// θ_dk = (n_dk + α_k) / (n_d + Σα) and φ_kw = (n_kw + β) / (n_k + Vβ), from a model's current counts
/// or from their means over several sweeps.
///
/// ```
/// use lda::{Chain, Corpus, Estimates, Prior};
///
/// let corpus = Corpus::from_documents([[0, 0, 1]], 2)?;
/// let prior = Prior::new_symmetric(2, 0.5, 1.0)?;
/// let generator = sampling::Generator::new(1, 0);
/// let chain = Chain::from_assignments(corpus, prior, &[0, 0, 1], generator, 0)?;
/// let estimates = Estimates::new(&chain, None);
/// assert_eq!(estimates.compute_theta(0), [2.5 / 4.0, 1.5 / 4.0]);
/// assert_eq!(estimates.compute_phi(0), [3.0 / 4.0, 1.0 / 3.0]);
/// # Ok::<(), lda::Error>(())
/// ```
pub struct Estimates<'a> {
    model: &'a dyn TopicModel,
    averages: Option<&'a Averages>,
    /// 1 / (n_k + Vβ) for each topic.
    scales: Vec<f64>,
}

impl<'a> Estimates<'a> {
    /// Uses `averages` if they contain a sample with the model's K, and otherwise the current counts.
    pub fn new(model: &'a dyn TopicModel, averages: Option<&'a Averages>) -> Self {
        let averages = averages.filter(|averages| {
            averages.sample_count() > 0 && averages.topic_count() == model.topic_count()
        });
        let sizes = averages.map_or_else(|| model.topic_sizes(), Averages::compute_topic_means);
        let vocabulary_size = model.corpus().vocabulary_size();
        let prior = model.prior();
        let compute_scale = |(topic, size)| 1.0 / (size + prior.beta_sum(vocabulary_size, topic));
        Self { model, averages, scales: sizes.into_iter().enumerate().map(compute_scale).collect() }
    }

    /// The training corpus.
    pub fn corpus(&self) -> &Corpus {
        self.model.corpus()
    }

    /// The current prior.
    pub fn prior(&self) -> &Prior {
        self.model.prior()
    }

    /// n_dk for each topic.
    pub fn document_counts(&self, document: usize) -> Vec<f64> {
        match self.averages {
            Some(averages) => averages.compute_document_means(document),
            None => self.model.document_topic_counts(document),
        }
    }

    /// n_kw for each topic. All are zero if `word` is outside the vocabulary.
    pub fn word_counts(&self, word: u32) -> Vec<f64> {
        let is_in_vocabulary = (word as usize) < self.corpus().vocabulary_size();
        if let Some(averages) = self.averages.filter(|_| is_in_vocabulary) {
            return averages.compute_word_means(word);
        }
        let mut counts = vec![0.0; self.scales.len()];
        if is_in_vocabulary {
            self.model.add_word_counts(word, &mut counts);
        }
        counts
    }

    /// Calls `visit(word, topic, count)` for each nonzero n_kw, in unspecified order.
    pub fn visit_word_counts(&self, visit: impl FnMut(u32, usize, f64)) {
        match self.averages {
            Some(averages) => averages.visit_word_means(visit),
            None => self.model.visit_word_counts(visit),
        }
    }

    /// Returns p(topic | `document`) for each topic.
    pub fn compute_theta(&self, document: usize) -> Vec<f64> {
        let alpha = self.prior().document_alphas(document);
        compute_posterior_mean(self.document_counts(document).into_iter(), &alpha)
    }

    /// Returns p(`word` | topic) for each topic.
    pub fn compute_phi(&self, word: u32) -> Vec<f64> {
        let beta = self.prior().beta();
        let seeds = self.prior().seeds();
        let mut phi = self.word_counts(word);
        for &(_, topic) in seeds.word_pairs(word) {
            phi[usize::from(topic)] += f64::from(seeds.strength());
        }
        for (value, scale) in phi.iter_mut().zip(&self.scales) {
            *value = (*value + beta) * scale;
        }
        phi
    }

    /// Returns up to `limit` `(word, n_kw)` pairs per topic, by descending count and then by id.
    pub fn find_top_words(&self, limit: usize) -> Vec<Vec<(u32, f64)>> {
        // Positive floats are ordered like their bits. The root of a heap is its lowest-ranked word.
        let mut heaps = vec![BinaryHeap::new(); self.scales.len()];
        self.visit_word_counts(|word, topic, count| {
            let heap = &mut heaps[topic];
            let entry = (Reverse(count.to_bits()), word);
            if heap.len() < limit {
                heap.push(entry);
            } else if let Some(mut root) = heap.peek_mut().filter(|root| entry < **root) {
                *root = entry;
            }
        });
        let decode_entry = |(Reverse(bits), word)| (word, f64::from_bits(bits));
        let sorted = heaps.into_iter().map(BinaryHeap::into_sorted_vec);
        sorted.map(|entries| entries.into_iter().map(decode_entry).collect()).collect()
    }
}

/// Returns (n_k + α_k) / (Σn + Σα), the mean of a Dirichlet posterior.
pub(crate) fn compute_posterior_mean(counts: impl Iterator<Item = f64>, alpha: &[f64]) -> Vec<f64> {
    let mut theta: Vec<f64> = counts.zip(alpha).map(|(count, alpha)| count + alpha).collect();
    let total: f64 = theta.iter().sum();
    for probability in &mut theta {
        *probability /= total;
    }
    theta
}
