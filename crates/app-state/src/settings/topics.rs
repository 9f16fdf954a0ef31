//! Every setting of the Topics page, in one validated value.

use import_types::ImportOptions;
use protocol::topics::RunConfig;
use protocol::topics::ground_truth::SyntheticCorpusConfig;

use super::example::{EXAMPLE, Example, with_example_defaults};
use super::import::read_import_options;
use super::model::{CONVERGE, SWEEPS};
use super::pinning::PINNED_WORD;
use super::run_config::read_run_config;
use super::synthetic_corpus::read_synthetic_corpus;
use super::tuning::TuningSettings;
use crate::pace::{PACE, PAUSED, Pace};
use crate::selection::{DisplaySettings, InsideSettings, LAMBDA, Selection, TAB, Tab};
use crate::url_state::{SettingsReader, UrlState, ValidationError};

const DEFAULT_TARGET_SWEEP: u64 = 1000;
const DEFAULT_TARGET_SWEEP_WITH_EARLY_STOPPING: u64 = 5000;
const DEFAULT_LAMBDA: f64 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub struct TopicsSettings {
    pub example: Option<Example>,
    /// The parameters of `example`, if it is generated.
    pub synthetic_corpus: Option<SyntheticCorpusConfig>,
    /// A change imports the input again.
    pub read_options: ImportOptions,
    /// A change of the model restarts the chain; a change of the cleaning options continues it.
    pub run_config: RunConfig,
    /// A seed word that may change without restarting the chain.
    pub pinned_word: Option<String>,
    pub target_sweep: u64,
    /// Whether the run ends before `target_sweep` once the log-likelihood reaches a plateau.
    pub stop_on_convergence: bool,
    pub pace: Pace,
    pub is_paused: bool,
    pub tab: Tab,
    pub display: DisplaySettings,
    pub selection: Selection,
    /// The weight λ of the relevance measure that ranks a topic's words.
    pub lambda: f64,
    pub inside: InsideSettings,
    pub tuning: TuningSettings,
}

impl TopicsSettings {
    /// # Errors
    ///
    /// One error for each parameter of `url` that has an invalid value.
    pub fn from_url(url: &UrlState) -> Result<Self, Vec<ValidationError>> {
        let url = with_example_defaults(url);
        let mut reader = SettingsReader::new(&url);
        let stop_on_convergence = reader.get(&CONVERGE).unwrap_or(false);
        let default_target_sweep = if stop_on_convergence {
            DEFAULT_TARGET_SWEEP_WITH_EARLY_STOPPING
        } else {
            DEFAULT_TARGET_SWEEP
        };
        let example = reader.get(&EXAMPLE);
        let settings = Self {
            example,
            synthetic_corpus: read_synthetic_corpus(&mut reader, example),
            read_options: read_import_options(&mut reader),
            run_config: read_run_config(&mut reader),
            pinned_word: reader.get(&PINNED_WORD),
            target_sweep: reader.get(&SWEEPS).unwrap_or(default_target_sweep),
            stop_on_convergence,
            pace: reader.get(&PACE).unwrap_or_default(),
            is_paused: reader.get(&PAUSED).unwrap_or(false),
            tab: reader.get(&TAB).unwrap_or_default(),
            display: DisplaySettings::from_reader(&mut reader),
            selection: Selection::from_reader(&mut reader),
            lambda: reader.get(&LAMBDA).unwrap_or(DEFAULT_LAMBDA),
            inside: InsideSettings::from_reader(&mut reader),
            tuning: TuningSettings::from_reader(&mut reader),
        };
        reader.into_result(settings)
    }
}
