//! The conditional distribution of one token's topic, with every intermediate value, for display.

use crate::prior::Pseudocounts;
use crate::reference;
use crate::topic::Topic;

/// The weight of one topic for one token, and its factors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TopicTerm {
    /// n_dk, n_kw and n_k, each excluding the token.
    pub counts: [u32; 3],
    /// The terms that the prior adds to `counts`.
    pub prior: Pseudocounts,
    /// n_dk + α_dk, or a draw of θ_dk in an uncollapsed chain.
    pub document_factor: f64,
    /// (n_kw + β_kw) / (n_k + Σβ), or a draw of φ_kw in an uncollapsed chain.
    pub word_factor: f64,
    /// The product of the two factors.
    pub weight: f64,
}

impl TopicTerm {
    /// The term of the collapsed conditional, with the [reference](crate::reference) weight.
    pub(crate) fn new(counts: [u32; 3], prior: Pseudocounts) -> Self {
        let [document_count, word_count, topic_size] = counts.map(f64::from);
        Self {
            counts,
            prior,
            document_factor: document_count + prior.alpha,
            word_factor: (word_count + prior.beta) / (topic_size + prior.beta_sum),
            weight: reference::compute_weight(prior, counts),
        }
    }
}

/// The distribution of one token's topic, given the topics of all other tokens.
///
/// ```
/// # use lda::{Chain, Corpus, GibbsSampler, Initialization, Prior};
/// # let corpus = Corpus::from_documents([[0, 1, 0], [2, 3, 3]], 4)?;
/// # let prior = Prior::new_symmetric(2, 0.1, 0.1)?;
/// # let mut generator = sampling::Generator::new(7, 0);
/// # let mut chain = Chain::new(corpus, prior, Initialization::Uniform, generator.clone())?;
/// let conditional = chain.compute_conditional(4, &mut generator);
/// chain.reassign_token(4, conditional.select_topic(0.0));
/// assert_eq!(chain.assignments()[4], 0);
/// # Ok::<(), lda::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Conditional {
    /// The token's current topic.
    pub current_topic: Topic,
    /// One term per topic.
    pub terms: Vec<TopicTerm>,
}

impl Conditional {
    /// The unnormalized probability of each topic.
    pub fn weights(&self) -> Vec<f64> {
        self.terms.iter().map(|term| term.weight).collect()
    }

    /// Inverts the cumulative distribution at `uniform`, which is in [0, 1).
    pub fn select_topic(&self, uniform: f64) -> Topic {
        reference::select_topic(&self.weights(), uniform)
    }
}
