//! Builds a model's configuration from its settings. No other module tests the model's kind.

use lda::{Averages, ModelConfig, ModelKind, Prior, PriorConfig};

use crate::api::config::ModelSettings;
use crate::api::snapshot::MAX_TOPIC_NAME_LENGTH;
use crate::api::variant::SupervisionSummary;
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::supervision::labels::{ResolvedLabels, resolve_labels};
use crate::supervision::seed_words::resolve_seed_words;

/// Model settings, resolved against a corpus.
pub struct ResolvedModel {
    pub config: ModelConfig,
    pub supervision: Supervision,
}

/// What seed words or labels contribute to a run, other than its prior.
#[derive(Default)]
pub struct Supervision {
    /// The names of the first topics.
    topic_names: Vec<String>,
    pub summary: SupervisionSummary,
}

impl Supervision {
    /// The name of `topic` until the user renames it. Empty if it has none.
    pub fn default_topic_name(&self, topic: usize) -> &str {
        let name = self.topic_names.get(topic).map_or("", String::as_str);
        name.char_indices().nth(MAX_TOPIC_NAME_LENGTH).map_or(name, |(end, _)| &name[..end])
    }
}

/// Resolves `settings` and checks that the model can be created, without allocating it.
pub fn resolve_model(
    settings: &ModelSettings,
    corpus: &PreparedCorpus,
) -> Result<ResolvedModel, EngineError> {
    let variant = &settings.variant;
    let prior = PriorConfig {
        topic_count: settings.topic_count as usize,
        alpha: settings.alpha,
        beta: settings.beta,
    };
    let (config, supervision) = match variant.kind {
        ModelKind::Lda => (ModelConfig::Lda(prior), Supervision::default()),
        ModelKind::Uncollapsed => (ModelConfig::Uncollapsed(prior), Supervision::default()),
        ModelKind::Seeded => {
            // The default strength divides by `topic_count`, so the prior is validated first.
            Prior::new_symmetric(prior.topic_count, prior.alpha, prior.beta)?;
            let (seeds, summary) = resolve_seed_words(variant, prior.topic_count, corpus)?;
            let topic_names = variant.seed_names.clone();
            (ModelConfig::Seeded(prior, seeds), Supervision { topic_names, summary })
        }
        ModelKind::Labeled => {
            let ResolvedLabels { labels, topic_names, summary } = resolve_labels(variant, corpus)?;
            let prior = PriorConfig { topic_count: topic_names.len(), ..prior };
            (ModelConfig::Labeled(prior, labels), Supervision { topic_names, summary })
        }
    };
    config.check_corpus(&corpus.training)?;
    Ok(ResolvedModel { config, supervision })
}

/// [`resolve_model`] for a training run, which also needs memory for its averages.
pub fn resolve_run_model(
    settings: &ModelSettings,
    corpus: &PreparedCorpus,
) -> Result<ResolvedModel, EngineError> {
    let resolved = resolve_model(settings, corpus)?;
    if settings.average_from.is_some() {
        Averages::estimate_memory(&corpus.training, resolved.config.topic_count())?;
    }
    Ok(resolved)
}
