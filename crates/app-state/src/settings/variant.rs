//! The settings that select a model, and give it seed words or labels.

use lda::{ModelKind, Seeds};
use protocol::topics::variant::ModelVariant;
use strum::{IntoStaticStr, VariantArray};

use super::lists::{format_list, parse_words};
use crate::url_state::{Choice, Parameter, Setting, SettingsReader, parse_choice, parse_integer};

const TOPIC_SEPARATORS: [char; 2] = [';', '；'];

pub const MODEL: Setting<ModelKind> =
    Setting { name: "model", label: "Model", hint: "", parse: parse_choice };

impl Choice for ModelKind {
    fn label(self) -> &'static str {
        match self {
            Self::Lda => "Basic LDA",
            Self::Seeded => "Seeded LDA",
            Self::Labeled => "Labeled LDA",
            Self::Uncollapsed => "Uncollapsed Gibbs",
        }
    }
}

pub const SEED_WORDS: Setting<Vec<Vec<String>>> = Setting {
    name: "seed-words",
    label: "Seed words",
    hint: "A “;” starts the next topic: space, nasa; hockey, team. Or click a word in a cloud.",
    parse: |text| Ok(trim_unseeded_topics(text.split(TOPIC_SEPARATORS).map(parse_words).collect())),
};

pub const SEED_NAMES: Setting<Vec<String>> = Setting {
    name: "seed-names",
    label: "Their topics’ names",
    hint: "In the same order: Space; Hockey.",
    parse: |text| Ok(text.split(TOPIC_SEPARATORS).map(|name| name.trim().to_owned()).collect()),
};

pub const SEED_STRENGTH: Setting<u64> = Setting {
    name: "seed-strength",
    label: "Strength",
    hint: "A seed counts as this many uses of its word. If empty, 1% of an average topic.",
    parse: |text| parse_integer(text, 1..=Seeds::MAX_STRENGTH.into()),
};

pub const LABEL_COLUMN: Setting<String> = Setting {
    name: "label-column",
    label: "Label column",
    hint: "The guess is the folders, or else the likeliest column.",
    parse: |text| Ok(text.to_owned()),
};

pub const LABEL_SEPARATOR: Setting<LabelSeparator> = Setting {
    name: "label-separator",
    label: "Labels apart by",
    hint: "A document may have several. The guess is “;” or “|” if there is one, or else “,”.",
    parse: parse_choice,
};

pub const BACKGROUND_TOPIC_COUNT: Setting<u64> = Setting {
    name: "background",
    label: "Background topics",
    hint: "Every document may use these. They take up the words that all labels share.",
    parse: |text| parse_integer(text, 0..=999),
};

/// The separator between the labels of one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LabelSeparator {
    Auto,
    Comma,
    Semicolon,
    Bar,
    Space,
    None,
}

impl LabelSeparator {
    pub fn from_variant(variant: &ModelVariant) -> Self {
        let characters = variant.label_separators.as_deref();
        let mut separators = Self::VARIANTS.iter().copied();
        separators.find(|separator| separator.to_characters() == characters).unwrap_or(Self::Auto)
    }

    fn to_characters(self) -> Option<&'static str> {
        match self {
            Self::Auto => None,
            Self::Comma => Some(","),
            Self::Semicolon => Some(";"),
            Self::Bar => Some("|"),
            Self::Space => Some(" "),
            Self::None => Some(""),
        }
    }
}

impl Choice for LabelSeparator {
    fn label(self) -> &'static str {
        match self {
            Self::Auto => "Guess",
            Self::Comma => "Commas",
            Self::Semicolon => "Semicolons",
            Self::Bar => "Bars",
            Self::Space => "Spaces",
            Self::None => "One label each",
        }
    }
}

/// If `model` is absent, seed words select Seeded LDA.
pub(super) fn read_variant(reader: &mut SettingsReader) -> ModelVariant {
    let seed_words = reader.get(&SEED_WORDS).unwrap_or_default();
    let default_kind = if seed_words.is_empty() { ModelKind::Lda } else { ModelKind::Seeded };
    let kind = reader.get(&MODEL).unwrap_or(default_kind);
    let mut variant = ModelVariant { kind, ..ModelVariant::default() };
    if kind.capabilities().uses_seed_words {
        variant.seed_words = seed_words;
        variant.seed_names = reader.get(&SEED_NAMES).unwrap_or_default();
        variant.seed_strength = reader.get(&SEED_STRENGTH).map(|strength| strength as u32);
    }
    if kind.capabilities().uses_labels {
        variant.label_column = reader.get(&LABEL_COLUMN).filter(|name| !name.is_empty());
        variant.label_separators =
            reader.get(&LABEL_SEPARATOR).and_then(LabelSeparator::to_characters).map(str::to_owned);
        variant.background_topic_count = reader.get(&BACKGROUND_TOPIC_COUNT).unwrap_or(0) as u32;
    }
    variant
}

/// The inverse of [`read_variant`].
pub(super) fn format_variant(variant: &ModelVariant) -> Vec<Parameter> {
    vec![
        SEED_WORDS.to_parameter(Some(format_seed_words(&variant.seed_words))),
        MODEL.to_parameter(Some(variant.kind.name())),
        SEED_NAMES
            .to_parameter((!variant.seed_names.is_empty()).then(|| variant.seed_names.join(";"))),
        SEED_STRENGTH.to_parameter(variant.seed_strength),
        LABEL_COLUMN.to_parameter(variant.label_column.as_ref()),
        LABEL_SEPARATOR.to_parameter(Some(LabelSeparator::from_variant(variant).name())),
        BACKGROUND_TOPIC_COUNT.to_parameter(Some(variant.background_topic_count)),
    ]
}

pub(super) fn format_seed_words(seed_words: &[Vec<String>]) -> String {
    seed_words.iter().map(|words| format_list(words, ",")).collect::<Vec<_>>().join(";")
}

/// Removes the trailing topics that have no seed words.
pub(super) fn trim_unseeded_topics(mut seed_words: Vec<Vec<String>>) -> Vec<Vec<String>> {
    while seed_words.pop_if(|words| words.is_empty()).is_some() {}
    seed_words
}
