//! Four Markov chains on one target: the Gibbs and Metropolis lessons. The first chain is
//! displayed, summarized and exported; the others contribute only to the diagnostics.

use export::csv::CsvWriter;
use sampling::stats::{
    RingBuffer, compute_autocorrelation, compute_effective_sample_size, compute_split_r_hat,
};
use sampling::{Generator, MultivariateGaussian, is_within_limits};
use serde::{Deserialize, Serialize};

use super::kernel::{KernelConfig, TransitionHistory, TransitionKernel};
use crate::error::ConfigError;
use crate::experiment::{Experiment, build_column_names};
use crate::marginals::{BivariateSummary, VectorAccumulator};
use crate::target::TargetConfig;

/// The maximum number of each chain's latest steps that the diagnostics use.
pub const MAX_WINDOW_LENGTH: usize = 2000;

/// The initial z-scores of chains 2 to 4, repeated cyclically over the coordinates. R-hat requires
/// initial states that are overdispersed relative to the target.
const INITIAL_Z_SCORES: [[f64; 2]; 3] = [[3.0, 3.0], [-3.0, -3.0], [3.0, -3.0]];

/// The number of steps in a trace plot.
const TRACE_LENGTH: usize = 200;

/// The largest lag of the autocorrelation.
const MAX_LAG: usize = 50;

/// The target, the transition kernel and the initialization of the chains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChainsConfig {
    pub target: TargetConfig,
    pub kernel: KernelConfig,
    /// The initial state of the first chain.
    pub initial_state: Vec<f64>,
    /// The number of initial steps that the summaries and diagnostics exclude.
    pub burn_in: u64,
}

/// The first chain's draws and transitions, and the diagnostics of the two selected coordinates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChainsView {
    pub summary: BivariateSummary,
    pub transitions: TransitionHistory,
    pub diagnostics: [CoordinateDiagnostics; 2],
    /// The number of steps per chain that `diagnostics` use.
    pub window_length: usize,
}

/// The convergence diagnostics of one coordinate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoordinateDiagnostics {
    /// Each chain's recent values, oldest first.
    pub traces: Vec<Vec<f64>>,
    /// The first chain's autocorrelation, from lag 0.
    pub autocorrelation: Vec<f64>,
    pub effective_sample_size: Option<f64>,
    pub r_hat: Option<f64>,
}

struct MarkovChain {
    kernel: TransitionKernel,
    source: Generator,
    state: Vec<f64>,
    /// The latest values of each coordinate, starting with the initial state.
    histories: Vec<RingBuffer<f64>>,
}

impl MarkovChain {
    fn new(kernel: TransitionKernel, source: Generator, state: Vec<f64>) -> Self {
        let histories = vec![RingBuffer::with_capacity(MAX_WINDOW_LENGTH); state.len()];
        let mut chain = Self { kernel, source, state, histories };
        chain.record_state();
        chain
    }

    /// Runs one step. The state is not recorded if the `remaining_steps` of the batch would evict it.
    fn run_step(&mut self, remaining_steps: u64) {
        self.kernel.run_step(&mut self.state, &mut self.source, remaining_steps);
        if remaining_steps < MAX_WINDOW_LENGTH as u64 {
            self.record_state();
        }
    }

    fn record_state(&mut self) {
        for (history, &value) in self.histories.iter_mut().zip(&self.state) {
            history.push(value);
        }
    }
}

pub(crate) struct ChainsExperiment {
    chains: Vec<MarkovChain>,
    /// The first chain's states after the burn-in.
    accumulator: VectorAccumulator,
    step_count: u64,
    burn_in: u64,
}

