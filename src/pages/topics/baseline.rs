//! The trace of the model's baseline, for comparison with the main run's.

use app_state::tuning::trials::plan_baseline_chains;
use protocol::topics::Trace;
use yew::prelude::*;

use super::hooks::{use_session_selector, use_settings};

/// The longest finished trace of the baseline, which is empty until the first trial finishes.
/// `None` if the model has no baseline.
#[hook]
pub fn use_baseline_trace() -> Option<Trace> {
    let settings = use_settings();
    let trials = plan_baseline_chains(&settings);
    let finished_trials =
        use_session_selector(|session| session.data.tuning.finished_trials().clone());
    let longest = trials.iter().rev().find_map(|trial| finished_trials.find_result(trial));
    (!trials.is_empty()).then(|| longest.map_or_default(|result| result.log_likelihood.clone()))
}
