//! Uncollapsed Gibbs sampling, which draws θ and φ instead of integrating them out.

use sampling::{Dirichlet, Generator, UniformSource};

use super::algorithm::SweepAlgorithm;
use super::state::ChainState;
use crate::capabilities::ModelKind;
use crate::conditional::Conditional;
use crate::corpus::Corpus;
use crate::error::Error;
use crate::kernel::{Kernel, check_chain_memory};
use crate::prior::Prior;
use crate::reference;

/// The uncollapsed sweep (Pritchard, Stephens and Donnelly 2000). No state outlives a sweep.
///
/// ```text
/// φ_k ~ Dirichlet(n_k· + β)     θ_d ~ Dirichlet(n_d· + α)     p(z_i = k) ∝ θ_dk φ_kw
/// ```
///
/// The posterior of the assignments is that of the collapsed sampler. The chain mixes more slowly,
/// because θ and φ are drawn from counts that include the token and are then fixed for a sweep.
#[derive(Default)]
pub struct UncollapsedSweep {
    /// φ_kw, with a row of K per word. The column of a topic that is not yet drawn holds n_kw.
    phi: Vec<f32>,
    drawn_topic_count: usize,
    /// θ of the current document.
    theta: Vec<f64>,
    /// The scan index after the last token of the current document.
    document_end: usize,
}

impl UncollapsedSweep {
    /// Estimates the bytes of a chain that also stores φ, and fails if they exceed the limit.
    pub(crate) fn estimate_memory(corpus: &Corpus, topic_count: usize) -> Result<u64, Error> {
        let kernel = Kernel::select_fastest(corpus, topic_count);
        let chain_bytes = kernel.estimate_memory(corpus, topic_count)?;
        let phi_length = corpus.vocabulary_size() as u64 * topic_count as u64;
        check_chain_memory(chain_bytes + size_of::<f32>() as u64 * phi_length, topic_count)
    }

    /// Draws φ of the next topic.
    fn draw_phi(&mut self, state: &mut ChainState) {
        let topic = self.drawn_topic_count;
        let topic_count = state.prior().topic_count();
        if topic == 0 {
            self.phi.clear();
            self.phi.resize(state.corpus.vocabulary_size() * topic_count, 0.0);
            state.visit_words(|word, topic, count| {
                self.phi[word as usize * topic_count + topic] = count as f32;
            });
        }
        let rows = self.phi.chunks(topic_count).zip(0..);
        let shapes: Vec<f64> = rows
            .map(|(row, word)| f64::from(row[topic]) + state.prior().word_beta(word, topic))
            .collect();
        let probabilities = draw_dirichlet(&shapes, &mut state.sweeper.generator);
        for (row, probability) in self.phi.chunks_mut(topic_count).zip(probabilities) {
            row[topic] = probability as f32;
        }
        self.drawn_topic_count += 1;
    }

    fn draw_theta(&mut self, state: &mut ChainState, document: usize) {
        let shapes = compute_theta_shapes(state, document);
        self.theta = draw_dirichlet(&shapes, &mut state.sweeper.generator);
        self.document_end = state.corpus.token_range(document).end;
    }

    /// Resamples the token at `scan_index`. `weights` is a scratch buffer of K elements.
    fn draw_topic(&self, state: &mut ChainState, scan_index: usize, weights: &mut [f64]) {
        let word = state.sweeper.scan_order.word_at(scan_index);
        let phi = &self.phi[word as usize * weights.len()..];
        for ((weight, theta), &phi) in weights.iter_mut().zip(&self.theta).zip(phi) {
            *weight = theta * f64::from(phi);
        }
        let topic = reference::select_topic(weights, state.sweeper.generator.draw_uniform());
        // The shapes of the current topic exceed 1, so its weight almost never underflows. If all
        // weights do, `topic` is K and the token keeps its topic.
        if usize::from(topic) < weights.len() && topic != state.sweeper.assignments[scan_index] {
            state.move_token(scan_index, topic);
        }
        state.sweeper.cursor += 1;
    }
}

