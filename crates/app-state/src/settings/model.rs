//! The settings that all models share: K, the priors and the chain.

use lda::prior_learning::LearningMethod;
use lda::{Initialization, Prior};
use protocol::topics::{Holdout, ModelSettings, PriorLearning};
use strum::{IntoStaticStr, VariantArray};

use super::variant::read_variant;
use crate::url_state::{
    Choice, InvalidValue, Parameter, SEED, Setting, SettingsReader, parse_bool, parse_choice,
    parse_integer, parse_number,
};

pub const K: Setting<u64> = Setting {
    name: "k",
    label: "Topics",
    hint: "K, the number of topics to look for.",
    parse: |text| {
        let range = Prior::TOPIC_COUNT_RANGE;
        parse_integer(text, *range.start() as u64..=*range.end() as u64)
    },
};

pub const ALPHA: Setting<Alpha> = Setting {
    name: "alpha",
    label: "Alpha",
    hint: "α for each topic. Smaller gives each document fewer topics. 50/K works too.",
    parse: |text| match text.strip_suffix(['k', 'K']).and_then(|rest| rest.strip_suffix('/')) {
        Some(sum) => parse_number(sum, 1e-3..=1e4).map(Alpha::Sum),
        None => parse_number(text, Prior::PARAMETER_RANGE).map(Alpha::PerTopic),
    },
};

pub enum Alpha {
    PerTopic(f64),
    /// The sum over all topics.
    Sum(f64),
}

pub const BETA: Setting<f64> = Setting {
    name: "beta",
    label: "Beta",
    hint: "β. Smaller gives each topic fewer words.",
    parse: |text| parse_number(text, Prior::PARAMETER_RANGE),
};

pub const SWEEPS: Setting<u64> = Setting {
    name: "sweeps",
    label: "Sweeps",
    hint: "A sweep redraws every word’s topic.",
    parse: |text| parse_integer(text, 0..=1_000_000),
};

pub const CONVERGE: Setting<bool> = Setting {
    name: "converge",
    label: "Run until converged",
    hint: "Stop early, once the log-likelihood is level.",
    parse: parse_bool,
};

pub const LEARN: Setting<LearningMode> = Setting {
    name: "learn",
    label: "Priors",
    hint: "Learning starts from these values and gives each topic its own α.",
    parse: parse_choice,
};

/// Whether and how the priors are learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum LearningMode {
    #[strum(serialize = "off")]
    Fixed,
    #[strum(serialize = "on")]
    Minka,
    #[strum(serialize = "mh")]
    Metropolis,
}

impl LearningMode {
    pub fn from_model(model: &ModelSettings) -> Self {
        match model.learning.map(|learning| learning.method) {
            None => Self::Fixed,
            Some(LearningMethod::Minka) => Self::Minka,
            Some(LearningMethod::Metropolis) => Self::Metropolis,
        }
    }

    fn to_method(self) -> Option<LearningMethod> {
        match self {
            Self::Fixed => None,
            Self::Minka => Some(LearningMethod::Minka),
            Self::Metropolis => Some(LearningMethod::Metropolis),
        }
    }
}

impl Choice for LearningMode {
    fn label(self) -> &'static str {
        match self {
            Self::Fixed => "Fixed",
            Self::Minka => "Learned (Minka)",
            Self::Metropolis => "Sampled (Metropolis)",
        }
    }
}

pub const BURN_IN: Setting<u64> = Setting {
    name: "burn-in",
    label: "Burn-in",
    hint: "The priors are learned from this sweep on.",
    ..SWEEPS
};

pub const DEFAULT_BURN_IN: u32 = 50;

pub const HOLDOUT: Setting<f64> = Setting {
    name: "holdout",
    label: "Held-out share",
    hint: "0.1 keeps a tenth of the documents from the model, to test it on.",
    parse: |text| parse_number(text, 0.0..=0.9),
};

pub const AVERAGE_FROM: Setting<u64> = Setting {
    name: "average",
    label: "Average from sweep",
    hint: "Averages θ and φ over the later sweeps. If empty, they come from the last sweep alone.",
    ..SWEEPS
};

pub const INITIALIZATION: Setting<Initialization> = Setting {
    name: "start",
    label: "Start",
    hint: "First topics at random, or each drawn given those before it.",
    parse: parse_choice,
};

impl Choice for Initialization {
    fn label(self) -> &'static str {
        match self {
            Self::Uniform => "Random",
            Self::Sequential => "Sequential",
        }
    }
}

/// Parameters that the model has no capability for are validated, then ignored.
pub(super) fn read_model_settings(reader: &mut SettingsReader) -> ModelSettings {
    let default = ModelSettings::default();
    let variant = read_variant(reader);
    let capabilities = variant.kind.capabilities();
    let topic_count = reader
        .get(&K)
        .filter(|_| capabilities.has_configurable_topic_count)
        .map_or(default.topic_count, |count| count as u32);
    let seed = reader.get(&SEED).unwrap_or_default();
    let burn_in = reader.get(&BURN_IN).map_or(DEFAULT_BURN_IN, |sweep| sweep as u32);
    let alpha = match reader.get(&ALPHA).unwrap_or(Alpha::PerTopic(default.alpha)) {
        Alpha::PerTopic(alpha) => alpha,
        Alpha::Sum(sum) if capabilities.has_configurable_topic_count => {
            sum / f64::from(topic_count)
        }
        Alpha::Sum(_) => {
            reader.reject_setting(ALPHA.name, InvalidValue::AlphaSumWithoutTopicCount);
            default.alpha
        }
    };
    ModelSettings {
        variant,
        topic_count,
        alpha,
        beta: reader.get(&BETA).unwrap_or(default.beta),
        initialization: reader.get(&INITIALIZATION).unwrap_or_default(),
        seed,
        learning: reader
            .get(&LEARN)
            .and_then(LearningMode::to_method)
            .filter(|_| capabilities.learns_priors)
            .map(|method| PriorLearning { method, burn_in }),
        holdout: reader
            .get(&HOLDOUT)
            .filter(|&fraction| fraction > 0.0)
            .map(|fraction| Holdout { fraction, seed }),
        average_from: reader.get(&AVERAGE_FROM).map(|sweep| sweep as u32),
    }
}

/// The inverse of [`read_model_settings`], except for the variant and the seed.
pub(super) fn format_model_settings(model: &ModelSettings) -> Vec<Parameter> {
    vec![
        K.to_parameter(Some(model.topic_count)),
        ALPHA.to_parameter(Some(model.alpha)),
        BETA.to_parameter(Some(model.beta)),
        INITIALIZATION.to_parameter(Some(model.initialization.name())),
        LEARN.to_parameter(Some(LearningMode::from_model(model).name())),
        BURN_IN.to_parameter(model.learning.map(|learning| learning.burn_in)),
        HOLDOUT.to_parameter(model.holdout.map(|holdout| holdout.fraction)),
        AVERAGE_FROM.to_parameter(model.average_from),
    ]
}
