//! The Dirichlet priors on the document-topic and topic-word distributions.

mod labels;
mod seeds;

use std::ops::RangeInclusive;
use std::sync::Arc;

pub use labels::Labels;
pub use seeds::Seeds;

use crate::corpus::Corpus;
use crate::error::Error;
use crate::limits;

/// The priors θ_d ~ Dirichlet(α₁, …, α_K) and φ_k ~ Dirichlet(β, …, β), which also determine K.
///
/// [`Seeds`] increase some β_kw, and [`Labels`] set some α_dk to zero.
///
/// ```
/// let prior = lda::Prior::new_symmetric(4, 0.5, 0.01)?;
/// assert_eq!((prior.topic_count(), prior.alpha_sum()), (4, 2.0));
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Prior {
    alpha: Vec<f64>,
    beta: f64,
    seeds: Seeds,
    labels: Option<Arc<Labels>>,
}

/// The terms that the prior adds to the three counts of a topic, for one word in one document.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pseudocounts {
    /// α_dk, added to n_dk.
    pub alpha: f64,
    /// β_kw, added to n_kw.
    pub beta: f64,
    /// Σ_w β_kw, added to n_k. Without seeds it equals Vβ.
    pub beta_sum: f64,
}

impl Prior {
    /// The valid values of K.
    pub const TOPIC_COUNT_RANGE: RangeInclusive<usize> = limits::TOPIC_COUNT_RANGE;

    /// The valid values of each α_k and of β. On any [`Corpus`], they keep every weight and partial
    /// product of a draw between 10⁻²³ and 10²¹, well within the range of `f32`.
    pub const PARAMETER_RANGE: RangeInclusive<f64> = limits::PARAMETER_RANGE;

    /// Creates a prior with one α per topic.
    ///
    /// # Errors
    ///
    /// Fails if `alpha.len()` is outside [`Self::TOPIC_COUNT_RANGE`], or a value is outside
    /// [`Self::PARAMETER_RANGE`].
    pub fn new(alpha: Vec<f64>, beta: f64) -> Result<Self, Error> {
        check_topic_count(alpha.len())?;
        if let Some(&alpha) = alpha.iter().find(|&alpha| !Self::PARAMETER_RANGE.contains(alpha)) {
            return Err(Error::AlphaOutOfRange { alpha });
        }
        if !Self::PARAMETER_RANGE.contains(&beta) {
            return Err(Error::BetaOutOfRange { beta });
        }
        Ok(Self { alpha, beta, seeds: Seeds::default(), labels: None })
    }

    /// Creates a prior with the same α for every topic.
    ///
    /// # Errors
    ///
    /// The same as [`Self::new`].
    pub fn new_symmetric(topic_count: usize, alpha: f64, beta: f64) -> Result<Self, Error> {
        check_topic_count(topic_count)?;
        Self::new(vec![alpha; topic_count], beta)
    }

    /// Returns this prior with seed words.
    ///
    /// # Errors
    ///
    /// Fails if the topic of a seed word is not below K.
    pub fn with_seeds(self, seeds: Seeds) -> Result<Self, Error> {
        let topic_count = self.topic_count();
        match seeds.pairs().iter().find(|&&(_, topic)| usize::from(topic) >= topic_count) {
            Some(&(_, topic)) => Err(Error::SeedTopicOutOfRange { topic, topic_count }),
            None => Ok(Self { seeds, ..self }),
        }
    }

    /// Returns this prior with each document restricted to its labels.
    ///
    /// # Errors
    ///
    /// Fails if the label count exceeds K.
    pub fn with_labels(self, labels: Labels) -> Result<Self, Error> {
        let label_count = labels.label_count();
        if label_count > self.topic_count() {
            return Err(Error::TooManyLabels { label_count, topic_count: self.topic_count() });
        }
        Ok(Self { labels: Some(Arc::new(labels)), ..self })
    }

    /// Returns a prior with the same K, seeds and labels, and new values of α and β.
    ///
    /// # Errors
    ///
    /// Fails if `alpha.len()` is not K, or a value is outside [`Self::PARAMETER_RANGE`].
    pub fn with_parameters(&self, alpha: Vec<f64>, beta: f64) -> Result<Self, Error> {
        self.check_alpha_count(alpha.len())?;
        Ok(Self {
            seeds: self.seeds.clone(),
            labels: self.labels.clone(),
            ..Self::new(alpha, beta)?
        })
    }

