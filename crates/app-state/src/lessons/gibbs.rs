//! The settings of the Gibbs lesson.

use lessons::experiments::kernel::KernelConfig;
use sampling::ScanOrder;

use super::chains::{add_chain_defaults, read_chain_settings};
use super::schema::LessonSchema;
use crate::url_state::{Choice, Setting, SettingsReader, parse_choice};

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/gibbs",
    add_defaults: |url| add_chain_defaults(url).with_defaults(&[(SCAN_ORDER.name, "systematic")]),
    read_settings: |reader| read_chain_settings(reader, read_kernel),
};

pub const SCAN_ORDER: Setting<ScanOrder> = Setting {
    name: "scan",
    label: "Scan",
    hint: "Visit the coordinates in order, or at random.",
    parse: parse_choice,
};

impl Choice for ScanOrder {
    fn label(self) -> &'static str {
        match self {
            Self::Systematic => "Systematic",
            Self::Random => "Random",
        }
    }
}

fn read_kernel(reader: &mut SettingsReader) -> Option<KernelConfig> {
    Some(KernelConfig::Gibbs { scan_order: reader.get(&SCAN_ORDER)? })
}
