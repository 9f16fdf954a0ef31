//! The tabs of the Topics page.

use strum::{IntoStaticStr, VariantArray};

use crate::url_state::{Choice, Setting, parse_choice};

pub const TAB: Setting<Tab> =
    Setting { name: "tab", label: "Views", hint: "", parse: parse_choice };

/// The variants are in the order of the tab bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    Topics,
    Explore,
    Time,
    Labels,
    Documents,
    Words,
    Inside,
    Tune,
}

impl Choice for Tab {
    fn label(self) -> &'static str {
        match self {
            Self::Topics => "Topics",
            Self::Explore => "Explore",
            Self::Time => "Over time",
            Self::Labels => "By label",
            Self::Documents => "Documents",
            Self::Words => "Words",
            Self::Inside => "Inside a sweep",
            Self::Tune => "Tune",
        }
    }
}
