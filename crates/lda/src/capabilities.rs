//! The kinds of model, and the features that each supports.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A model without its parameters. Its string form is the lowercase variant name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ModelKind {
    /// Basic LDA, with collapsed Gibbs sampling.
    #[default]
    Lda,
    /// LDA with [`Seeds`](crate::Seeds).
    Seeded,
    /// LDA with [`Labels`](crate::Labels).
    Labeled,
    /// Basic LDA, with an [`UncollapsedSweep`](crate::UncollapsedSweep).
    Uncollapsed,
}

/// The features that a model supports. Callers branch on these instead of on [`ModelKind`], so that
/// adding a model does not change them.
///
/// ```
/// assert!(!lda::ModelKind::Labeled.capabilities().has_configurable_topic_count);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Capabilities {
    /// Every token has a topic, and [`as_sampler`](crate::TopicModel::as_sampler) returns `Some`.
    pub has_token_assignments: bool,
    /// K is a setting, and is not determined by the data.
    pub has_configurable_topic_count: bool,
    /// A [`PriorLearner`](crate::prior_learning::PriorLearner) can update the prior.
    pub learns_priors: bool,
    /// The prior includes seed words.
    pub uses_seed_words: bool,
    /// The prior restricts each document to its labels.
    pub uses_labels: bool,
    /// The run can continue as seeded LDA after a seed word is added or removed.
    pub accepts_pinned_words: bool,
    /// A sweep draws θ and φ and holds them fixed, so it must finish before a token is reassigned.
    pub samples_parameters: bool,
    /// α and β describe the whole prior, so formats that store only those lose no information.
    pub has_plain_prior: bool,
    /// The model whose convergence this model is compared with.
    pub baseline: Option<ModelKind>,
}

impl Default for Capabilities {
    /// The features of the default kind of model.
    fn default() -> Self {
        ModelKind::default().capabilities()
    }
}

impl ModelKind {
    /// The features of this kind of model.
    pub const fn capabilities(self) -> Capabilities {
        let basic = Capabilities {
            has_token_assignments: true,
            has_configurable_topic_count: true,
            learns_priors: true,
            uses_seed_words: false,
            uses_labels: false,
            accepts_pinned_words: true,
            samples_parameters: false,
            has_plain_prior: true,
            baseline: None,
        };
        match self {
            Self::Lda => basic,
            Self::Seeded => Capabilities { uses_seed_words: true, has_plain_prior: false, ..basic },
            Self::Labeled => Capabilities {
                has_configurable_topic_count: false,
                learns_priors: false,
                uses_labels: true,
                accepts_pinned_words: false,
                has_plain_prior: false,
                ..basic
            },
            Self::Uncollapsed => Capabilities {
                accepts_pinned_words: false,
                samples_parameters: true,
                baseline: Some(Self::Lda),
                ..basic
            },
        }
    }
}
