//! Traces a run's distance from the ground truth of a synthetic corpus.

use std::rc::Rc;

use lda::TopicModel;

use crate::api::trace::Trace;
use crate::ground_truth::{GroundTruth, TopicMatching};
use crate::prepared_corpus::PreparedCorpus;

pub struct RecoveryTracker {
    pub ground_truth: Rc<GroundTruth>,
    pub topic_distance: Trace,
    pub mixture_distance: Trace,
}

impl RecoveryTracker {
    pub fn new(ground_truth: Rc<GroundTruth>) -> Self {
        Self { ground_truth, topic_distance: Trace::default(), mixture_distance: Trace::default() }
    }

    /// Records the distances at sweeps up to 100, and then at every tenth sweep.
    pub fn record_distances(&mut self, corpus: &PreparedCorpus, model: &dyn TopicModel) {
        let sweep = model.sweep_count();
        if sweep <= 100 || sweep.is_multiple_of(10) {
            let matching = TopicMatching::new(&self.ground_truth, corpus, model);
            self.topic_distance.record_value(sweep, matching.compute_topic_distance());
            self.mixture_distance.record_value(sweep, matching.compute_mixture_distance());
        }
    }
}
