//! The built-in example corpora.

use strum::{IntoStaticStr, VariantArray};

use crate::route;
use crate::url_state::{Choice, Setting, SettingsReader, UrlState, parse_choice};

pub const EXAMPLE: Setting<Example> =
    Setting { name: "example", label: "Example", hint: "A built-in corpus.", parse: parse_choice };

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Example {
    Sonnets,
    #[strum(serialize = "sotu")]
    StateOfTheUnion,
    Bars,
    Generated,
}

impl Choice for Example {
    fn label(self) -> &'static str {
        match self {
            Self::Sonnets => "Shakespeare’s sonnets",
            Self::StateOfTheUnion => "State of the Union",
            Self::Bars => "Bars",
            Self::Generated => "Generated text",
        }
    }
}

impl Example {
    pub fn to_url(self) -> UrlState {
        UrlState::from_route(route::TOPICS).with(EXAMPLE.name, self.name())
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Sonnets => "154 short poems. Six topics form in a few seconds.",
            Self::StateOfTheUnion => "US addresses since 1945. See topics rise and fall.",
            Self::Bars => "Topics as pictures: ten bars emerge from noise.",
            Self::Generated => "Make text from known topics, and recover them.",
        }
    }

    /// The URL parameters that replace the general defaults for this corpus.
    fn default_parameters(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Sonnets => &[("k", "6"), ("alpha", "0.1"), ("beta", "0.1"), ("min-count", "2")],
            Self::StateOfTheUnion => {
                &[("k", "20"), ("alpha", "0.1"), ("beta", "0.05"), ("sweeps", "500")]
            }
            Self::Bars => {
                &[("k", "10"), ("alpha", "1"), ("beta", "0.1"), ("sweeps", "500"), ("clean", "off")]
            }
            Self::Generated => &[
                ("k", "6"),
                ("alpha", "0.2"),
                ("beta", "0.05"),
                ("sweeps", "300"),
                ("clean", "off"),
            ],
        }
    }
}

pub(super) fn with_example_defaults(url: &UrlState) -> UrlState {
    let example = SettingsReader::new(url).get(&EXAMPLE);
    url.with_defaults(example.map_or_default(Example::default_parameters))
}
