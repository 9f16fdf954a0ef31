//! Independent draws of a scalar: the uniform and Gaussian lessons.

use export::csv::CsvWriter;
use sampling::gaussian::box_muller::{BoxMuller, BoxMullerPair};
use sampling::gaussian::rejection::{self, RejectionTrial};
use sampling::gaussian::{Gaussian, inverse};
use sampling::stats::{Histogram, Moments, RingBuffer};
use sampling::{Generator, Uniform, UniformSource};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::error::ConfigError;
use crate::experiment::Experiment;
use crate::marginals::{BIN_COUNT, MarginalSummary, create_gaussian_histogram};

/// The number of recent draws, trials or pairs in a view.
const HISTORY_LENGTH: usize = 600;

/// The uniform distribution on `min..max`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct UniformConfig {
    pub min: f64,
    pub max: f64,
}

/// A Gaussian distribution and its sampling method.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GaussianConfig {
    pub mean: f64,
    pub std_dev: f64,
    pub method: GaussianMethod,
}

/// A method of sampling a standard Gaussian.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum GaussianMethod {
    Inverse,
    Rejection,
    BoxMuller,
}

/// The summary of all draws, and the intermediate values of recent ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScalarView {
    pub marginal: MarginalSummary,
    pub history: DrawHistory,
}

/// The intermediate values of recent draws, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DrawHistory {
    /// Each uniform draw u, with the x that it mapped to.
    InverseTransform(Vec<[f64; 2]>),
    /// Recent trials, and the total number of trials.
    Rejection { trials: Vec<RejectionTrial>, trial_count: u64 },
    /// Recent pairs. After an odd number of steps, the last pair's second value is unused.
    BoxMuller(Vec<BoxMullerPair>),
}

pub(crate) struct ScalarExperiment {
    sampler: ScalarSampler,
    source: Generator,
    accumulator: ScalarAccumulator,
}

/// A sampler and its history.
enum ScalarSampler {
    Uniform {
        uniform: Uniform,
        history: RingBuffer<[f64; 2]>,
    },
    Inverse {
        gaussian: Gaussian,
        history: RingBuffer<[f64; 2]>,
    },
    Rejection {
        gaussian: Gaussian,
        history: RingBuffer<RejectionTrial>,
        trial_count: u64,
    },
    BoxMuller {
        gaussian: Gaussian,
        history: RingBuffer<BoxMullerPair>,
        stream: Box<BoxMuller>,
        draw_count: u64,
    },
}

struct ScalarAccumulator {
    histogram: Histogram,
    moments: Moments,
    latest_value: f64,
}

impl ScalarAccumulator {
    fn new(histogram: Histogram, mean: f64) -> Self {
        Self { histogram, moments: Moments::with_origin(mean), latest_value: mean }
    }

    #[inline]
    fn add_values(&mut self, values: impl Iterator<Item = f64>) {
        // Local copies stay in registers.
        let mut moments = self.moments;
        let mut latest_value = self.latest_value;
        for x in values {
            self.histogram.add_value(x);
            moments.add_value(x);
            latest_value = x;
        }
        self.moments = moments;
        self.latest_value = latest_value;
    }

    /// Adds `step_count` values of `transform(u)`, and records the last ones in `history`.
    fn add_transformed_uniforms(
        &mut self,
        step_count: u64,
        source: &mut Generator,
        history: &mut RingBuffer<[f64; 2]>,
        transform: impl Fn(f64) -> f64,
    ) {
        self.add_values((0..step_count).rev().map(|remaining_steps| {
            let u = source.draw_uniform();
            let x = transform(u);
            if remaining_steps < HISTORY_LENGTH as u64 {
                history.push([u, x]);
            }
            x
        }));
    }
}

impl ScalarExperiment {
    pub fn from_uniform(config: &UniformConfig, seed: u64) -> Result<Self, ConfigError> {
        let UniformConfig { min, max } = *config;
        let uniform = Uniform::new(min, max)?;
        let histogram = Histogram::new(min, max, BIN_COUNT, |x| (x - min) / (max - min));
        Ok(Self {
            sampler: ScalarSampler::Uniform { uniform, history: create_history() },
            source: Generator::new(seed, 0),
            accumulator: ScalarAccumulator::new(histogram, min.midpoint(max)),
        })
    }

