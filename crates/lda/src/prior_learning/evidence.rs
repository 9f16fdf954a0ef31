//! The sufficient statistics of the assignments for a Dirichlet prior.

use super::histogram::{CountHistogram, HistogramBuilder};
use crate::model::{GibbsSampler, TopicModel};
use crate::topic::Topic;

/// Rows of counts, each drawn from a Dirichlet-multinomial. Their probability under parameters x is
///
/// ```text
/// Π_rows  Γ(Σx) / Γ(total + Σx)  Π_cells  Γ(count + x_cell) / Γ(x_cell)
/// ```
///
/// which depends only on the histograms of the counts and of the row totals (Wallach 2008).
#[derive(Clone, Debug)]
pub struct Evidence {
    /// For each parameter, the histogram of the counts in its cells.
    pub(super) cells: Vec<CountHistogram>,
    /// The number of cells in a row that share each parameter.
    pub(super) cells_per_parameter: f64,
    pub(super) row_totals: CountHistogram,
}

impl Evidence {
    /// The statistics for α: one row per document, and one parameter per topic.
    pub(super) fn from_document_counts(sampler: &dyn GibbsSampler) -> Self {
        let documents = 0..sampler.corpus().document_count();
        let assignments = documents.map(|document| sampler.document_topics(document));
        Self::from_assignments(sampler.topic_count(), assignments)
    }

    /// The statistics for α, from the topics of each document's tokens. The time per document is
    /// independent of K.
    pub fn from_assignments(
        topic_count: usize,
        documents: impl Iterator<Item = impl AsRef<[Topic]>>,
    ) -> Self {
        let mut cells = vec![HistogramBuilder::default(); topic_count];
        let mut row_totals = HistogramBuilder::default();
        let mut counts = vec![0; topic_count];
        let mut distinct_topics = vec![0; topic_count + 1];
        for document in documents {
            let document = document.as_ref();
            let mut distinct_count = 0;
            for topic in document.iter().map(|&topic| usize::from(topic)) {
                // A branchless append: the length grows only at a topic's first token.
                distinct_topics[distinct_count] = topic;
                distinct_count += usize::from(counts[topic] == 0);
                counts[topic] += 1;
            }
            for &topic in &distinct_topics[..distinct_count] {
                cells[topic].add_count(std::mem::take(&mut counts[topic]));
            }
            row_totals.add_count(document.len() as u32);
        }
        Self {
            cells: cells.into_iter().map(HistogramBuilder::into_histogram).collect(),
            cells_per_parameter: 1.0,
            row_totals: row_totals.into_histogram(),
        }
    }

    /// The statistics for β: one row per topic, and one parameter for all words.
    pub(super) fn from_word_counts(sampler: &dyn GibbsSampler) -> Self {
        // The counts of a Gibbs sampler are integers, so the casts are exact.
        let model: &dyn TopicModel = sampler;
        let mut cells = HistogramBuilder::default();
        model.visit_word_counts(|_, _, count| cells.add_count(count as u32));
        let mut row_totals = HistogramBuilder::default();
        for size in model.topic_sizes() {
            row_totals.add_count(size as u32);
        }
        Self {
            cells: vec![cells.into_histogram()],
            cells_per_parameter: model.corpus().vocabulary_size() as f64,
            row_totals: row_totals.into_histogram(),
        }
    }
}
