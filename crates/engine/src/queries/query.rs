//! The interface of a query, and the intermediate results that queries share.

use super::grouping::Grouping;
use super::search::SearchResult;
use super::topic_layout::TopicLayout;
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::run::TrainingRun;

/// The parameters of a computation that reads a run and doesn't change it.
pub trait Query {
    type Output;

    /// Computes the result for the current state of `run`. `cache` must belong to `run`.
    ///
    /// # Errors
    ///
    /// Fails if an index is out of range, or if the model lacks a capability that the query needs.
    fn compute_output(
        &self,
        run: &TrainingRun,
        cache: &mut QueryCache,
    ) -> Result<Self::Output, EngineError>;
}

/// Intermediate results of the queries about one run.
#[derive(Default)]
pub struct QueryCache {
    groupings: Option<Vec<Grouping>>,
    search: Option<SearchResult>,
    topic_layout: Option<TopicLayout>,
}

impl QueryCache {
    pub(super) fn get_or_build_groupings(&mut self, corpus: &PreparedCorpus) -> &[Grouping] {
        self.groupings.get_or_insert_with(|| Grouping::list_groupings(corpus.collection()))
    }

    pub(super) fn get_or_run_search(
        &mut self,
        corpus: &PreparedCorpus,
        query: &str,
    ) -> &SearchResult {
        self.search.take_if(|search| search.query != query);
        self.search.get_or_insert_with(|| SearchResult::new(corpus, query))
    }

    pub(super) fn get_or_compute_layout(&mut self, run: &TrainingRun) -> &TopicLayout {
        let outdated = self.topic_layout.take_if(|layout| layout.revision != run.revision());
        self.topic_layout.get_or_insert_with(|| TopicLayout::new(run, outdated))
    }
}
