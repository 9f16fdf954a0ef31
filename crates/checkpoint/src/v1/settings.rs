//! The `SETS` section.

use serde::{Deserialize, Serialize};

/// The `SETS` section, and the configuration of a trial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunConfig {
    pub cleaning: CleaningOptions,
    pub model: ModelSettings,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CleaningOptions {
    pub enabled: bool,
    #[serde(rename = "stop_words")]
    pub remove_stop_words: bool,
    #[serde(rename = "archaic")]
    pub remove_archaic_words: Option<bool>,
    #[serde(rename = "own_stop_words")]
    pub custom_stop_words: Vec<String>,
    pub kept_words: Vec<String>,
    #[serde(rename = "addresses")]
    pub remove_addresses: bool,
    #[serde(rename = "numbers")]
    pub remove_numbers: bool,
    pub min_length: u32,
    pub min_count: Option<u32>,
    #[serde(rename = "max_document_share")]
    pub max_document_fraction: f64,
}

impl Default for CleaningOptions {
    /// The values of absent fields.
    fn default() -> Self {
        Self {
            enabled: true,
            remove_stop_words: true,
            remove_archaic_words: None,
            custom_stop_words: Vec::new(),
            kept_words: Vec::new(),
            remove_addresses: true,
            remove_numbers: true,
            min_length: 3,
            min_count: None,
            max_document_fraction: 0.6,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelSettings {
    #[serde(default)]
    pub variant: ModelVariant,
    #[serde(rename = "topics")]
    pub topic_count: u32,
    pub alpha: f64,
    pub beta: f64,
    #[serde(rename = "start")]
    pub initialization: Initialization,
    pub seed: u64,
    pub learning: Option<PriorLearning>,
    pub holdout: Option<Holdout>,
    pub average_from: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelVariant {
    pub kind: ModelKind,
    pub seed_words: Vec<Vec<String>>,
    pub seed_names: Vec<String>,
    #[serde(rename = "strength")]
    pub seed_strength: Option<u32>,
    pub label_column: Option<String>,
    #[serde(rename = "separators")]
    pub label_separators: Option<String>,
    #[serde(rename = "background")]
    pub background_topic_count: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ModelKind {
    #[default]
    Lda,
    Seeded,
    Labeled,
    Uncollapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Initialization {
    Uniform,
    Sequential,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriorLearning {
    pub method: LearningMethod,
    pub burn_in: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LearningMethod {
    Minka,
    Metropolis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Holdout {
    #[serde(rename = "share")]
    pub fraction: f64,
    pub seed: u64,
}
