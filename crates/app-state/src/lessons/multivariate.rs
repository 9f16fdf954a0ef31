//! The settings of the bivariate Gaussian lesson.

use super::schema::{ExperimentSettings, LessonSchema};
use super::target::{COVARIANCE, MEAN, read_target};
use crate::url_state::{InvalidValue, SettingsReader};

pub static SCHEMA: LessonSchema = LessonSchema {
    route: "sample/gaussian-2d",
    add_defaults: |url| url.with_defaults(&[(MEAN.name, "1,2"), (COVARIANCE.name, "4,1.2,1.2,1")]),
    read_settings,
};

fn read_settings(reader: &mut SettingsReader) -> Option<ExperimentSettings> {
    if reader.get(&MEAN)?.len() != 2 {
        reader.reject_setting(MEAN.name, InvalidValue::ListLengthMismatch { expected: 2 });
        return None;
    }
    read_target(reader).map(ExperimentSettings::new)
}
