//! The joint probability of the words and their topics, with θ and φ integrated out.

use super::state::ChainState;

/// Returns log p(w, z) / N, which is MALLET's "LL/token".
pub fn compute_log_likelihood(state: &ChainState) -> f64 {
    let prior = state.prior();
    let vocabulary_size = state.corpus.vocabulary_size();
    let mut sum = compute_assignment_log_probability(state);
    let mut word_terms = LogRisingFactorialSum::default();
    state.visit_words(|_, _, count| word_terms.add_term(prior.beta(), count));
    sum += word_terms.compute_sum(prior.beta());
    for (topic, &size) in state.sweeper.totals.iter().enumerate() {
        sum -= compute_log_rising_factorial(prior.beta_sum(vocabulary_size, topic), size);
    }
    (sum + compute_seed_correction(state)) / state.corpus.token_count() as f64
}

/// Returns the change in log p(w | z) from using β_kw instead of β for the seed words.
fn compute_seed_correction(state: &ChainState) -> f64 {
    let prior = state.prior();
    let mut sum = 0.0;
    for pairs in prior.seeds().pairs().chunk_by(|left, right| left.0 == right.0) {
        let word = pairs[0].0;
        state.visit_word(word, |topic, count| {
            sum += compute_log_rising_factorial(prior.word_beta(word, topic), count)
                - compute_log_rising_factorial(prior.beta(), count);
        });
    }
    sum
}

/// Returns log p(z). p(z) is the product over all tokens of (n_dk + α_k) / (n_d + Σα), with the
/// counts of the preceding tokens. Multiplying factors in chunks avoids most logarithms.
fn compute_assignment_log_probability(state: &ChainState) -> f64 {
    let prior = state.prior();
    let alpha = prior.alpha();
    let alpha_sum = prior.alpha_sum();
    let mut counts = vec![0i32; prior.topic_count()];
    let mut length_terms = LogRisingFactorialSum::default();
    let mut sum = 0.0;
    for document in 0..state.corpus.document_count() {
        let topics = state.document_topics(document);
        // Each factor is between 10⁻⁶ and 10⁹, so a product of 32 cannot overflow or underflow.
        for chunk in topics.chunks(32) {
            let mut product = 1.0;
            for topic in chunk.iter().map(|&topic| usize::from(topic)) {
                product *= f64::from(counts[topic]) + alpha[topic];
                counts[topic] += 1;
            }
            sum += libm::log(product);
        }
        counts.fill(0);
        let length = topics.len() as u32;
        if prior.labels().is_some() {
            let document_alpha_sum = prior.document_alphas(document).iter().sum();
            sum -= compute_log_rising_factorial(document_alpha_sum, length);
        } else {
            length_terms.add_term(alpha_sum, length);
        }
    }
    sum - length_terms.compute_sum(alpha_sum)
}

/// A sum of log rising factorials with a common base. Small counts repeat, so the term of each is
/// evaluated once.
struct LogRisingFactorialSum {
    small_count_frequencies: [u32; 256],
    large_count_sum: f64,
}

impl Default for LogRisingFactorialSum {
    fn default() -> Self {
        Self { small_count_frequencies: [0; _], large_count_sum: 0.0 }
    }
}

impl LogRisingFactorialSum {
    #[inline]
    fn add_term(&mut self, base: f64, count: u32) {
        match self.small_count_frequencies.get_mut(count as usize) {
            Some(frequency) => *frequency += 1,
            None => self.large_count_sum += compute_log_rising_factorial(base, count),
        }
    }

    fn compute_sum(&self, base: f64) -> f64 {
        let small_count_terms = (0..)
            .zip(self.small_count_frequencies)
            .filter(|&(_, frequency)| frequency > 0)
            .map(|(count, frequency)| {
                f64::from(frequency) * compute_log_rising_factorial(base, count)
            });
        self.large_count_sum + small_count_terms.sum::<f64>()
    }
}

/// Returns log x(x + 1)…(x + n − 1) = log Γ(x + n) − log Γ(x), for x = `base` and n = `count`.
fn compute_log_rising_factorial(base: f64, count: u32) -> f64 {
    if count == 0 { 0.0 } else { libm::lgamma(base + f64::from(count)) - libm::lgamma(base) }
}
