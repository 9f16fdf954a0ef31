//! Metropolis-Hastings sampling of α, given the assignments.

use libm::{exp, log, sqrt};
use sampling::gaussian::inverse;
use sampling::{Generator, UniformSource};
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use crate::limits::PARAMETER_RANGE;

/// The number of proposals for each α_k in one update.
const PROPOSALS_PER_UPDATE: usize = 10;

/// A random walk on each log α_k in turn. It proposes α′ = α e^(sz), with z a standard Gaussian,
/// and accepts with probability
///
/// ```text
/// min(1,  p(assignments | α′) / p(assignments | α)  ·  e^(−α′) / e^(−α)  ·  α′ / α)
/// ```
///
/// The factors are the likelihood, the Gamma(1, 1) prior, and the Jacobian of the log transform.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AlphaSampler {
    pub generator: Generator,
    pub proposal_count: u32,
    pub acceptance_count: u32,
}

impl AlphaSampler {
    /// Creates a sampler that has made no proposals.
    pub fn new(generator: Generator) -> Self {
        Self { generator, proposal_count: 0, acceptance_count: 0 }
    }

    /// The fraction of proposals that were accepted, or `None` before the first proposal.
    pub fn acceptance_rate(&self) -> Option<f64> {
        (self.proposal_count > 0)
            .then(|| f64::from(self.acceptance_count) / f64::from(self.proposal_count))
    }

    /// Updates `alpha` with a transition that leaves its posterior invariant.
    pub fn resample_alpha(&mut self, evidence: &Evidence, alpha: &mut [f64]) {
        for _ in 0..PROPOSALS_PER_UPDATE {
            let mut total = AlphaSum::new(evidence, alpha.iter().sum());
            for (topic, alpha) in alpha.iter_mut().enumerate() {
                self.resample_component(evidence, topic, alpha, &mut total);
            }
        }
    }

    fn resample_component(
        &mut self,
        evidence: &Evidence,
        topic: usize,
        alpha: &mut f64,
        total: &mut AlphaSum,
    ) {
        let counts = &evidence.cells[topic];
        let compute_log_target = |alpha: f64, total: &AlphaSum| {
            let log_likelihood = counts.sum_log_gamma_differences(alpha) - total.log_normalizer;
            let log_prior = -alpha;
            let log_jacobian = log(alpha);
            log_likelihood + log_prior + log_jacobian
        };
        // The posterior standard deviation of log α_k scales with the inverse square root of the
        // number of documents that use the topic. That number is independent of α, so the proposal
        // remains symmetric.
        let step_size = 2.4 / sqrt(1.0 + counts.nonzero_count());
        let proposal = *alpha * exp(step_size * inverse::sample(&mut self.generator));
        let uniform = self.generator.draw_uniform();
        self.proposal_count += 1;
        if !PARAMETER_RANGE.contains(&proposal) {
            return;
        }
        let proposed_total = AlphaSum::new(evidence, total.value - *alpha + proposal);
        let log_ratio =
            compute_log_target(proposal, &proposed_total) - compute_log_target(*alpha, total);
        if uniform < exp(log_ratio) {
            *alpha = proposal;
            *total = proposed_total;
            self.acceptance_count += 1;
        }
    }
}

/// Σα and its term in the log-likelihood, which is cached because it dominates the cost of a step.
struct AlphaSum {
    value: f64,
    log_normalizer: f64,
}

impl AlphaSum {
    fn new(evidence: &Evidence, value: f64) -> Self {
        Self { value, log_normalizer: evidence.row_totals.sum_log_gamma_differences(value) }
    }
}