    /// The seed words, which are empty except in seeded LDA.
    pub fn seeds(&self) -> &Seeds {
        &self.seeds
    }

    /// The documents' labels in Labeled LDA.
    pub fn labels(&self) -> Option<&Arc<Labels>> {
        self.labels.as_ref()
    }

    /// K, the number of topics.
    pub fn topic_count(&self) -> usize {
        self.alpha.len()
    }

    /// α_k for each topic, as it applies to a document without labels.
    pub fn alpha(&self) -> &[f64] {
        &self.alpha
    }

    /// Σ_k α_k.
    pub fn alpha_sum(&self) -> f64 {
        self.alpha.iter().sum()
    }

    /// α_dk, which is zero if the labels of `document` do not allow `topic`.
    #[inline]
    pub fn document_alpha(&self, document: usize, topic: usize) -> f64 {
        match &self.labels {
            Some(labels) if !labels.is_allowed(document, topic) => 0.0,
            _ => self.alpha[topic],
        }
    }

    /// α_dk for each topic.
    pub fn document_alphas(&self, document: usize) -> Vec<f64> {
        (0..self.topic_count()).map(|topic| self.document_alpha(document, topic)).collect()
    }

    /// β, which applies to every word except a topic's seed words.
    pub fn beta(&self) -> f64 {
        self.beta
    }

    /// β_kw.
    #[inline]
    pub fn word_beta(&self, word: u32, topic: usize) -> f64 {
        self.beta + f64::from(self.seeds.pseudocount(word, topic))
    }

    /// Σ_w β_kw: Vβ plus the seed pseudocounts of `topic`.
    #[inline]
    pub fn beta_sum(&self, vocabulary_size: usize, topic: usize) -> f64 {
        self.beta * vocabulary_size as f64 + self.seeds.topic_pseudocount(topic)
    }

    /// α_dk, β_kw and Σ_w β_kw for a token of `word` in `document`.
    #[inline]
    pub fn pseudocounts(
        &self,
        vocabulary_size: usize,
        document: usize,
        word: u32,
        topic: usize,
    ) -> Pseudocounts {
        Pseudocounts {
            alpha: self.document_alpha(document, topic),
            beta: self.word_beta(word, topic),
            beta_sum: self.beta_sum(vocabulary_size, topic),
        }
    }

    /// Fails unless the seed words are in the vocabulary of `corpus`, and there is one label list
    /// per document.
    pub(crate) fn check_corpus(&self, corpus: &Corpus) -> Result<(), Error> {
        let vocabulary_size = corpus.vocabulary_size();
        if let Some(&(word_id, _)) = self.seeds.pairs().last()
            && word_id as usize >= vocabulary_size
        {
            return Err(Error::SeedWordOutOfRange { word_id, vocabulary_size });
        }
        if let Some(labels) = &self.labels
            && labels.document_count() != corpus.document_count()
        {
            return Err(Error::LabelListCountMismatch {
                list_count: labels.document_count(),
                document_count: corpus.document_count(),
            });
        }
        Ok(())
    }

    /// Fails unless `replacement` has the same K, seeds and labels.
    pub(crate) fn check_replacement(&self, replacement: &Self) -> Result<(), Error> {
        self.check_alpha_count(replacement.topic_count())?;
        if replacement.seeds != self.seeds || replacement.labels != self.labels {
            return Err(Error::SupervisionChanged);
        }
        Ok(())
    }

    fn check_alpha_count(&self, alpha_count: usize) -> Result<(), Error> {
        if alpha_count != self.topic_count() {
            return Err(Error::AlphaCountMismatch { alpha_count, topic_count: self.topic_count() });
        }
        Ok(())
    }
}

fn check_topic_count(topic_count: usize) -> Result<(), Error> {
    if !Prior::TOPIC_COUNT_RANGE.contains(&topic_count) {
        return Err(Error::TopicCountOutOfRange { topic_count });
    }
    Ok(())
}