impl ChainsExperiment {
    /// Chain i uses stream i of `seed`.
    pub fn new(config: &ChainsConfig, seed: u64) -> Result<Self, ConfigError> {
        let target = config.target.create_distribution()?;
        validate_initial_state(&config.initial_state, target.dimension())?;
        let kernel = TransitionKernel::new(config.kernel, &target)?;
        let dispersed_states =
            INITIAL_Z_SCORES.map(|z_scores| compute_dispersed_state(&target, z_scores));
        let chains = std::iter::once(config.initial_state.clone())
            .chain(dispersed_states)
            .zip(0..)
            .map(|(state, stream_index)| {
                MarkovChain::new(kernel.clone(), Generator::new(seed, stream_index), state)
            })
            .collect();
        let accumulator = VectorAccumulator::new(&target);
        Ok(Self { chains, accumulator, step_count: 0, burn_in: config.burn_in })
    }

    fn window_length(&self) -> usize {
        self.step_count.saturating_sub(self.burn_in).min(MAX_WINDOW_LENGTH as u64) as usize
    }

    fn compute_diagnostics(&self, coordinate: usize) -> CoordinateDiagnostics {
        let copy_latest = |count: usize| -> Vec<Vec<f64>> {
            self.chains.iter().map(|chain| chain.histories[coordinate].copy_latest(count)).collect()
        };
        let windows = copy_latest(self.window_length());
        CoordinateDiagnostics {
            traces: copy_latest(TRACE_LENGTH + 1),
            autocorrelation: compute_autocorrelation(&windows[0], MAX_LAG),
            effective_sample_size: compute_effective_sample_size(&windows),
            r_hat: compute_split_r_hat(&windows),
        }
    }
}

fn validate_initial_state(state: &[f64], dimension: usize) -> Result<(), ConfigError> {
    if state.len() != dimension {
        return Err(ConfigError::InitialStateLengthMismatch { length: state.len(), dimension });
    }
    match state.iter().position(|&value| !is_within_limits(value)) {
        Some(coordinate) => Err(ConfigError::InitialStateOutOfRange { coordinate }),
        None => Ok(()),
    }
}

/// Computes the state whose marginal z-scores alternate between the two `z_scores`.
fn compute_dispersed_state(target: &MultivariateGaussian, z_scores: [f64; 2]) -> Vec<f64> {
    let marginals = target.marginals().iter().zip(z_scores.into_iter().cycle());
    marginals.map(|(marginal, z)| marginal.transform_z_score(z)).collect()
}

impl Experiment for ChainsExperiment {
    type View = Box<ChainsView>;

    fn run_steps(&mut self, step_count: u64) {
        for remaining_steps in (0..step_count).rev() {
            for chain in &mut self.chains {
                chain.run_step(remaining_steps);
            }
            self.step_count += 1;
            if self.step_count > self.burn_in {
                self.accumulator.add_vector(&self.chains[0].state);
            }
        }
    }

    fn burn_in(&self) -> u64 {
        self.burn_in
    }

    fn estimate_step_cost(&self) -> usize {
        2 * self.chains.len() * self.chains[0].state.len()
    }

    fn compute_error(&self) -> f64 {
        self.accumulator.compute_error()
    }

    fn compute_error_constant(&self) -> f64 {
        self.accumulator.compute_error_constant()
    }

    fn build_view(&self, axes: [usize; 2]) -> Box<ChainsView> {
        let axes = self.accumulator.resolve_axes(axes);
        let first_chain = &self.chains[0];
        let [x_values, y_values] = axes.map(|axis| first_chain.histories[axis].to_vec());
        let points = x_values.into_iter().zip(y_values).map(<[f64; 2]>::from).collect();
        Box::new(ChainsView {
            summary: self.accumulator.build_summary(axes, points),
            transitions: first_chain.kernel.copy_history(),
            diagnostics: axes.map(|axis| self.compute_diagnostics(axis)),
            window_length: self.window_length(),
        })
    }

    fn build_csv_header(&self) -> Vec<String> {
        let MarkovChain { kernel, state, .. } = &self.chains[0];
        build_column_names(kernel.leading_column_names(), "x", state.len())
    }

    fn write_csv_cells(&self, step_number: u64, writer: &mut CsvWriter) {
        let MarkovChain { kernel, state, .. } = &self.chains[0];
        writer.write_integer(step_number);
        writer.write_integer((step_number <= self.burn_in).into());
        kernel.write_csv_cells(writer);
        writer.write_floats(state);
    }
}
