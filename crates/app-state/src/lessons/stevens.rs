//! The settings of the lesson on Stevens' method, and its preset weights.

use lessons::experiments::weighted::{WeightedConfig, WeightedMethod};
use sampling::{Generator, StevensSampler, UniformSource, WeightsError};
use strum::{IntoStaticStr, VariantArray};

use super::plan::PreparationStage;
use super::schema::{ExperimentSettings, LessonSchema, check_parameter};
use super::values::{format_list, parse_column, round_to_scale};
use crate::url_state::{Choice, Setting, SettingsReader, UrlState, parse_choice, parse_integer};

const MAX_ITEM_COUNT: u64 = 5000;
const DEFAULT_ITEM_COUNT: u64 = 300;

pub static SCHEMA: LessonSchema =
    LessonSchema { route: "sample/stevens", add_defaults, read_settings };

pub const WEIGHTS: Setting<Vec<f64>> = Setting {
    name: "weights",
    label: "Weights",
    hint: "Type them with commas between, or paste a column.",
    parse: |text| parse_column(text, MAX_ITEM_COUNT as usize),
};

pub const SAMPLE_SIZE: Setting<u64> = Setting {
    name: "size",
    label: "Sample size N",
    hint: "Items in each sample.",
    parse: |text| parse_integer(text, 1..=MAX_ITEM_COUNT),
};

pub const ITEM_COUNT: Setting<u64> = Setting {
    name: "items",
    label: "Items M",
    hint: "How many preset weights.",
    parse: |text| parse_integer(text, 1..=MAX_ITEM_COUNT),
};

pub const PRESET: Setting<WeightPreset> =
    Setting { name: "shape", label: "Preset", hint: "Replaces the weights.", parse: parse_choice };

pub const METHOD: Setting<WeightedMethod> = Setting {
    name: "method",
    label: "Method",
    hint: "Two ways to draw without replacement.",
    parse: parse_choice,
};

pub const STAGE: Setting<PreparationStage> = Setting {
    name: "stage",
    label: "Stage",
    hint: "Go through the preparation, stage by stage.",
    parse: parse_choice,
};

impl Choice for WeightedMethod {
    fn label(self) -> &'static str {
        match self {
            Self::Stevens => "Stevens",
            Self::Successive => "Successive draws",
        }
    }
}

/// A function from an item's rank to its weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WeightPreset {
    #[default]
    Decay,
    Ramp,
    Zipf,
    Tiers,
    Equal,
}

impl Choice for WeightPreset {
    fn label(self) -> &'static str {
        match self {
            Self::Decay => "Decay",
            Self::Ramp => "Ramp",
            Self::Zipf => "Zipf",
            Self::Tiers => "Two tiers",
            Self::Equal => "Equal",
        }
    }
}

impl WeightPreset {
    /// Generates `item_count` weights, shuffled with a fixed seed so that sorting is visible.
    fn generate_weights(self, item_count: u32) -> Vec<f64> {
        let compute_weight = |rank: f64| match (self, rank / f64::from(item_count)) {
            (Self::Decay, quantile) => 100.0 * libm::exp(-4.0 * quantile),
            (Self::Ramp, _) => f64::from(item_count) - rank,
            (Self::Zipf, _) => 1000.0 / (rank + 1.0),
            (Self::Tiers, ..0.1) => 10.0,
            (Self::Tiers | Self::Equal, _) => 1.0,
        };
        let mut weights: Vec<f64> = (0..item_count).map(f64::from).map(compute_weight).collect();
        let mut source = Generator::new(0, 0);
        for index in 1..item_count {
            weights.swap(index as usize, source.draw_index(index + 1) as usize);
        }
        weights
    }
}

/// Explicit weights take precedence over the preset, and determine the item count.
fn add_defaults(url: &UrlState) -> UrlState {
    let url = match SettingsReader::new(url).get(&WEIGHTS) {
        Some(weights) => url.with(ITEM_COUNT.name, &weights.len().to_string()),
        None => url.clone(),
    };
    let mut reader = SettingsReader::new(&url);
    let preset = reader.get(&PRESET).unwrap_or_default();
    let item_count = reader.get(&ITEM_COUNT).unwrap_or(DEFAULT_ITEM_COUNT);
    let weights = preset.generate_weights(item_count as u32);
    let rounded_weights = weights.into_iter().map(|weight| round_to_scale(weight, 100.0));
    url.with_defaults(&[
        (SAMPLE_SIZE.name, "20"),
        (ITEM_COUNT.name, &item_count.to_string()),
        (PRESET.name, preset.name()),
        (METHOD.name, "stevens"),
        (STAGE.name, "buckets"),
        (WEIGHTS.name, &format_list(rounded_weights)),
    ])
}

fn read_settings(reader: &mut SettingsReader) -> Option<ExperimentSettings> {
    let weights = reader.get(&WEIGHTS);
    let sample_size = reader.get(&SAMPLE_SIZE);
    let method = reader.get(&METHOD);
    let stage = reader.get(&STAGE);
    // `add_defaults` has applied these two. Reading them reports invalid values.
    reader.get(&PRESET).zip(reader.get(&ITEM_COUNT))?;
    let stage = stage?;
    let config =
        WeightedConfig { weights: weights?, sample_size: sample_size? as usize, method: method? };
    let result = StevensSampler::new(&config.weights, config.sample_size);
    let name = match result {
        Err(WeightsError::SampleTooLarge { .. }) => SAMPLE_SIZE.name,
        _ => WEIGHTS.name,
    };
    check_parameter(reader, name, result)?;
    Some(ExperimentSettings { stage, ..ExperimentSettings::new(config) })
}
