//! The results of a grid search, and the cell that they recommend.

use std::rc::Rc;

use protocol::topics::ModelSettings;
use protocol::topics::evaluation::{TestSetSummary, Trial, TrialResult};

/// Perplexities within this factor of the lowest count as equivalent.
const PERPLEXITY_TOLERANCE: f64 = 1.01;

/// With fewer scored tokens, differences in perplexity may be noise.
const MIN_SCORED_TOKEN_COUNT: u32 = 2000;

/// One combination of K, α and β.
#[derive(Debug)]
pub struct GridCell {
    pub topic_count: f64,
    pub alpha: f64,
    pub beta: f64,
    /// By seed index.
    pub(super) results: Vec<Option<TrialResult>>,
}

#[derive(Debug)]
pub struct GridResults {
    /// Sorted by K, then α, then β. Never empty.
    pub cells: Vec<GridCell>,
    /// In order of priority.
    pub pending_trials: Rc<[Trial]>,
}

/// A reason to doubt a recommendation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecommendationCaveat {
    NoBetterThanUnigram,
    SmallTestSet,
    TopicCountAtUpperBound,
    PriorAtBound,
}

impl GridCell {
    pub fn matches_model(&self, model: &ModelSettings) -> bool {
        self.topic_count == f64::from(model.topic_count)
            && self.alpha == model.alpha
            && self.beta == model.beta
    }

    /// One value for each finished seed.
    pub fn perplexities(&self) -> Vec<f64> {
        self.results.iter().flatten().filter_map(read_final_perplexity).collect()
    }

    /// One value for each finished seed.
    pub fn coherences(&self) -> Vec<f64> {
        self.results.iter().flatten().filter_map(|result| Some(result.quality?.coherence)).collect()
    }

    pub fn mean_perplexity(&self) -> Option<f64> {
        compute_mean(&self.perplexities())
    }
}

impl GridResults {
    fn group_by_topic_count(&self) -> impl Iterator<Item = &[GridCell]> {
        self.cells.chunk_by(|left, right| left.topic_count == right.topic_count)
    }

    pub fn find_cells(&self, topic_count: f64) -> &[GridCell] {
        let mut groups = self.group_by_topic_count();
        groups.find(|cells| cells[0].topic_count == topic_count).unwrap_or_default()
    }

    /// For each K that has a result, the cell with the lowest perplexity.
    pub fn find_best_cells(&self) -> Vec<&GridCell> {
        self.group_by_topic_count().filter_map(find_best_cell).collect()
    }

    /// Perplexity is flat beyond the true K, so this selects the smallest K that is equivalent to
    /// the best.
    pub fn recommend_cell(&self) -> Option<&GridCell> {
        let threshold = PERPLEXITY_TOLERANCE * find_best_cell(&self.cells)?.mean_perplexity()?;
        self.find_best_cells().into_iter().find(|cell| cell.mean_perplexity() <= Some(threshold))
    }

    /// The most serious reason to doubt `cell`.
    pub fn find_caveat(&self, cell: &GridCell) -> Option<RecommendationCaveat> {
        let test_set = self.test_set()?;
        let first = self.cells.first()?;
        let last = self.cells.last()?;
        let is_at_bound = |value: f64, min: f64, max: f64| min < max && [min, max].contains(&value);
        if cell.mean_perplexity() >= Some(test_set.unigram_perplexity) {
            Some(RecommendationCaveat::NoBetterThanUnigram)
        } else if test_set.scored_token_count < MIN_SCORED_TOKEN_COUNT {
            Some(RecommendationCaveat::SmallTestSet)
        } else if first.topic_count < last.topic_count && cell.topic_count == last.topic_count {
            Some(RecommendationCaveat::TopicCountAtUpperBound)
        } else if is_at_bound(cell.alpha, first.alpha, last.alpha)
            || is_at_bound(cell.beta, first.beta, last.beta)
        {
            Some(RecommendationCaveat::PriorAtBound)
        } else {
            None
        }
    }

    /// The test set that all trials share, once one has finished.
    pub fn test_set(&self) -> Option<TestSetSummary> {
        let mut results = self.cells.iter().flat_map(|cell| &cell.results).flatten();
        Some(results.next()?.held_out.as_ref()?.test_set)
    }
}

/// The cell with the lowest mean perplexity.
pub fn find_best_cell(cells: &[GridCell]) -> Option<&GridCell> {
    let scored_cells = cells.iter().filter_map(|cell| Some((cell, cell.mean_perplexity()?)));
    scored_cells.min_by(|left, right| left.1.total_cmp(&right.1)).map(|(cell, _)| cell)
}

/// `None` if `values` is empty.
pub fn compute_mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub(super) fn read_final_perplexity(result: &TrialResult) -> Option<f64> {
    Some(result.held_out.as_ref()?.perplexity.last()?.1)
}
