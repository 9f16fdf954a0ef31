//! The traces of a run, and the convergence status that derives from them.

use lda::TopicModel;
use lda::convergence::{self, ConvergenceStatus};

use crate::api::trace::Trace;

/// The number of sweeps between assessments of convergence.
const ASSESSMENT_INTERVAL: u32 = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub log_likelihood: Trace,
    /// The held-out perplexity at the scheduled sweeps.
    pub perplexity: Trace,
    pub alpha_sum: Trace,
    pub beta: Trace,
    pub convergence: ConvergenceStatus,
    /// The sweep at which the corpus last changed. Convergence is assessed from there.
    pub corpus_change_sweep: u32,
}

impl History {
    /// Records the first state of `model` on a new corpus, and resets the convergence status.
    pub fn record_corpus_change(&mut self, model: &dyn TopicModel) {
        self.corpus_change_sweep = model.sweep_count();
        self.convergence = ConvergenceStatus::TooEarly;
        self.log_likelihood.record_value(model.sweep_count(), model.log_likelihood());
    }

    /// Records a completed sweep. Sweeps before `burn_in` don't count towards convergence.
    pub fn record_sweep(&mut self, model: &dyn TopicModel, burn_in: u32) {
        let sweep = model.sweep_count();
        self.log_likelihood.record_value(sweep, model.log_likelihood());
        if sweep.is_multiple_of(ASSESSMENT_INTERVAL) {
            let first_sweep = self.corpus_change_sweep.max(burn_in);
            let Trace { sweeps, values } = &self.log_likelihood;
            self.convergence = convergence::assess_convergence(sweeps, values, first_sweep);
        }
    }

    pub fn record_priors(&mut self, model: &dyn TopicModel) {
        self.alpha_sum.record_value(model.sweep_count(), model.prior().alpha_sum());
        self.beta.record_value(model.sweep_count(), model.prior().beta());
    }

    /// Whether `model` is at the end of a sweep whose assessment found a plateau.
    pub fn is_at_plateau(&self, model: &dyn TopicModel) -> bool {
        model.cursor() == 0
            && model.sweep_count().is_multiple_of(ASSESSMENT_INTERVAL)
            && self.convergence == ConvergenceStatus::Plateau
    }
}
