//! What the URL and the input request of a Topics session.

use std::rc::Rc;

use protocol::topics::RunConfig;
use protocol::topics::persistence::{CheckpointSource, OpenedCheckpoint};

use super::input::Input;
use crate::error::AppError;
use crate::pace::{PACE, PAUSED};
use crate::presentation::{PRESENT, without_presentation};
use crate::route;
use crate::settings::model::SWEEPS;
use crate::settings::pinning::can_continue_chain;
use crate::settings::{TopicsSettings, with_run_config};
use crate::url_state::{SEED, UrlState};

#[derive(Clone, Debug, PartialEq)]
pub struct TopicsConfig {
    pub input: Input,
    pub url: UrlState,
    pub settings: Rc<TopicsSettings>,
    /// The run configuration that `url` parses to. It equals `settings.run_config`, unless that
    /// came from a checkpoint and has a value that no URL can express.
    pub(super) url_run_config: RunConfig,
    /// The seed words that may be added, moved or removed without a restart.
    pub(super) pinned_words: Vec<String>,
}

/// A change that the worker must apply before new settings take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainChange {
    Restart,
    /// The chain continues on a corpus with other cleaning rules.
    UpdateCleaning,
    /// The chain continues with other seed words or seeded topic names.
    UpdateSeedWords,
}

impl TopicsConfig {
    pub(super) fn new(input: Input, url: UrlState, settings: TopicsSettings) -> Self {
        Self {
            input,
            url,
            url_run_config: settings.run_config.clone(),
            pinned_words: settings.pinned_word.iter().cloned().collect(),
            settings: Rc::new(settings),
        }
    }

    /// The configuration of the run in `checkpoint`, which was read for `current`.
    ///
    /// The model and the cleaning rules are the checkpoint's typed settings. The saved URL supplies
    /// only what the file stores nowhere else, and an invalid parameter there takes its default. The
    /// pace and presentation mode stay as they are, and so do the seed and target sweep for a MALLET
    /// state, which has neither.
    pub(super) fn from_checkpoint(
        checkpoint: &OpenedCheckpoint,
        current: &Self,
    ) -> Result<Self, AppError> {
        let mut run_config = checkpoint.config.clone();
        let mut inherited_keys = vec![PACE.name, PRESENT.name];
        if checkpoint.source == CheckpointSource::MalletState {
            run_config.model.seed = current.settings.run_config.model.seed;
            inherited_keys.extend([SEED.name, SWEEPS.name]);
        }
        let saved_url = UrlState::parse(&checkpoint.metadata.link);
        let mut url = without_presentation(&saved_url).without(PAUSED.name);
        route::TOPICS.clone_into(&mut url.route);
        for key in inherited_keys {
            if let Some(value) = current.url.get(key) {
                url = url.with(key, value);
            }
        }
        let mut url = with_run_config(&url, &run_config);
        if let Err(errors) = TopicsSettings::from_url(&url) {
            let valid_url = errors.iter().fold(url, |url, error| url.without(error.name));
            url = with_run_config(&valid_url, &run_config);
        }
        let settings = TopicsSettings::from_url(&url)
            .map_err(|mut errors| AppError::InvalidCheckpointSetting(errors.remove(0)))?;
        let input = match settings.example {
            Some(example) => Input::Example(example, settings.synthetic_corpus),
            None => current.input.clone(),
        };
        let mut config = Self::new(input, url, settings);
        Rc::make_mut(&mut config.settings).run_config = run_config;
        Ok(config)
    }

    /// Keeps the typed run configuration of `applied`, if the URL still specifies the same one.
    pub(super) fn inherit_run_config(&mut self, applied: &Self) {
        if self.input == applied.input && self.url_run_config == applied.url_run_config {
            let settings = Rc::make_mut(&mut self.settings);
            settings.run_config.clone_from(&applied.settings.run_config);
        }
    }

    /// The change that takes the chain from this configuration to `requested`, if one is needed.
    pub(super) fn classify_change(&self, requested: &Self) -> Option<ChainChange> {
        let old = &self.settings.run_config;
        let new = &requested.settings.run_config;
        if old.model != new.model {
            let can_continue = can_continue_chain(old, new, &requested.pinned_words);
            Some(if can_continue { ChainChange::UpdateSeedWords } else { ChainChange::Restart })
        } else if old.cleaning.tokenization_mode() != new.cleaning.tokenization_mode() {
            Some(ChainChange::Restart)
        } else {
            (old.cleaning != new.cleaning).then_some(ChainChange::UpdateCleaning)
        }
    }
}
