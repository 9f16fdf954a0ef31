//! The declaration of a lesson's URL, and the parsing that all lessons share.

use lessons::{ConfigError, ExperimentConfig, LessonConfig};

use super::plan::{LessonPlan, PreparationStage, STEP_COUNT};
use crate::pace::{PACE, PAUSED};
use crate::url_state::{InvalidValue, SEED, SettingsReader, UrlState, ValidationError};

/// The route and the settings of one lesson.
#[derive(Debug)]
pub struct LessonSchema {
    pub route: &'static str,
    /// Adds the default of each lesson-specific setting that the URL lacks.
    pub(super) add_defaults: fn(&UrlState) -> UrlState,
    /// Parses a URL that has all defaults. It returns `None` only after recording an error.
    pub(super) read_settings: fn(&mut SettingsReader) -> Option<ExperimentSettings>,
}

/// The lesson-specific fields of a [`LessonPlan`].
pub(super) struct ExperimentSettings {
    pub experiment: ExperimentConfig,
    pub axes: [usize; 2],
    pub stage: PreparationStage,
}

impl ExperimentSettings {
    /// Creates settings for `experiment`, with the default `axes` and `stage`.
    pub fn new(experiment: impl Into<ExperimentConfig>) -> Self {
        Self { experiment: experiment.into(), axes: [0, 1], stage: PreparationStage::default() }
    }
}

impl PartialEq for LessonSchema {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

impl LessonSchema {
    /// Returns `url` with the default of every lesson setting that it lacks.
    pub fn apply_defaults(&self, url: &UrlState) -> UrlState {
        (self.add_defaults)(&url.with_defaults(&[(STEP_COUNT.name, "10000")]))
    }

    /// Parses and validates the settings in `url`.
    ///
    /// # Errors
    ///
    /// Returns one [`ValidationError`] for each invalid setting.
    pub fn parse_plan(&self, url: &UrlState) -> Result<LessonPlan, Vec<ValidationError>> {
        let completed_url = self.apply_defaults(url);
        let mut reader = SettingsReader::new(&completed_url);
        let settings = (self.read_settings)(&mut reader);
        let step_count = reader.get(&STEP_COUNT);
        let seed = reader.get(&SEED).unwrap_or_default();
        let pace = reader.get(&PACE).unwrap_or_default();
        let is_paused = reader.get(&PAUSED).unwrap_or_default();
        let plan = settings.zip(step_count).map(|(settings, step_count)| LessonPlan {
            route: self.route,
            config: LessonConfig { seed, experiment: settings.experiment },
            step_count,
            pace,
            autostart: !is_paused && url.get(STEP_COUNT.name).is_some(),
            axes: settings.axes,
            stage: settings.stage,
        });
        let plan = reader.into_result(plan).map_err(|mut errors| {
            // A lesson that validates against the step count reads it too.
            errors.dedup();
            errors
        })?;
        plan.ok_or_else(Vec::new)
    }
}

/// Returns the value of a sampler's constructor, or records its error against the setting `name`.
pub(super) fn check_parameter<T>(
    reader: &mut SettingsReader,
    name: &'static str,
    result: Result<T, impl Into<ConfigError>>,
) -> Option<T> {
    result.map_err(|error| reader.reject_setting(name, InvalidValue::Lesson(error.into()))).ok()
}
