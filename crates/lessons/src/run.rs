//! A running lesson and its snapshots.

use serde::{Deserialize, Serialize};

use crate::error::ConfigError;
use crate::experiments::{ExperimentView, LessonConfig, RegisteredExperiment};

/// The cost of one slice, in units of one Gaussian draw: a few milliseconds.
const SLICE_COST: usize = 200_000;

/// The state of a lesson after `step_count` steps. Only `error_trace` grows with the run, by twenty
/// points per factor of ten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LessonSnapshot {
    pub step_count: u64,
    /// Pairs of (draws after the burn-in, total variation distance from the true distribution). The
    /// last pair is current.
    pub error_trace: Vec<[f64; 2]>,
    /// The c such that the expected error after n independent draws is asymptotically c / √n.
    pub error_constant: f64,
    pub view: ExperimentView,
}

impl LessonSnapshot {
    /// The current error, or `None` until the first draw after the burn-in.
    pub fn latest_error(&self) -> Option<f64> {
        self.error_trace.last().map(|[_, error]| *error)
    }
}

/// An experiment, its step count and its error trace.
///
/// ```
/// use lessons::experiments::scalar::UniformConfig;
/// use lessons::{LessonConfig, LessonRun};
///
/// let config = LessonConfig { seed: 1, experiment: UniformConfig { min: 0.0, max: 6.0 }.into() };
/// let mut run = LessonRun::new(&config, [0, 1])?;
/// run.advance_to(100_000);
/// assert!(run.take_snapshot().latest_error().is_some_and(|error| error < 0.02));
/// # Ok::<(), lessons::ConfigError>(())
/// ```
pub struct LessonRun {
    experiment: Box<dyn RegisteredExperiment>,
    axes: [usize; 2],
    step_count: u64,
    /// As in [`LessonSnapshot::error_trace`], at approximately geometrically spaced steps.
    error_trace: Vec<[f64; 2]>,
    /// The step count at which the next point of `error_trace` is recorded.
    next_trace_step: u64,
}

impl LessonRun {
    /// Creates a run at step 0. `axes` is as in [`Self::set_axes`].
    ///
    /// # Errors
    ///
    /// Returns a [`ConfigError`] if a parameter of `config` is invalid.
    pub fn new(config: &LessonConfig, axes: [usize; 2]) -> Result<Self, ConfigError> {
        let experiment = config.create_experiment()?;
        let next_trace_step = experiment.burn_in() + 1;
        Ok(Self { experiment, axes, step_count: 0, error_trace: Vec::new(), next_trace_step })
    }

    /// The number of completed steps.
    pub fn step_count(&self) -> u64 {
        self.step_count
    }

    /// Selects the two 0-based coordinates that snapshots of a multivariate experiment contain.
    pub fn set_axes(&mut self, axes: [usize; 2]) {
        self.axes = axes;
    }

    /// Samples for a few milliseconds at most, without exceeding `max_step_count` steps in total.
    pub fn run_slice(&mut self, max_step_count: u64) {
        let slice_length = SLICE_COST.div_ceil(self.experiment.estimate_step_cost()) as u64;
        self.advance_to(max_step_count.min(self.step_count + slice_length));
    }

    /// Samples until `target_step_count` steps are complete in total.
    pub fn advance_to(&mut self, target_step_count: u64) {
        while self.step_count < target_step_count {
            let batch_end = target_step_count.min(self.next_trace_step);
            self.experiment.run_steps(batch_end - self.step_count);
            self.step_count = batch_end;
            if batch_end == self.next_trace_step {
                self.error_trace.push(self.compute_trace_point());
                self.next_trace_step += self.retained_step_count().div_ceil(8);
            }
        }
    }

    /// Copies the data that the page draws. It does not affect later draws.
    pub fn take_snapshot(&self) -> LessonSnapshot {
        let mut error_trace = self.error_trace.clone();
        error_trace.extend((self.retained_step_count() > 0).then(|| self.compute_trace_point()));
        error_trace.dedup();
        LessonSnapshot {
            step_count: self.step_count,
            error_trace,
            error_constant: self.experiment.compute_error_constant(),
            view: self.experiment.build_experiment_view(self.axes),
        }
    }

    /// The number of steps after the burn-in.
    fn retained_step_count(&self) -> u64 {
        self.step_count.saturating_sub(self.experiment.burn_in())
    }

    fn compute_trace_point(&self) -> [f64; 2] {
        [self.retained_step_count() as f64, self.experiment.compute_error()]
    }
}
