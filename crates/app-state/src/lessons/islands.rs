//! The settings of the islands lesson.

use lessons::experiments::islands::IslandsConfig;
use sampling::IslandsMetropolis;

use super::schema::{ExperimentSettings, LessonSchema, check_parameter};
use super::values::parse_column;
use crate::url_state::{Setting, SettingsReader};

const MAX_ISLAND_COUNT: usize = 50;

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/islands",
    add_defaults: |url| url.with_defaults(&[(POPULATIONS.name, "2,4,7,3,1,5,8,4")]),
    read_settings,
};

pub const POPULATIONS: Setting<Vec<f64>> = Setting {
    name: "populations",
    label: "Populations",
    hint: "A number for each island, from west to east.",
    parse: |text| parse_column(text, MAX_ISLAND_COUNT),
};

fn read_settings(reader: &mut SettingsReader) -> Option<ExperimentSettings> {
    let populations = reader.get(&POPULATIONS)?;
    check_parameter(reader, POPULATIONS.name, IslandsMetropolis::new(&populations))?;
    Some(ExperimentSettings::new(IslandsConfig { populations }))
}
