//! The rate at which a run advances.

use std::fmt;

use crate::url_state::{InvalidValue, Setting, parse_bool, parse_number};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    /// One batch per animation frame.
    #[default]
    Frame,
    /// Unthrottled.
    Full,
    /// This many steps per second.
    PerSecond(f64),
}

pub const PACE: Setting<Pace> = Setting {
    name: "pace",
    label: "Pace",
    hint: "The pace changes what you see on the way, never the result.",
    parse: |text| match text.to_ascii_lowercase().as_str() {
        "frame" => Ok(Pace::Frame),
        "full" => Ok(Pace::Full),
        rate => parse_number(rate, 0.01..=1e9)
            .map(Pace::PerSecond)
            .map_err(|_| InvalidValue::UnknownPace),
    },
};

pub const PAUSED: Setting<bool> = Setting {
    name: "paused",
    label: "Paused",
    hint: "Wait for Play before sampling.",
    parse: parse_bool,
};

/// The value of the [`PACE`] parameter.
impl fmt::Display for Pace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frame => formatter.write_str("frame"),
            Self::Full => formatter.write_str("full"),
            Self::PerSecond(rate) => write!(formatter, "{rate}"),
        }
    }
}
