//! Parses settings from a URL, and accumulates their errors.

use super::error::{InvalidValue, ValidationError};
use super::fragment::UrlState;
use super::setting::Setting;

pub struct SettingsReader<'a> {
    url: &'a UrlState,
    errors: Vec<ValidationError>,
}

impl<'a> SettingsReader<'a> {
    pub fn new(url: &'a UrlState) -> Self {
        Self { url, errors: Vec::new() }
    }

    /// The value of `setting`, or `None` if it is absent or invalid. The latter records an error.
    pub fn get<T>(&mut self, setting: &Setting<T>) -> Option<T> {
        let text = self.url.get(setting.name)?;
        (setting.parse)(text.trim())
            .map_err(|reason| self.reject_setting(setting.name, reason))
            .ok()
    }

    /// Records an error for the parameter `name`, such as a conflict with another parameter.
    pub fn reject_setting(&mut self, name: &'static str, reason: InvalidValue) {
        let value = self.url.get(name).unwrap_or_default().to_owned();
        self.errors.push(ValidationError { name, value, reason });
    }

    /// # Errors
    ///
    /// Every recorded error, in place of `settings`.
    pub fn into_result<S>(self, settings: S) -> Result<S, Vec<ValidationError>> {
        if self.errors.is_empty() { Ok(settings) } else { Err(self.errors) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::url_state::setting::SEED;

    fn format_seed_error(seed: &str) -> String {
        let url = UrlState::from_route("topics").with("seed", seed);
        let mut reader = SettingsReader::new(&url);
        assert_eq!(reader.get(&SEED), None);
        reader.into_result(()).unwrap_err()[0].to_string()
    }

    #[test]
    fn validation_error_names_parameter_and_value() {
        let message = format_seed_error("9007199254740993");
        assert!(message.starts_with("The setting “seed=9007199254740993” must be"));
    }

    #[test]
    fn validation_error_truncates_long_values() {
        let message = format_seed_error(&"é".repeat(100));
        assert!(message.contains(&format!("={}”", "é".repeat(40))));
    }
}
