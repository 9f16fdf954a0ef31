//! The transition kernels of the [`chains`](super::chains) experiment.

use export::csv::CsvWriter;
use sampling::stats::RingBuffer;
use sampling::{
    CoordinateUpdate, GaussianGibbs, Generator, MultivariateGaussian, Proposal,
    RandomWalkMetropolis, ScanOrder,
};
use serde::{Deserialize, Serialize};

use crate::error::ConfigError;

/// The number of recent transitions in a view.
const HISTORY_LENGTH: usize = 30;

/// A transition kernel and its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum KernelConfig {
    Gibbs { scan_order: ScanOrder },
    Metropolis { step_size: f64 },
}

/// A chain's recent transitions, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TransitionHistory {
    /// The coordinate updates of each recent sweep.
    Gibbs { sweeps: Vec<Vec<CoordinateUpdate>> },
    /// Recent proposals, and the total number of accepted proposals.
    Metropolis { proposals: Vec<Proposal>, accepted_count: u64 },
}

/// A transition kernel that records its recent transitions.
#[derive(Clone)]
pub(super) enum TransitionKernel {
    Gibbs {
        kernel: GaussianGibbs,
        history: RingBuffer<Vec<CoordinateUpdate>>,
    },
    Metropolis {
        kernel: RandomWalkMetropolis,
        history: RingBuffer<Proposal>,
        accepted_count: u64,
        is_latest_accepted: bool,
    },
}

impl TransitionKernel {
    pub fn new(config: KernelConfig, target: &MultivariateGaussian) -> Result<Self, ConfigError> {
        Ok(match config {
            KernelConfig::Gibbs { scan_order } => Self::Gibbs {
                kernel: GaussianGibbs::new(target.clone(), scan_order),
                history: RingBuffer::with_capacity(HISTORY_LENGTH),
            },
            KernelConfig::Metropolis { step_size } => Self::Metropolis {
                kernel: RandomWalkMetropolis::new(target.clone(), step_size)?,
                history: RingBuffer::with_capacity(HISTORY_LENGTH),
                accepted_count: 0,
                is_latest_accepted: false,
            },
        })
    }

    /// Advances the state `x` by one step. The transition is not recorded if the `remaining_steps`
    /// of the batch would evict it.
    #[inline]
    pub fn run_step(&mut self, x: &mut [f64], source: &mut Generator, remaining_steps: u64) {
        let is_recorded = remaining_steps < HISTORY_LENGTH as u64;
        match self {
            Self::Gibbs { kernel, history } if is_recorded => {
                let mut updates = Vec::with_capacity(x.len());
                kernel.run_sweep_observed(x, source, |update| updates.push(update));
                history.push(updates);
            }
            Self::Gibbs { kernel, .. } => kernel.run_sweep(x, source),
            Self::Metropolis { kernel, history, accepted_count, is_latest_accepted } => {
                let proposal = kernel.run_step(x, source);
                *is_latest_accepted = proposal.is_accepted();
                *accepted_count += u64::from(*is_latest_accepted);
                if is_recorded {
                    history.push(proposal.clone());
                }
            }
        }
    }

    pub fn copy_history(&self) -> TransitionHistory {
        match self {
            Self::Gibbs { history, .. } => TransitionHistory::Gibbs { sweeps: history.to_vec() },
            Self::Metropolis { history, accepted_count, .. } => TransitionHistory::Metropolis {
                proposals: history.to_vec(),
                accepted_count: *accepted_count,
            },
        }
    }

    /// The names of the CSV columns that precede the coordinates.
    pub fn leading_column_names(&self) -> &'static [&'static str] {
        match self {
            Self::Gibbs { .. } => &["sweep", "burn_in"],
            Self::Metropolis { .. } => &["step", "burn_in", "accepted"],
        }
    }

    /// Writes the latest step's kernel-specific cells, which follow `burn_in`.
    pub fn write_csv_cells(&self, writer: &mut CsvWriter) {
        if let Self::Metropolis { is_latest_accepted, .. } = *self {
            writer.write_integer(is_latest_accepted.into());
        }
    }
}
