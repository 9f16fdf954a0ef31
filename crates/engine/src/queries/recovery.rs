//! Compares a run with the ground truth of its synthetic corpus.

use super::paging::clamp_range;
use super::query::{Query, QueryCache};
use crate::api::ground_truth::{GetRecovery, RecoveryReport};
use crate::api::passage::Mixture;
use crate::error::EngineError;
use crate::ground_truth::TopicMatching;
use crate::run::TrainingRun;

impl Query for GetRecovery {
    type Output = RecoveryReport;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let tracker = run.recorder.recovery.as_ref().ok_or(EngineError::NoGroundTruth)?;
        run.corpus.validate_document(self.first_document)?;
        let matching = TopicMatching::new(&tracker.ground_truth, &run.corpus, run.model());
        let document_count = run.corpus.collection().len();
        let documents = clamp_range(self.first_document, Self::MAX_DOCUMENTS, document_count);
        let mixtures = documents.map(|document| {
            let true_mixture = Mixture::from_fractions(&matching.remap_true_mixture(document));
            (true_mixture, Mixture::from_fractions(&matching.estimates.compute_theta(document)))
        });
        let sweep = run.model().sweep_count();
        let topic_distance = matching.compute_topic_distance();
        let mixture_distance = matching.compute_mixture_distance();
        Ok(RecoveryReport {
            pairs: matching.list_matches(),
            mixtures: mixtures.collect(),
            topic_distance: tracker.topic_distance.to_thinned().with_value(sweep, topic_distance),
            mixture_distance: tracker
                .mixture_distance
                .to_thinned()
                .with_value(sweep, mixture_distance),
        })
    }
}