    pub fn from_gaussian(config: &GaussianConfig, seed: u64) -> Result<Self, ConfigError> {
        let gaussian = Gaussian::new(config.mean, config.std_dev)?;
        let sampler = match config.method {
            GaussianMethod::Inverse => {
                ScalarSampler::Inverse { gaussian, history: create_history() }
            }
            GaussianMethod::Rejection => {
                ScalarSampler::Rejection { gaussian, history: create_history(), trial_count: 0 }
            }
            GaussianMethod::BoxMuller => ScalarSampler::BoxMuller {
                gaussian,
                history: create_history(),
                stream: Box::default(),
                draw_count: 0,
            },
        };
        let accumulator = ScalarAccumulator::new(create_gaussian_histogram(&gaussian), config.mean);
        Ok(Self { sampler, source: Generator::new(seed, 0), accumulator })
    }
}

fn create_history<T: Clone>() -> RingBuffer<T> {
    RingBuffer::with_capacity(HISTORY_LENGTH)
}

impl Experiment for ScalarExperiment {
    type View = ScalarView;

    fn run_steps(&mut self, step_count: u64) {
        let Self { sampler, source, accumulator } = self;
        match sampler {
            ScalarSampler::Uniform { uniform, history } => {
                accumulator.add_transformed_uniforms(step_count, source, history, |u| {
                    uniform.transform_uniform(u)
                });
            }
            ScalarSampler::Inverse { gaussian, history } => {
                accumulator.add_transformed_uniforms(step_count, source, history, |u| {
                    gaussian.transform_z_score(inverse::transform_uniform(u))
                });
            }
            ScalarSampler::Rejection { gaussian, history, trial_count } => {
                accumulator.add_values((0..step_count).map(|_| {
                    gaussian.transform_z_score(rejection::sample_observed(source, |trial| {
                        *trial_count += 1;
                        history.push(trial);
                    }))
                }));
            }
            ScalarSampler::BoxMuller { gaussian, history, stream, draw_count } => {
                // Values are consumed in blocks, except those whose pairs enter `history`.
                let end = *draw_count + step_count;
                while *draw_count < end {
                    let unrecorded_count =
                        (end - *draw_count).saturating_sub(2 * HISTORY_LENGTH as u64);
                    let max_count = unrecorded_count.clamp(1, u32::MAX.into()) as usize;
                    let block = stream.sample_block(max_count, source);
                    accumulator.add_values(block.iter().map(|&z| gaussian.transform_z_score(z)));
                    *draw_count += block.len() as u64;
                    if unrecorded_count == 0 && *draw_count % 2 == 1 {
                        history.push(stream.latest_pair());
                    }
                }
            }
        }
    }

    fn estimate_step_cost(&self) -> usize {
        if matches!(self.sampler, ScalarSampler::Rejection { .. }) { 4 } else { 1 }
    }

    fn compute_error(&self) -> f64 {
        self.accumulator.histogram.frequency_table().compute_error()
    }

    fn compute_error_constant(&self) -> f64 {
        self.accumulator.histogram.frequency_table().compute_error_constant()
    }

    fn build_view(&self, _axes: [usize; 2]) -> ScalarView {
        let history = match &self.sampler {
            ScalarSampler::Uniform { history, .. } | ScalarSampler::Inverse { history, .. } => {
                DrawHistory::InverseTransform(history.to_vec())
            }
            ScalarSampler::Rejection { history, trial_count, .. } => {
                DrawHistory::Rejection { trials: history.to_vec(), trial_count: *trial_count }
            }
            ScalarSampler::BoxMuller { history, .. } => DrawHistory::BoxMuller(history.to_vec()),
        };
        let marginal = MarginalSummary::new(&self.accumulator.histogram, &self.accumulator.moments);
        ScalarView { marginal, history }
    }

    fn build_csv_header(&self) -> Vec<String> {
        vec!["draw".into(), "x".into()]
    }

    fn write_csv_cells(&self, step_number: u64, writer: &mut CsvWriter) {
        writer.write_integer(step_number);
        writer.write_float(self.accumulator.latest_value);
    }
}
