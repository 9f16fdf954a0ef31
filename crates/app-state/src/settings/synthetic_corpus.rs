//! The settings of a generated example.

use lda::Prior;
use protocol::topics::ground_truth::SyntheticCorpusConfig;

use super::example::Example;
use crate::url_state::{SEED, Setting, SettingsReader, parse_integer, parse_number};

pub const TRUE_TOPIC_COUNT: Setting<u64> = Setting {
    name: "true-k",
    label: "True K",
    hint: "The number of topics that make the text.",
    parse: |text| parse_integer(text, 2..=30),
};

pub const TRUE_ALPHA: Setting<f64> = Setting {
    name: "true-alpha",
    label: "True α",
    hint: "Each document’s mixture is drawn from Dirichlet(α).",
    parse: |text| parse_number(text, Prior::PARAMETER_RANGE),
};

pub const TRUE_BETA: Setting<f64> = Setting {
    name: "true-beta",
    label: "True β",
    hint: "Each topic is drawn from Dirichlet(β).",
    ..TRUE_ALPHA
};

pub const VOCABULARY_SIZE: Setting<u64> = Setting {
    name: "true-words",
    label: "Vocabulary",
    hint: "The number of words that topics may use.",
    parse: |text| parse_integer(text, 2..=2000),
};

pub const DOCUMENT_COUNT: Setting<u64> = Setting {
    name: "true-documents",
    label: "Documents",
    hint: "The number of documents to generate.",
    parse: |text| parse_integer(text, 1..=5000),
};

pub const DOCUMENT_LENGTH: Setting<u64> = Setting {
    name: "true-length",
    label: "Length",
    hint: "The number of tokens in each document.",
    parse: |text| parse_integer(text, 1..=1000),
};

pub const CORPUS_SEED: Setting<u64> = Setting { name: "true-seed", ..SEED };

const DEFAULT_CONFIG: SyntheticCorpusConfig = SyntheticCorpusConfig {
    is_bars: false,
    topic_count: 6,
    alpha: 0.2,
    beta: 0.05,
    vocabulary_size: 300,
    document_count: 300,
    document_length: 60,
    seed: 1,
};

/// `None` unless `example` is a generated corpus.
pub(super) fn read_synthetic_corpus(
    reader: &mut SettingsReader,
    example: Option<Example>,
) -> Option<SyntheticCorpusConfig> {
    let default = match example? {
        Example::Bars => SyntheticCorpusConfig::BARS,
        Example::Generated => DEFAULT_CONFIG,
        Example::Sonnets | Example::StateOfTheUnion => return None,
    };
    let mut read_count =
        |setting, default| reader.get(setting).map_or(default, |count: u64| count as u32);
    Some(SyntheticCorpusConfig {
        is_bars: default.is_bars,
        topic_count: read_count(&TRUE_TOPIC_COUNT, default.topic_count),
        vocabulary_size: read_count(&VOCABULARY_SIZE, default.vocabulary_size),
        document_count: read_count(&DOCUMENT_COUNT, default.document_count),
        document_length: read_count(&DOCUMENT_LENGTH, default.document_length),
        alpha: reader.get(&TRUE_ALPHA).unwrap_or(default.alpha),
        beta: reader.get(&TRUE_BETA).unwrap_or(default.beta),
        seed: reader.get(&CORPUS_SEED).unwrap_or(default.seed),
    })
}
