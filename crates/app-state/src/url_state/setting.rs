//! The declaration of a setting, which serves both the URL parser and the form field.

use super::error::InvalidValue;
use super::parse::parse_integer;

pub struct Setting<T> {
    /// The name of the URL parameter.
    pub name: &'static str,
    pub label: &'static str,
    /// One sentence of help, displayed with the field.
    pub hint: &'static str,
    pub parse: fn(&str) -> Result<T, InvalidValue>,
}

/// The name of a URL parameter, and its value unless it is absent.
pub type Parameter = (&'static str, Option<String>);

impl<T> Setting<T> {
    pub fn to_parameter(&self, value: Option<impl ToString>) -> Parameter {
        (self.name, value.map(|value| value.to_string()))
    }
}

/// JavaScript's `Number.MAX_SAFE_INTEGER`: a larger seed would be rounded in a worker message.
pub const MAX_SEED: u64 = (1 << 53) - 1;

pub const SEED: Setting<u64> = Setting {
    name: "seed",
    label: "Seed",
    hint: "The same seed and settings always give the same draws.",
    parse: |text| parse_integer(text, 0..=MAX_SEED),
};
