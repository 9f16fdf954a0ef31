//! The settings of the Metropolis lesson.

use lessons::experiments::kernel::KernelConfig;
use sampling::MAX_MAGNITUDE;

use super::chains::{add_chain_defaults, read_chain_settings};
use super::schema::LessonSchema;
use crate::url_state::{Setting, SettingsReader, parse_number};

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/metropolis",
    add_defaults: |url| add_chain_defaults(url).with_defaults(&[(STEP_SIZE.name, "1")]),
    read_settings: |reader| read_chain_settings(reader, read_kernel),
};

pub const STEP_SIZE: Setting<f64> = Setting {
    name: "step",
    label: "Step size s",
    hint: "The standard deviation of a jump along each axis.",
    parse: |text| parse_number(text, 1.0 / MAX_MAGNITUDE..=MAX_MAGNITUDE),
};

fn read_kernel(reader: &mut SettingsReader) -> Option<KernelConfig> {
    Some(KernelConfig::Metropolis { step_size: reader.get(&STEP_SIZE)? })
}
