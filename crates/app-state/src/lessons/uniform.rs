//! The settings of the uniform lesson.

use lessons::experiments::scalar::UniformConfig;
use sampling::Uniform;

use super::schema::{ExperimentSettings, LessonSchema, check_parameter};
use super::values::parse_real;
use crate::url_state::{Setting, SettingsReader};

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/uniform",
    add_defaults: |url| url.with_defaults(&[(MIN.name, "0"), (MAX.name, "1")]),
    read_settings,
};

pub const MIN: Setting<f64> = Setting {
    name: "min",
    label: "Minimum a",
    hint: "Where the interval starts.",
    parse: parse_real,
};

pub const MAX: Setting<f64> = Setting {
    name: "max",
    label: "Maximum b",
    hint: "Where the interval ends.",
    parse: parse_real,
};

fn read_settings(reader: &mut SettingsReader) -> Option<ExperimentSettings> {
    let min = reader.get(&MIN);
    let max = reader.get(&MAX);
    let config = UniformConfig { min: min?, max: max? };
    check_parameter(reader, MAX.name, Uniform::new(config.min, config.max))?;
    Some(ExperimentSettings::new(config))
}
