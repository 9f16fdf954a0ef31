//! The schedule of prior updates during a run.

use sampling::Generator;
use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::metropolis::AlphaSampler;
use super::minka::fit_parameters;
use crate::model::TopicModel;

/// The number of sweeps between updates.
pub const UPDATE_INTERVAL: u32 = 10;

/// The algorithm that updates the prior.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LearningMethod {
    /// Sets each α_k, and β, to its posterior mode given the assignments.
    Minka,
    /// Samples each α_k given the assignments, and leaves β fixed.
    Metropolis,
}

impl LearningMethod {
    /// Whether the method updates β. The marginal likelihood is that of basic LDA, so β stays fixed
    /// if there are seed words.
    pub fn learns_beta(self, has_seed_words: bool) -> bool {
        self == Self::Minka && !has_seed_words
    }
}

/// The state that prior learning adds to a run. With it, a
/// [restored](crate::ModelConfig::restore_model) model continues identically.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PriorLearner {
    pub method: LearningMethod,
    /// The first sweep after which the prior may be updated.
    pub burn_in: u32,
    /// Used only by [`LearningMethod::Metropolis`].
    pub alpha_sampler: AlphaSampler,
}

impl PriorLearner {
    /// `generator` should use a different stream from the model's generator.
    pub fn new(method: LearningMethod, burn_in: u32, generator: Generator) -> Self {
        Self { method, burn_in, alpha_sampler: AlphaSampler::new(generator) }
    }

    /// Must be called once at the end of each sweep. Returns whether the prior was updated.
    pub fn update_prior_if_due(&mut self, model: &mut dyn TopicModel) -> bool {
        let sweep_count = model.sweep_count();
        let is_due = sweep_count >= self.burn_in && sweep_count.is_multiple_of(UPDATE_INTERVAL);
        if !is_due || !model.capabilities().learns_priors {
            return false;
        }
        let Some(sampler) = model.as_sampler_mut() else { return false };
        let mut alpha = sampler.prior().alpha().to_vec();
        let mut beta = sampler.prior().beta();
        let alpha_evidence = Evidence::from_document_counts(sampler);
        match self.method {
            LearningMethod::Minka => {
                fit_parameters(&alpha_evidence, &mut alpha);
                if self.method.learns_beta(!sampler.prior().seeds().is_empty()) {
                    let beta_evidence = Evidence::from_word_counts(sampler);
                    fit_parameters(&beta_evidence, std::slice::from_mut(&mut beta));
                }
            }
            LearningMethod::Metropolis => {
                self.alpha_sampler.resample_alpha(&alpha_evidence, &mut alpha);
            }
        }
        let prior = sampler.prior().with_parameters(alpha, beta);
        let prior = prior.expect("both methods keep α and β in `Prior::PARAMETER_RANGE`");
        sampler.set_prior(prior).expect("`with_parameters` preserves K, the seeds and the labels");
        true
    }
}
