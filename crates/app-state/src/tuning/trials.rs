//! Plans the trials that are compared with the main run, and looks up their results.

use std::ops::Deref;
use std::rc::Rc;

use protocol::topics::RunConfig;
use protocol::topics::evaluation::{Trial, TrialResult};
use protocol::topics::variant::ModelVariant;

use crate::settings::TopicsSettings;
use crate::url_state::MAX_SEED;

/// Trials with their results, in order of completion. Equality is by identity, so it is cheap.
#[derive(Clone, Debug, Default)]
pub struct FinishedTrials(Rc<Vec<(Trial, TrialResult)>>);

impl FinishedTrials {
    pub fn new(trials: Vec<(Trial, TrialResult)>) -> Self {
        Self(Rc::new(trials))
    }

    pub fn find_result(&self, trial: &Trial) -> Option<&TrialResult> {
        self.iter().find(|(finished, _)| finished == trial).map(|(_, result)| result)
    }

    /// The items of `trials` that have no result.
    pub fn find_pending(&self, trials: &[Trial]) -> Vec<Trial> {
        trials.iter().filter(|trial| self.find_result(trial).is_none()).cloned().collect()
    }

    pub(super) fn add_result(&mut self, trial: Trial, result: TrialResult) {
        Rc::make_mut(&mut self.0).push((trial, result));
    }
}

impl Deref for FinishedTrials {
    type Target = [(Trial, TrialResult)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl PartialEq for FinishedTrials {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// `seed + offset`, wrapped into the range of valid seeds.
pub(super) fn offset_seed(seed: u64, offset: usize) -> u64 {
    (seed + offset as u64) % (MAX_SEED + 1)
}

fn create_traced_trial(mut config: RunConfig, sweep_count: u64) -> Trial {
    config.model.average_from = None;
    Trial { config, sweep_count: sweep_count as u32, is_traced: true }
}

/// Chains that differ from the main run only in their seeds. The first has the main run's seed.
pub fn plan_replicate_chains(settings: &TopicsSettings) -> Vec<Trial> {
    /// Traces are compared sweep by sweep, so this length replaces early stopping.
    const MAX_SWEEPS_WITH_EARLY_STOPPING: u64 = 1000;
    let sweep_count = if settings.stop_on_convergence {
        settings.target_sweep.min(MAX_SWEEPS_WITH_EARLY_STOPPING)
    } else {
        settings.target_sweep
    };
    let plan_chain = |offset| {
        let mut config = settings.run_config.clone();
        config.model.seed = offset_seed(config.model.seed, offset);
        create_traced_trial(config, sweep_count)
    };
    (0..settings.tuning.chain_count).map(plan_chain).collect()
}

/// Runs of the model's baseline from the same initialization, or none if it has no baseline.
/// A trace is available only when its trial ends, so the lengths increase.
pub fn plan_baseline_chains(settings: &TopicsSettings) -> Vec<Trial> {
    const SWEEP_COUNTS: [u64; 4] = [30, 200, 1000, 5000];
    let Some(kind) = settings.run_config.model.variant.kind.capabilities().baseline else {
        return Vec::new();
    };
    let mut config = settings.run_config.clone();
    config.model.variant = ModelVariant { kind, ..ModelVariant::default() };
    let mut sweep_counts = SWEEP_COUNTS.map(|count| count.min(settings.target_sweep)).to_vec();
    sweep_counts.dedup();
    sweep_counts.into_iter().map(|count| create_traced_trial(config.clone(), count)).collect()
}
