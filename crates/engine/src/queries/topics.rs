//! Queries about topics: their words, their neighbors and their quality.

use lda::quality::{self, Quality};
use lda::relevance;

use super::query::{Query, QueryCache};
use crate::api::evaluation::GetTopicQuality;
use crate::api::explore::{GetTopicMap, RankWords, RankedWords, TopicMap};
use crate::api::passage::Mixture;
use crate::error::EngineError;
use crate::run::TrainingRun;

const RANKED_WORD_COUNT: usize = 20;

impl Query for RankWords {
    type Output = RankedWords;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<RankedWords, EngineError> {
        let topic = run.validate_topic(self.topic)?;
        let ranked = relevance::rank_words(run.model(), topic, self.lambda, RANKED_WORD_COUNT);
        let word_ids = ranked.iter().map(|&(word_id, _)| word_id);
        let frequencies = run.model().corpus().frequencies();
        Ok(RankedWords {
            words: word_ids.clone().map(|word_id| run.corpus.word(word_id).to_owned()).collect(),
            topic_counts: ranked.iter().map(|&(_, count)| count.round() as u32).collect(),
            corpus_counts: word_ids.map(|word_id| frequencies[word_id as usize]).collect(),
        })
    }
}

impl Query for GetTopicMap {
    type Output = TopicMap;

    fn compute_output(
        &self,
        run: &TrainingRun,
        cache: &mut QueryCache,
    ) -> Result<TopicMap, EngineError> {
        let topic = run.validate_topic(self.0)?;
        let layout = cache.get_or_compute_layout(run);
        let mut similarities = layout.similarities[topic].clone();
        similarities[topic] = 0.0;
        let quality = layout.qualities[topic];
        Ok(TopicMap {
            coordinates: layout.normalize_coordinates(),
            related: Mixture::from_fractions(&similarities),
            coherence: quality.map(|quality| quality.coherence),
            exclusivity: quality.map(|quality| quality.exclusivity),
        })
    }
}

impl Query for GetTopicQuality {
    type Output = Vec<Option<Quality>>;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        Ok(quality::score_topics(&run.estimates()))
    }
}
