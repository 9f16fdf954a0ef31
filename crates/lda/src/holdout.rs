//! The split of a corpus into training and test documents.

use sampling::UniformSource;

use crate::corpus::Corpus;

/// Selects `fraction` of the `eligible` documents uniformly at random, and returns a flag per
/// document. It selects at least one if two are eligible, and never all.
///
/// ```
/// let generator = &mut sampling::Generator::new(1, 0);
/// let held_out = lda::holdout::select_documents(&[true; 20], 0.1, generator);
/// assert_eq!(held_out.iter().filter(|&&is_held_out| is_held_out).count(), 2);
/// ```
pub fn select_documents(
    eligible: &[bool],
    fraction: f64,
    source: &mut impl UniformSource,
) -> Vec<bool> {
    let mut remaining = eligible.iter().filter(|&&is_eligible| is_eligible).count() as u32;
    let rounded_count = (fraction * f64::from(remaining) + 0.5) as u32;
    let mut required = rounded_count.max(1).min(remaining.saturating_sub(1));
    // Selecting each with probability `required / remaining` makes all subsets equally likely.
    let mut draw_selection = || {
        let is_selected = source.draw_index(remaining) < required;
        remaining -= 1;
        required -= u32::from(is_selected);
        is_selected
    };
    eligible.iter().map(|&is_eligible| is_eligible && draw_selection()).collect()
}

/// A held-out document, after removing the words that do not occur in the training corpus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestDocument {
    /// The words at even positions, from which its mixture is inferred.
    pub observed: Vec<u32>,
    /// The words at odd positions, whose probability is evaluated.
    pub scored: Vec<u32>,
}

/// The held-out documents, prepared for [`DocumentCompletion`](crate::DocumentCompletion).
#[derive(Clone, Debug, PartialEq)]
pub struct TestSet {
    /// The documents that have at least one scored token.
    pub documents: Vec<TestDocument>,
    /// The number of tokens whose word does not occur in the training corpus.
    pub dropped_token_count: usize,
    /// The number of scored tokens.
    pub scored_token_count: usize,
    /// The perplexity of the scored tokens under the training word frequencies, which is the model
    /// with K = 1.
    pub unigram_perplexity: f64,
}

impl TestSet {
    /// Returns `None` if no `held_out` document has two tokens whose words occur in `training`.
    pub fn new<'a>(training: &Corpus, held_out: impl Iterator<Item = &'a [u32]>) -> Option<Self> {
        let get_frequency =
            |word: u32| training.frequencies().get(word as usize).copied().unwrap_or(0);
        let mut documents = Vec::new();
        let mut dropped_token_count = 0;
        for words in held_out {
            let known: Vec<u32> =
                words.iter().copied().filter(|&word| get_frequency(word) > 0).collect();
            dropped_token_count += words.len() - known.len();
            if known.len() >= 2 {
                let observed = known.iter().copied().step_by(2).collect();
                let scored = known[1..].iter().copied().step_by(2).collect();
                documents.push(TestDocument { observed, scored });
            }
        }
        let scored_words = documents.iter().flat_map(|document| &document.scored);
        let scored_token_count = scored_words.clone().count();
        let log_probability = scored_words
            .map(|&word| libm::log(f64::from(get_frequency(word)) / training.token_count() as f64))
            .sum();
        let unigram_perplexity = to_perplexity(log_probability, scored_token_count);
        (scored_token_count > 0).then_some(Self {
            documents,
            dropped_token_count,
            scored_token_count,
            unigram_perplexity,
        })
    }
}

/// Returns exp(−`log_probability` / `token_count`).
pub(crate) fn to_perplexity(log_probability: f64, token_count: usize) -> f64 {
    libm::exp(-log_probability / token_count as f64)
}
