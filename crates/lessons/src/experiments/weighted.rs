//! Weighted samples without replacement.

use std::f64::consts::TAU;

use export::csv::CsvWriter;
use sampling::stats::FrequencyTable;
use sampling::{Generator, StevensSampler, SuccessiveSampler};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::error::ConfigError;
use crate::experiment::{Experiment, build_column_names};

/// The items' weights, and how to draw `sample_size` of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeightedConfig {
    pub weights: Vec<f64>,
    pub sample_size: usize,
    pub method: WeightedMethod,
}

/// A method of weighted sampling without replacement.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum WeightedMethod {
    Stevens,
    Successive,
}

/// The summary of all samples. Items are 0-based indices into [`WeightedConfig::weights`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeightedView {
    /// The fraction of samples that include each item.
    pub inclusion_frequencies: Vec<f64>,
    /// The total variation distance from the inclusion probabilities of Stevens' method.
    pub distance_from_stevens: f64,
    /// The total variation distance from the normalized weights.
    pub distance_from_weights: f64,
    /// The items of the latest sample, in draw order.
    pub latest_sample: Vec<usize>,
}

pub(crate) struct WeightedExperiment {
    /// The sampler, or only the reference distribution if `successive` is set.
    stevens: StevensSampler,
    successive: Option<SuccessiveSampler>,
    source: Generator,
    sample_count: u64,
    /// The item counts of all samples, with the probabilities of Stevens' method as expected values.
    all_samples: FrequencyTable,
    /// The item counts of the even-numbered samples.
    even_samples: FrequencyTable,
    latest_sample: Vec<usize>,
}

impl WeightedExperiment {
    pub fn new(config: &WeightedConfig, seed: u64) -> Result<Self, ConfigError> {
        let WeightedConfig { ref weights, sample_size, method } = *config;
        let stevens = StevensSampler::new(weights, sample_size)?;
        let successive = match method {
            WeightedMethod::Stevens => None,
            WeightedMethod::Successive => Some(SuccessiveSampler::new(weights, sample_size)?),
        };
        let inclusion_probabilities = stevens.compute_inclusion_probabilities();
        let table = FrequencyTable::new(
            inclusion_probabilities.iter().map(|p| p / sample_size as f64).collect(),
        );
        Ok(Self {
            stevens,
            successive,
            source: Generator::new(seed, 0),
            sample_count: 0,
            all_samples: table.clone(),
            even_samples: table,
            latest_sample: Vec::new(),
        })
    }

    fn compute_inclusion_frequencies(&self) -> Vec<f64> {
        let sample_size = self.stevens.sample_size() as f64;
        let frequencies = self.all_samples.compute_frequencies();
        frequencies.iter().map(|frequency| frequency * sample_size).collect()
    }
}

impl Experiment for WeightedExperiment {
    type View = WeightedView;

    fn run_steps(&mut self, step_count: u64) {
        for remaining_steps in (0..step_count).rev() {
            let sample = match &mut self.successive {
                Some(successive) => successive.sample(&mut self.source),
                None => self.stevens.sample(&mut self.source),
            };
            self.sample_count += 1;
            sample.iter().for_each(|&item| self.all_samples.add_outcome(item));
            if self.sample_count.is_multiple_of(2) {
                sample.iter().for_each(|&item| self.even_samples.add_outcome(item));
            }
            if remaining_steps == 0 {
                sample.clone_into(&mut self.latest_sample);
            }
        }
    }

    fn estimate_step_cost(&self) -> usize {
        self.stevens.sample_size() * if self.successive.is_some() { 8 } else { 2 }
    }

    /// Successive sampling has no closed-form inclusion probabilities, so its error is estimated:
    /// the expected distance between half of the samples and all of them equals the expected
    /// distance between all of them and the true distribution.
    fn compute_error(&self) -> f64 {
        match self.successive {
            Some(_) => self.all_samples.compute_distance(&self.even_samples.compute_frequencies()),
            None => self.all_samples.compute_error(),
        }
    }

    /// An item's count is binomial in the number of samples, not in the number of items drawn.
    fn compute_error_constant(&self) -> f64 {
        let probabilities = match self.successive {
            Some(_) => self.compute_inclusion_frequencies(),
            None => self.stevens.compute_inclusion_probabilities(),
        };
        let terms = probabilities.iter().map(|p| ((p * (1.0 - p)).max(0.0) / TAU).sqrt());
        terms.sum::<f64>() / self.stevens.sample_size() as f64
    }

    fn build_view(&self, _axes: [usize; 2]) -> WeightedView {
        let weights = self.stevens.normalized_weights();
        WeightedView {
            inclusion_frequencies: self.compute_inclusion_frequencies(),
            distance_from_stevens: self.all_samples.compute_error(),
            distance_from_weights: self.all_samples.compute_distance(weights),
            latest_sample: self.latest_sample.clone(),
        }
    }

    fn build_csv_header(&self) -> Vec<String> {
        build_column_names(&[], "item_", self.stevens.sample_size())
    }

    fn write_csv_cells(&self, _step_number: u64, writer: &mut CsvWriter) {
        for &item in &self.latest_sample {
            writer.write_integer(item as u64 + 1);
        }
    }
}
