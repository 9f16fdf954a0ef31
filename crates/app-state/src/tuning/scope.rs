//! Presets for the lists of a grid search.

use lda::Prior;
use protocol::topics::ModelSettings;
use strum::VariantArray;

use crate::settings::tuning::{GRID_ALPHAS, GRID_BETAS, GRID_TOPIC_COUNTS};
use crate::url_state::{Parameter, UrlState};

/// The parameters that a search varies. The others keep the values of the main run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum GridScope {
    All,
    TopicCount,
    Priors,
}

impl GridScope {
    pub fn label(self) -> &'static str {
        match self {
            Self::All => "All three",
            Self::TopicCount => "K alone",
            Self::Priors => "α and β",
        }
    }

    pub fn is_applied(self, url: &UrlState, model: &ModelSettings) -> bool {
        self.to_parameters(model).iter().all(|(name, value)| url.get(name) == value.as_deref())
    }

    #[must_use]
    pub fn apply_to_url(self, url: &UrlState, model: &ModelSettings) -> UrlState {
        let parameters = self.to_parameters(model).into_iter();
        parameters.fold(url.clone(), |url, (name, value)| url.with_optional(name, value.as_deref()))
    }

    fn to_parameters(self, model: &ModelSettings) -> [Parameter; 3] {
        let format_priors = |value: f64| match self {
            Self::All => None,
            Self::TopicCount => Some(value.to_string()),
            Self::Priors => Some(format_log_spaced_priors(value)),
        };
        [
            GRID_TOPIC_COUNTS.to_parameter((self == Self::Priors).then_some(model.topic_count)),
            GRID_ALPHAS.to_parameter(format_priors(model.alpha)),
            GRID_BETAS.to_parameter(format_priors(model.beta)),
        ]
    }
}

/// The valid priors from `value / 100` to `10 * value`, rounded to nine decimal places.
fn format_log_spaced_priors(value: f64) -> String {
    let priors = [0.01, 0.1, 1.0, 10.0].map(|factor| factor * value).into_iter();
    let priors = priors.filter(|prior| Prior::PARAMETER_RANGE.contains(prior));
    priors.map(|prior| ((prior * 1e9).round() / 1e9).to_string()).collect::<Vec<_>>().join(",")
}
