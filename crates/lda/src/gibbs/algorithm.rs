//! The operations in which Gibbs samplers differ.

use sampling::Generator;

use super::state::ChainState;
use crate::capabilities::ModelKind;
use crate::conditional::Conditional;
use crate::prior::Prior;

/// An algorithm that resamples the assignments of a [`ChainState`].
pub trait SweepAlgorithm {
    /// The kind of model that this algorithm samples under `prior`.
    fn model_kind(&self, prior: &Prior) -> ModelKind;

    /// Implements [`TopicModel::cursor`](crate::TopicModel::cursor).
    fn cursor(&self, state: &ChainState) -> usize;

    /// Implements [`TopicModel::advance_sweep`](crate::TopicModel::advance_sweep).
    fn advance_sweep(&mut self, state: &mut ChainState, budget: usize) -> usize;

    /// Implements [`GibbsSampler::compute_conditional`](crate::GibbsSampler::compute_conditional).
    fn compute_conditional(
        &self,
        state: &ChainState,
        token: usize,
        generator: &mut Generator,
    ) -> Conditional;
}
