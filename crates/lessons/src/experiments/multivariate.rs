//! Independent draws of a Gaussian vector, by Cholesky decomposition.

use export::csv::CsvWriter;
use sampling::stats::RingBuffer;
use sampling::{Generator, MultivariateGaussian};
use serde::{Deserialize, Serialize};

use crate::error::ConfigError;
use crate::experiment::{Experiment, build_column_names};
use crate::marginals::{BivariateSummary, VectorAccumulator};
use crate::target::TargetConfig;

/// The number of recent draws in a view.
const HISTORY_LENGTH: usize = 2000;

/// The first two coordinates of the draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MultivariateView {
    pub summary: BivariateSummary,
    /// The standard Gaussian vector z of the latest draw x = μ + Lz.
    pub latest_z: Vec<f64>,
}

pub(crate) struct MultivariateExperiment {
    target: MultivariateGaussian,
    source: Generator,
    accumulator: VectorAccumulator,
    history: RingBuffer<[f64; 2]>,
    latest_z: Vec<f64>,
    latest_x: Vec<f64>,
}

impl MultivariateExperiment {
    pub fn new(config: &TargetConfig, seed: u64) -> Result<Self, ConfigError> {
        let target = config.create_distribution()?;
        Ok(Self {
            source: Generator::new(seed, 0),
            accumulator: VectorAccumulator::new(&target),
            history: RingBuffer::with_capacity(HISTORY_LENGTH),
            latest_z: vec![0.0; target.dimension()],
            latest_x: vec![0.0; target.dimension()],
            target,
        })
    }
}

impl Experiment for MultivariateExperiment {
    type View = MultivariateView;

    fn run_steps(&mut self, step_count: u64) {
        for _ in 0..step_count {
            self.target.sample_observed(&mut self.latest_x, &mut self.source, |z| {
                self.latest_z.copy_from_slice(z);
            });
            self.accumulator.add_vector(&self.latest_x);
            self.history.push([self.latest_x[0], self.latest_x[1]]);
        }
    }

    fn estimate_step_cost(&self) -> usize {
        2 * self.target.dimension()
    }

    fn compute_error(&self) -> f64 {
        self.accumulator.compute_error()
    }

    fn compute_error_constant(&self) -> f64 {
        self.accumulator.compute_error_constant()
    }

    fn build_view(&self, _axes: [usize; 2]) -> MultivariateView {
        let summary = self.accumulator.build_summary([0, 1], self.history.to_vec());
        MultivariateView { summary, latest_z: self.latest_z.clone() }
    }

    fn build_csv_header(&self) -> Vec<String> {
        build_column_names(&["draw"], "x", self.target.dimension())
    }

    fn write_csv_cells(&self, step_number: u64, writer: &mut CsvWriter) {
        writer.write_integer(step_number);
        writer.write_floats(&self.latest_x);
    }
}
