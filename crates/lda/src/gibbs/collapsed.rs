//! Collapsed Gibbs sampling, which integrates out θ and φ.

use sampling::Generator;

use super::algorithm::SweepAlgorithm;
use super::state::ChainState;
use crate::capabilities::ModelKind;
use crate::conditional::Conditional;
use crate::prior::Prior;

/// The collapsed sweep of basic, seeded and Labeled LDA, run by the optimized kernels. They work in
/// rounds of up to 12 tokens, so a slice can exceed its budget by up to 11 tokens.
pub struct CollapsedSweep;

impl SweepAlgorithm for CollapsedSweep {
    fn model_kind(&self, prior: &Prior) -> ModelKind {
        match prior.labels() {
            Some(_) => ModelKind::Labeled,
            None if prior.seeds().is_empty() => ModelKind::Lda,
            None => ModelKind::Seeded,
        }
    }

    fn cursor(&self, state: &ChainState) -> usize {
        state.sweeper.cursor
    }

    fn advance_sweep(&mut self, state: &mut ChainState, budget: usize) -> usize {
        state.run_kernel(budget)
    }

    fn compute_conditional(
        &self,
        state: &ChainState,
        token: usize,
        _generator: &mut Generator,
    ) -> Conditional {
        state.compute_collapsed_conditional(token)
    }
}
