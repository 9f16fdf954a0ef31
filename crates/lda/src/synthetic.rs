//! Synthetic corpora with known topics, drawn from LDA's generative process.

use sampling::{Categorical, Dirichlet, UniformSource};

use crate::corpus::Corpus;
use crate::error::Error;
use crate::prior::Prior;
use crate::topic::Topic;

/// The parameters of the generative process:
///
/// ```text
/// for each topic k:     φ_k ~ Dirichlet(β)
/// for each document d:  θ_d ~ Dirichlet(α)
///     for each token:   z ~ Categorical(θ_d),  w ~ Categorical(φ_z)
/// ```
///
/// ```
/// let config = lda::synthetic::SyntheticCorpusConfig {
///     prior: lda::Prior::new_symmetric(3, 0.2, 0.1)?,
///     vocabulary_size: 50,
///     document_count: 20,
///     document_length: 30,
/// };
/// let synthetic = config.generate_corpus(&mut sampling::Generator::new(1, 0))?;
/// assert_eq!((synthetic.corpus.token_count(), synthetic.topics.len()), (600, 3));
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SyntheticCorpusConfig {
    /// K, α and β.
    pub prior: Prior,
    /// V. Some words may not occur in the corpus.
    pub vocabulary_size: usize,
    /// D.
    pub document_count: usize,
    /// The number of tokens in each document.
    pub document_length: usize,
}

/// A corpus and the latent variables that generated it.
#[derive(Clone, Debug)]
pub struct SyntheticCorpus {
    /// The observed words.
    pub corpus: Corpus,
    /// φ: each topic's distribution over words.
    pub topics: Vec<Vec<f64>>,
    /// θ: each document's distribution over topics.
    pub mixtures: Vec<Vec<f64>>,
    /// z: each token's topic, in reading order.
    pub assignments: Vec<Topic>,
}

impl SyntheticCorpusConfig {
    /// Draws the topics, and then the documents.
    ///
    /// # Errors
    ///
    /// Fails if the corpus would be empty or exceed the limits of a [`Corpus`].
    pub fn generate_corpus(
        &self,
        source: &mut impl UniformSource,
    ) -> Result<SyntheticCorpus, Error> {
        let topic_prior = Dirichlet::new_symmetric(self.prior.beta(), self.vocabulary_size)
            .map_err(|_| Error::NoTokens)?;
        let topics = (0..self.prior.topic_count()).map(|_| topic_prior.sample(source)).collect();
        self.generate_from_topics(topics, source)
    }

    /// Draws the documents from `topics`, such as those of [`create_bar_topics`].
    ///
    /// # Errors
    ///
    /// The same as [`Self::generate_corpus`].
    ///
    /// # Panics
    ///
    /// Panics unless `topics` contains K probability distributions.
    pub fn generate_from_topics(
        &self,
        topics: Vec<Vec<f64>>,
        source: &mut impl UniformSource,
    ) -> Result<SyntheticCorpus, Error> {
        assert_eq!(topics.len(), self.prior.topic_count(), "`topics` must have K elements");
        let token_count = self.document_count.saturating_mul(self.document_length);
        if token_count > Corpus::MAX_TOKENS {
            return Err(Error::TooManyTokens { token_count });
        }
        let word_distributions: Vec<_> = topics.iter().map(|phi| to_categorical(phi)).collect();
        let mixture_prior = Dirichlet::new(self.prior.alpha()).expect("a prior has a valid alpha");
        let mut words = Vec::new();
        let mut assignments = Vec::new();
        let mut mixtures = Vec::new();
        for _ in 0..self.document_count {
            let theta = mixture_prior.sample(source);
            let topic_distribution = to_categorical(&theta);
            for _ in 0..self.document_length {
                let topic = topic_distribution.sample(source);
                assignments.push(topic as Topic);
                words.push(word_distributions[topic].sample(source) as u32);
            }
            mixtures.push(theta);
        }
        let documents = words.chunks(self.document_length.max(1));
        let corpus = Corpus::from_documents(documents, self.vocabulary_size)?;
        Ok(SyntheticCorpus { corpus, topics, mixtures, assignments })
    }
}

fn to_categorical(probabilities: &[f64]) -> Categorical {
    Categorical::new(probabilities).expect("`probabilities` sum to 1")
}

/// Returns the topics of Griffiths and Steyvers (2004). The words are the cells of a `side` × `side`
/// grid in row-major order, and each topic is uniform over one row or column. Rows come first.
pub fn create_bar_topics(side: usize) -> Vec<Vec<f64>> {
    let create_bar = |contains: &dyn Fn(usize) -> bool| {
        (0..side * side).map(|word| if contains(word) { 1.0 / side as f64 } else { 0.0 }).collect()
    };
    let rows = (0..side).map(|row| create_bar(&|word| word / side == row));
    let columns = (0..side).map(|column| create_bar(&|word| word % side == column));
    rows.chain(columns).collect()
}

#[cfg(test)]
mod tests {
    use sampling::Generator;

    use super::*;

    #[test]
    fn generate_from_topics_draws_words_from_phi_and_mixtures_from_the_prior() {
        let config = SyntheticCorpusConfig {
            prior: Prior::new_symmetric(10, 0.5, 1.0).unwrap(),
            vocabulary_size: 25,
            document_count: 2000,
            document_length: 50,
        };
        let SyntheticCorpus { corpus, topics, mixtures, assignments } =
            config.generate_from_topics(create_bar_topics(5), &mut Generator::new(3, 0)).unwrap();
        for (&word, &topic) in corpus.words().iter().zip(&assignments) {
            assert_eq!(topics[usize::from(topic)][word as usize], 0.2);
        }
        // E[Σθ²] = (α + 1) / (Kα + 1), which is also the probability that two tokens share a topic.
        let sum_of_squares = mixtures.iter().flatten().map(|theta| theta * theta).sum::<f64>();
        let equal_pair_count = assignments.chunks(2).filter(|pair| pair[0] == pair[1]).count();
        assert!((sum_of_squares / 2000.0 - 0.25).abs() < 0.01);
        assert!((equal_pair_count as f64 / 50_000.0 - 0.25).abs() < 0.015);
    }
}
