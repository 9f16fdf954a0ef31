//! How topics and traces are displayed.

use protocol::topics::TOPICS_PER_PAGE;
use strum::{IntoStaticStr, VariantArray};

use crate::url_state::{
    Choice, Setting, SettingsReader, parse_choice, parse_integer, parse_number,
};

pub const WORD_STYLE: Setting<WordStyle> = Setting {
    name: "view",
    label: "Words as",
    hint: "Larger words and longer bars are more probable in the topic.",
    parse: parse_choice,
};

pub const SWEEP_AXIS: Setting<SweepAxis> = Setting {
    name: "axis",
    label: "Sweep axis",
    hint: "Most of the climb comes early, and a logarithmic axis gives it room.",
    parse: parse_choice,
};

pub const PAGE: Setting<u64> = Setting {
    name: "page",
    label: "Showing",
    hint: "Thirty topics are shown at a time.",
    parse: |text| parse_integer(text, 1..=1000),
};

pub const LAMBDA: Setting<f64> = Setting {
    name: "lambda",
    label: "Relevance λ",
    hint: "At 0, words found in this topic alone come first. At 1, its most frequent words do.",
    parse: |text| parse_number(text, 0.0..=1.0),
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum WordStyle {
    #[default]
    Clouds,
    Bars,
}

impl Choice for WordStyle {
    fn label(self) -> &'static str {
        match self {
            Self::Clouds => "Clouds",
            Self::Bars => "Bars",
        }
    }
}

/// The scale of a trace's x axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SweepAxis {
    #[default]
    Linear,
    Log,
}

impl Choice for SweepAxis {
    fn label(self) -> &'static str {
        match self {
            Self::Linear => "Linear",
            Self::Log => "Log",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplaySettings {
    pub word_style: WordStyle,
    pub sweep_axis: SweepAxis,
    /// One-based, as in the URL.
    page_number: u32,
}

impl DisplaySettings {
    pub fn from_reader(reader: &mut SettingsReader) -> Self {
        Self {
            word_style: reader.get(&WORD_STYLE).unwrap_or_default(),
            sweep_axis: reader.get(&SWEEP_AXIS).unwrap_or_default(),
            page_number: reader.get(&PAGE).unwrap_or(1) as u32,
        }
    }

    /// The zero-based page of topics, clamped to the last page for `topic_count` topics.
    pub fn page_index(self, topic_count: u32) -> u32 {
        let page_count = topic_count.div_ceil(TOPICS_PER_PAGE as u32);
        self.page_number.min(page_count).saturating_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::url_state::UrlState;

    #[test]
    fn page_index_is_clamped_to_last_page() {
        let url = UrlState::parse("#/topics?page=3");
        let display = DisplaySettings::from_reader(&mut SettingsReader::new(&url));
        assert_eq!([30, 31, 61, 1000].map(|count| display.page_index(count)), [0, 1, 2, 2]);
    }
}
