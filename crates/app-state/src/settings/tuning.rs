//! The settings of the Tune tab. None of them affects the main run.

use strum::{IntoStaticStr, VariantArray};

use super::model::{BETA, K, SWEEPS};
use crate::url_state::{
    Choice, InvalidValue, Setting, SettingsReader, parse_bool, parse_choice, parse_integer,
    parse_number,
};

const MAX_LIST_LENGTH: usize = 12;

pub const SECTION: Setting<TuningSection> =
    Setting { name: "tune", label: "Tuning", hint: "", parse: parse_choice };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TuningSection {
    #[default]
    Grid,
    Convergence,
    Priors,
    Quality,
    #[strum(serialize = "new-text")]
    Inference,
}

impl Choice for TuningSection {
    fn label(self) -> &'static str {
        match self {
            Self::Grid => "Grid search",
            Self::Convergence => "Convergence",
            Self::Priors => "Priors",
            Self::Quality => "Quality",
            Self::Inference => "New text",
        }
    }
}

pub const GRID_ALPHAS: Setting<Vec<f64>> = Setting {
    name: "tune-alpha",
    label: "Alphas",
    hint: "The values of α to try, apart by commas.",
    parse: |text| parse_grid_values(text, BETA.parse),
};

pub const GRID_BETAS: Setting<Vec<f64>> = Setting {
    name: "tune-beta",
    label: "Betas",
    hint: "The values of β to try, apart by commas.",
    ..GRID_ALPHAS
};

pub const GRID_TOPIC_COUNTS: Setting<Vec<f64>> = Setting {
    name: "tune-k",
    label: "Ks",
    hint: "The numbers of topics to try, apart by commas.",
    parse: |text| parse_grid_values(text, |item| (K.parse)(item).map(|count| count as f64)),
};

pub const GRID_SEED_COUNT: Setting<u64> = Setting {
    name: "tune-seeds",
    label: "Seeds for each",
    hint: "Repeats show how much of a difference is chance.",
    parse: |text| parse_integer(text, 1..=10),
};

pub const GRID_SWEEPS: Setting<u64> = Setting {
    name: "tune-sweeps",
    label: "Sweeps for each",
    hint: "Scores settle sooner than topics do.",
    ..SWEEPS
};

pub const GRID_HOLDOUT: Setting<f64> = Setting {
    name: "tune-holdout",
    label: "Held-out share",
    hint: "Every run is tested on the same share of the documents.",
    parse: |text| parse_number(text, 0.001..=0.9),
};

pub const GRID_LEARNS_PRIORS: Setting<bool> = Setting {
    name: "tune-learn",
    label: "Learn the priors",
    hint: "Each run starts from its α and β, and learns them from there.",
    parse: parse_bool,
};

pub const DISPLAYED_TOPIC_COUNT: Setting<u64> = Setting {
    name: "tune-at",
    label: "at K =",
    hint: "The number of topics at which α and β are compared.",
    ..K
};

pub const CHAIN_COUNT: Setting<u64> = Setting {
    name: "chains",
    label: "Chains",
    hint: "Each has its own seed. The first has the main run’s.",
    parse: |text| parse_integer(text, 2..=10),
};

pub const MAX_WORKER_COUNT: Setting<u64> = Setting {
    name: "workers",
    label: "Most workers",
    hint: "If empty, one for each core, as far as memory allows. Results don’t depend on it.",
    parse: |text| parse_integer(text, 1..=64),
};

/// The lists are non-empty and strictly increasing.
#[derive(Clone, Debug, PartialEq)]
pub struct TuningSettings {
    pub section: TuningSection,
    pub alphas: Vec<f64>,
    pub betas: Vec<f64>,
    pub topic_counts: Vec<f64>,
    pub seed_count: usize,
    pub sweep_count: u32,
    pub holdout_fraction: Option<f64>,
    pub learns_priors: bool,
    pub displayed_topic_count: Option<u64>,
    pub chain_count: usize,
    pub max_worker_count: Option<usize>,
}

impl TuningSettings {
    pub(super) fn from_reader(reader: &mut SettingsReader) -> Self {
        Self {
            section: reader.get(&SECTION).unwrap_or_default(),
            alphas: reader.get(&GRID_ALPHAS).unwrap_or_else(|| vec![0.03, 0.1, 0.3, 1.0]),
            betas: reader.get(&GRID_BETAS).unwrap_or_else(|| vec![0.01, 0.05, 0.2, 1.0]),
            topic_counts: reader
                .get(&GRID_TOPIC_COUNTS)
                .unwrap_or_else(|| vec![5.0, 10.0, 20.0, 40.0]),
            seed_count: reader.get(&GRID_SEED_COUNT).unwrap_or(2) as usize,
            sweep_count: reader.get(&GRID_SWEEPS).unwrap_or(200) as u32,
            holdout_fraction: reader.get(&GRID_HOLDOUT),
            learns_priors: reader.get(&GRID_LEARNS_PRIORS).unwrap_or(false),
            displayed_topic_count: reader.get(&DISPLAYED_TOPIC_COUNT),
            chain_count: reader.get(&CHAIN_COUNT).unwrap_or(4) as usize,
            max_worker_count: reader.get(&MAX_WORKER_COUNT).map(|count| count as usize),
        }
    }
}

/// Parses a list of numbers, sorts it and removes duplicates.
fn parse_grid_values(
    text: &str,
    parse_item: fn(&str) -> Result<f64, InvalidValue>,
) -> Result<Vec<f64>, InvalidValue> {
    let items = text.split([',', ';', ' ']).filter(|item| !item.is_empty());
    let values: Result<Vec<f64>, _> = items.map(parse_item).collect();
    let mut values = values.map_err(|reason| InvalidValue::GridItem(Box::new(reason)))?;
    values.sort_by(f64::total_cmp);
    values.dedup();
    if (1..=MAX_LIST_LENGTH).contains(&values.len()) {
        Ok(values)
    } else {
        Err(InvalidValue::GridLength { max_length: MAX_LIST_LENGTH })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_grid_values_sorts_and_validates_items() {
        assert_eq!((GRID_ALPHAS.parse)("1, 0.1;0.5 1e-1,"), Ok(vec![0.1, 0.5, 1.0]));
        for text in ["", "0,1", "0.1,x", "1,2,3,4,5,6,7,8,9,10,11,12,13"] {
            assert!((GRID_ALPHAS.parse)(text).is_err(), "{text}");
        }
        let error = (GRID_TOPIC_COUNTS.parse)("5,7.5").unwrap_err();
        assert!(error.to_string().contains("whole number"));
    }
}
