//! The settings of the univariate Gaussian lesson.

use lessons::experiments::scalar::{GaussianConfig, GaussianMethod};
use sampling::gaussian::Gaussian;

use super::schema::{ExperimentSettings, LessonSchema, check_parameter};
use super::values::{parse_positive_real, parse_real};
use crate::url_state::{Choice, Setting, SettingsReader, parse_choice};

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/gaussian",
    add_defaults: |url| {
        url.with_defaults(&[(MEAN.name, "0"), (STD_DEV.name, "1"), (METHOD.name, "inverse")])
    },
    read_settings,
};

pub const MEAN: Setting<f64> =
    Setting { name: "mu", label: "Mean μ", hint: "The centre of the bell.", parse: parse_real };

pub const STD_DEV: Setting<f64> = Setting {
    name: "sigma",
    label: "Std. deviation σ",
    hint: "The width of the bell.",
    parse: parse_positive_real,
};

pub const METHOD: Setting<GaussianMethod> = Setting {
    name: "method",
    label: "Method",
    hint: "All three give exactly the same distribution.",
    parse: parse_choice,
};

impl Choice for GaussianMethod {
    fn label(self) -> &'static str {
        match self {
            Self::Inverse => "Inverse",
            Self::Rejection => "Rejection",
            Self::BoxMuller => "Box-Muller",
        }
    }
}

fn read_settings(reader: &mut SettingsReader) -> Option<ExperimentSettings> {
    let mean = reader.get(&MEAN);
    let std_dev = reader.get(&STD_DEV);
    let method = reader.get(&METHOD);
    let config = GaussianConfig { mean: mean?, std_dev: std_dev?, method: method? };
    check_parameter(reader, STD_DEV.name, Gaussian::new(config.mean, config.std_dev))?;
    Some(ExperimentSettings::new(config))
}
