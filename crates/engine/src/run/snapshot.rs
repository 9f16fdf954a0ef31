//! Builds the snapshot of a run.

use lda::Averages;

use super::training_run::TrainingRun;
use crate::api::evaluation::Evaluation;
use crate::api::snapshot::{Snapshot, TOPICS_PER_PAGE, TopicWords};
use crate::api::summary::RunSummary;

impl TrainingRun {
    /// The run's current state, with the clouds of the page of topics at index `topic_page`.
    pub fn build_snapshot(&self, topic_page: usize) -> Snapshot {
        let model = self.model();
        let mut log_likelihood = self.recorder.history.log_likelihood.to_thinned();
        if log_likelihood.sweeps.last() != Some(&model.sweep_count()) {
            log_likelihood.record_value(model.sweep_count(), model.log_likelihood());
        }
        Snapshot {
            // A seeded model without a usable seed word is basic LDA, but the page shows its kind.
            capabilities: self.settings.variant.kind.capabilities(),
            sweep_count: model.sweep_count(),
            revision: self.revision(),
            topic_sizes: model.topic_sizes().iter().map(|size| size.round() as u32).collect(),
            topic_names: self.edits.topic_names.clone(),
            has_renamed_topics: self.edits.has_renamed_topics(&self.supervision),
            keywords: self.recorder.keywords(&self.corpus).to_vec(),
            topics: self.build_clouds(topic_page),
            log_likelihood,
            evaluation: self.build_evaluation(),
            supervision: self.supervision.summary.clone(),
        }
    }

    /// The snapshot for `topic_page`, with the corpus size and the position.
    pub fn build_summary(&self, topic_page: usize) -> RunSummary {
        RunSummary {
            corpus_size: self.corpus.size(),
            position: self.position(),
            snapshot: self.build_snapshot(topic_page),
        }
    }

    fn build_clouds(&self, topic_page: usize) -> Vec<TopicWords> {
        let model = self.model();
        let first_topic = topic_page.saturating_mul(TOPICS_PER_PAGE).min(model.topic_count());
        let topics = first_topic..model.topic_count().min(first_topic + TOPICS_PER_PAGE);
        let averages = self.recorder.clouds().compute_current_averages(model, topics.clone());
        let clouds = averages.iter().zip(topics).map(|(average, topic)| {
            let (words, weights) = average
                .compute_cloud(model, topic)
                .into_iter()
                .map(|(word_id, weight)| (self.corpus.word(word_id).to_owned(), weight as f32))
                .unzip();
            TopicWords { topic: topic as u32, words, weights }
        });
        clouds.collect()
    }

    fn build_evaluation(&self) -> Evaluation {
        let history = &self.recorder.history;
        let prior = self.model().prior();
        let scorer = self.recorder.scorer.as_ref();
        let learner = self.driver.learner.as_ref();
        let count_averages = self.recorder.count_averages.as_ref();
        Evaluation {
            convergence: history.convergence,
            held_out: scorer.map(|scorer| scorer.build_report(&history.perplexity)),
            alpha: prior.alpha().to_vec(),
            beta: prior.beta(),
            alpha_sum_trace: history.alpha_sum.to_thinned(),
            beta_trace: history.beta.to_thinned(),
            acceptance_rate: learner.and_then(|learner| learner.alpha_sampler.acceptance_rate()),
            averaged_sweep_count: count_averages.map_or(0, Averages::sample_count),
        }
    }
}
