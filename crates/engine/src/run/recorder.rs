//! Collects the statistics of a run. Recording never changes the chain.

use std::cell::OnceCell;

use lda::{Averages, TopicModel};

use super::cloud_averages::{CloudAverages, TopicAverage};
use super::history::History;
use super::recovery_tracker::RecoveryTracker;
use super::scorer::HeldOutScorer;
use crate::api::config::ModelSettings;
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;

pub struct Recorder {
    pub history: History,
    /// Present if θ and φ are averaged over sweeps.
    pub count_averages: Option<Averages>,
    /// Present if documents are held out.
    pub scorer: Option<HeldOutScorer>,
    /// Present if the corpus is synthetic.
    pub recovery: Option<RecoveryTracker>,
    clouds: CloudAverages,
    /// The keywords of `clouds`. They are computed only if a snapshot needs them.
    keywords: OnceCell<Vec<String>>,
}

impl Recorder {
    /// Continues `history` on a new corpus. All averages start from the current state of `model`.
    pub fn new(
        model: &dyn TopicModel,
        corpus: &PreparedCorpus,
        settings: &ModelSettings,
        mut history: History,
    ) -> Result<Self, EngineError> {
        let count_averages = settings
            .average_from
            .map(|_| Averages::new(model.corpus(), model.topic_count()))
            .transpose()?;
        history.record_corpus_change(model);
        let scorer = create_scorer(model, corpus, settings);
        if let Some(scorer) = &scorer {
            scorer.record_latest_score(&mut history.perplexity);
        }
        let clouds = CloudAverages::new(model);
        let keywords = OnceCell::new();
        Ok(Self { history, count_averages, scorer, recovery: None, clouds, keywords })
    }

    /// The recorder of a saved run, in the state that an uninterrupted run would have.
    pub fn from_saved_state(
        model: &dyn TopicModel,
        corpus: &PreparedCorpus,
        settings: &ModelSettings,
        mut history: History,
        clouds: CloudAverages,
        count_averages: Option<Averages>,
    ) -> Self {
        let scorer = create_scorer(model, corpus, settings);
        if let Some(scorer) = scorer.as_ref().filter(|scorer| scorer.is_scheduled(model)) {
            scorer.record_latest_score(&mut history.perplexity);
        }
        Self { history, count_averages, scorer, recovery: None, clouds, keywords: OnceCell::new() }
    }

    /// Records a completed sweep of the recording schedule.
    pub fn record_sweep(
        &mut self,
        model: &dyn TopicModel,
        corpus: &PreparedCorpus,
        settings: &ModelSettings,
    ) {
        self.history.record_sweep(model, settings.learning.map_or(0, |learning| learning.burn_in));
        if let Some(averages) = &mut self.count_averages
            && Some(model.sweep_count()) >= settings.average_from
        {
            averages.add_sample(model);
        }
        self.clouds.record_counts(model);
        self.keywords.take();
        if let Some(recovery) = &mut self.recovery {
            recovery.record_distances(corpus, model);
        }
    }

    /// Continues the held-out score of the current state for about `draw_budget` draws.
    pub fn score_slice(&mut self, model: &dyn TopicModel, draw_budget: usize) {
        if let Some(scorer) = &mut self.scorer {
            scorer.score_slice(model, draw_budget, &mut self.history.perplexity);
        }
    }

    pub fn clouds(&self) -> &CloudAverages {
        &self.clouds
    }

    /// Each topic's keywords at the last recorded sweep.
    pub fn keywords(&self, corpus: &PreparedCorpus) -> &[String] {
        self.keywords.get_or_init(|| {
            self.clouds.topics.iter().map(|average| format_keywords(average, corpus)).collect()
        })
    }
}

fn create_scorer(
    model: &dyn TopicModel,
    corpus: &PreparedCorpus,
    settings: &ModelSettings,
) -> Option<HeldOutScorer> {
    corpus.split.clone().map(|split| HeldOutScorer::new(model, split, settings.seed))
}

fn format_keywords(average: &TopicAverage, corpus: &PreparedCorpus) -> String {
    let word_ids = average.select_keywords(corpus.training.frequencies());
    word_ids.map(|word_id| corpus.word(word_id)).collect::<Vec<_>>().join(", ")
}