impl SweepAlgorithm for UncollapsedSweep {
    fn model_kind(&self, _prior: &Prior) -> ModelKind {
        ModelKind::Uncollapsed
    }

    /// At least 1 while φ is being drawn, because 0 means that no sweep is in progress.
    fn cursor(&self, state: &ChainState) -> usize {
        state.sweeper.cursor.max(usize::from(self.drawn_topic_count > 0))
    }

    /// Draws of θ and φ count against `budget`, in units of one collapsed token update.
    fn advance_sweep(&mut self, state: &mut ChainState, budget: usize) -> usize {
        let token_count = state.corpus.token_count();
        let topic_count = state.prior().topic_count();
        let initial_cursor = state.sweeper.cursor;
        let mut weights = vec![0.0; topic_count];
        let mut total_cost: usize = 0;
        while total_cost < budget && state.sweeper.cursor < token_count {
            let scan_index = state.sweeper.cursor;
            let cost = if self.drawn_topic_count < topic_count {
                self.draw_phi(state);
                state.corpus.vocabulary_size()
            } else if scan_index == self.document_end {
                self.draw_theta(state, state.corpus.find_document(scan_index));
                topic_count
            } else {
                self.draw_topic(state, scan_index, &mut weights);
                1 + topic_count / 32
            };
            total_cost = total_cost.saturating_add(cost).min(usize::MAX - 1);
        }
        let drawn_token_count = state.sweeper.cursor - initial_cursor;
        if state.sweeper.cursor == token_count {
            self.drawn_topic_count = 0;
            self.document_end = 0;
            state.sweeper.cursor = 0;
        }
        state.sweeper.copy_totals();
        drawn_token_count
    }

    /// Draws θ_d and each φ_kw from counts that include the token. The marginal of one Dirichlet
    /// component is a Beta distribution, so the other words need no draws.
    fn compute_conditional(
        &self,
        state: &ChainState,
        token: usize,
        generator: &mut Generator,
    ) -> Conditional {
        let Conditional { current_topic, mut terms } = state.compute_collapsed_conditional(token);
        let shapes = compute_theta_shapes(state, state.corpus.find_document(token));
        let theta = draw_dirichlet(&shapes, generator);
        for (topic, term) in terms.iter_mut().enumerate() {
            let [_, word_count, topic_size] = term.counts.map(f64::from);
            let token_count = f64::from(topic == usize::from(current_topic));
            let word_shape = word_count + token_count + term.prior.beta;
            let other_shape = (topic_size - word_count) + (term.prior.beta_sum - term.prior.beta);
            term.document_factor = theta[topic];
            term.word_factor = draw_dirichlet(&[word_shape, other_shape], generator)[0];
            term.weight = term.document_factor * term.word_factor;
        }
        Conditional { current_topic, terms }
    }
}

/// Returns n_dk + α_dk for each topic.
fn compute_theta_shapes(state: &ChainState, document: usize) -> Vec<f64> {
    let mut shapes = state.prior().document_alphas(document);
    for (shape, count) in shapes.iter_mut().zip(state.count_document_topics(document)) {
        *shape += f64::from(count);
    }
    shapes
}

/// Draws from a Dirichlet distribution in log space. A component whose shape is zero is zero.
fn draw_dirichlet(shapes: &[f64], generator: &mut Generator) -> Vec<f64> {
    let positive_shapes: Vec<f64> = shapes.iter().copied().filter(|&shape| shape > 0.0).collect();
    let dirichlet = Dirichlet::new(&positive_shapes).expect("a valid prior gives valid shapes");
    let mut components = dirichlet.sample(generator).into_iter();
    shapes
        .iter()
        .map(|&shape| if shape > 0.0 { components.next().unwrap_or_default() } else { 0.0 })
        .collect()
}
