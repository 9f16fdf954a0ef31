//! Metropolis sampling on a row of islands, starting from the first.

use export::csv::CsvWriter;
use sampling::stats::{FrequencyTable, RingBuffer};
use sampling::{Generator, IslandProposal, IslandsMetropolis};
use serde::{Deserialize, Serialize};

use crate::error::ConfigError;
use crate::experiment::Experiment;

/// The number of recent proposals in a view.
const HISTORY_LENGTH: usize = 100;

/// The population of each island, from west to east.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IslandsConfig {
    pub populations: Vec<f64>,
}

/// The summary of the chain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct IslandsView {
    /// The fraction of steps that ended on each island.
    pub visit_frequencies: Vec<f64>,
    /// Recent proposals, oldest first.
    pub proposals: Vec<IslandProposal>,
    /// The total number of accepted proposals.
    pub accepted_count: u64,
}

pub(crate) struct IslandsExperiment {
    kernel: IslandsMetropolis,
    source: Generator,
    current_island: usize,
    is_latest_accepted: bool,
    accepted_count: u64,
    visits: FrequencyTable,
    history: RingBuffer<IslandProposal>,
}

impl IslandsExperiment {
    pub fn new(config: &IslandsConfig, seed: u64) -> Result<Self, ConfigError> {
        let kernel = IslandsMetropolis::new(&config.populations)?;
        Ok(Self {
            source: Generator::new(seed, 0),
            current_island: 0,
            is_latest_accepted: false,
            accepted_count: 0,
            visits: FrequencyTable::new(kernel.probabilities().to_vec()),
            history: RingBuffer::with_capacity(HISTORY_LENGTH),
            kernel,
        })
    }
}

impl Experiment for IslandsExperiment {
    type View = IslandsView;

    fn run_steps(&mut self, step_count: u64) {
        for _ in 0..step_count {
            let proposal = self.kernel.run_step(self.current_island, &mut self.source);
            self.current_island = proposal.destination();
            self.is_latest_accepted = proposal.is_accepted();
            self.accepted_count += u64::from(self.is_latest_accepted);
            self.visits.add_outcome(self.current_island);
            self.history.push(proposal);
        }
    }

    fn estimate_step_cost(&self) -> usize {
        2
    }

    fn compute_error(&self) -> f64 {
        self.visits.compute_error()
    }

    fn compute_error_constant(&self) -> f64 {
        self.visits.compute_error_constant()
    }

    fn build_view(&self, _axes: [usize; 2]) -> IslandsView {
        IslandsView {
            visit_frequencies: self.visits.compute_frequencies(),
            proposals: self.history.to_vec(),
            accepted_count: self.accepted_count,
        }
    }

    fn build_csv_header(&self) -> Vec<String> {
        vec!["day".into(), "accepted".into(), "island".into()]
    }

    fn write_csv_cells(&self, step_number: u64, writer: &mut CsvWriter) {
        writer.write_integer(step_number);
        writer.write_integer(self.is_latest_accepted.into());
        writer.write_integer(self.current_island as u64 + 1);
    }
}
