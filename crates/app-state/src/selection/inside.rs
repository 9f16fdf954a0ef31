//! The settings of the "Inside a sweep" tab.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use crate::url_state::{
    Choice, InvalidValue, Setting, SettingsReader, parse_bool, parse_choice, parse_number,
};

pub const INSIDE_SECTION: Setting<InsideSection> =
    Setting { name: "inside", label: "Inside a sweep", hint: "", parse: parse_choice };

pub const WITH_PRIORS: Setting<bool> = Setting {
    name: "priors",
    label: "Add the priors, for A, B and BSUM",
    hint: "",
    parse: parse_bool,
};

pub const SIMPLEX_ALPHA: Setting<[f64; 3]> =
    Setting { name: "simplex", label: "α", hint: "", parse: parse_simplex_alpha };

/// The valid range of each component of [`SIMPLEX_ALPHA`].
pub const SIMPLEX_ALPHA_RANGE: RangeInclusive<f64> = 0.01..=100.0;

fn parse_simplex_alpha(text: &str) -> Result<[f64; 3], InvalidValue> {
    let components: Option<Vec<f64>> =
        text.split(',').map(|item| parse_number(item.trim(), SIMPLEX_ALPHA_RANGE).ok()).collect();
    let (min, max) = SIMPLEX_ALPHA_RANGE.into_inner();
    components
        .and_then(|components| components.try_into().ok())
        .ok_or(InvalidValue::InvalidSimplexAlpha { min, max })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum InsideSection {
    #[default]
    Step,
    Tables,
    Model,
    Prior,
    #[strum(serialize = "truth")]
    GroundTruth,
}

impl Choice for InsideSection {
    fn label(self) -> &'static str {
        match self {
            Self::Step => "One word",
            Self::Tables => "Count tables",
            Self::Model => "The model",
            Self::Prior => "The prior",
            Self::GroundTruth => "Known truth",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InsideSettings {
    pub section: InsideSection,
    /// The count tables include the priors' pseudocounts.
    pub with_priors: bool,
    /// The concentration parameters of the three-topic Dirichlet that the prior section samples.
    pub simplex_alpha: [f64; 3],
}

impl InsideSettings {
    pub fn from_reader(reader: &mut SettingsReader) -> Self {
        Self {
            section: reader.get(&INSIDE_SECTION).unwrap_or_default(),
            with_priors: reader.get(&WITH_PRIORS).unwrap_or(false),
            simplex_alpha: reader.get(&SIMPLEX_ALPHA).unwrap_or([0.3; 3]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_simplex_alpha_requires_three_numbers_in_range() {
        assert_eq!(parse_simplex_alpha("5, 1,0.3"), Ok([5.0, 1.0, 0.3]));
        for text in ["", "1,1", "1,1,1,1", "1,1,0", "1,1,101", "1,1,x"] {
            assert_eq!(
                parse_simplex_alpha(text).unwrap_err().to_string(),
                "must be three numbers from 0.01 to 100, such as 1,1,1"
            );
        }
    }
}
