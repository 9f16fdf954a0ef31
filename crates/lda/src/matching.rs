//! Matches the topics of two models, whose topic indices are unrelated (label switching).

use std::collections::BTreeMap;

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;
use serde::{Deserialize, Serialize};

use crate::estimates::Estimates;

/// Returns the total variation distance ½ Σ |p − q| between two distributions.
///
/// ```
/// assert_eq!(lda::matching::compute_total_variation(&[0.5, 0.5, 0.0], &[0.0, 0.5, 0.5]), 0.5);
/// ```
pub fn compute_total_variation(p: &[f64], q: &[f64]) -> f64 {
    0.5 * p.iter().zip(q).map(|(p, q)| (p - q).abs()).sum::<f64>()
}

/// Assigns a distinct column to each row so as to minimize the sum of `distance(row, column)`, which
/// is in [0, 1] (Kuhn 1955). Rows are unassigned only if `column_count` is below `row_count`.
///
/// ```
/// let distances = [[0.1, 0.2], [0.2, 0.9], [0.9, 0.9]];
/// let columns = lda::matching::solve_assignment(3, 2, |row, column| distances[row][column]);
/// assert_eq!(columns, [Some(1), Some(0), None]);
/// ```
pub fn solve_assignment(
    row_count: usize,
    column_count: usize,
    mut distance: impl FnMut(usize, usize) -> f64,
) -> Vec<Option<usize>> {
    /// Converts distances to the integer costs that the solver requires.
    const COST_SCALE: f64 = 1e9;
    if row_count == 0 {
        return Vec::new();
    }
    let costs = Matrix::from_fn(row_count, column_count.max(row_count), |(row, column)| {
        if column < column_count { (distance(row, column) * COST_SCALE) as i64 } else { 0 }
    });
    let (_, columns) = kuhn_munkres_min(&costs);
    columns.into_iter().map(|column| (column < column_count).then_some(column)).collect()
}

/// The top words of a topic, with their counts normalized to sum to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopicProfile(pub Vec<(u32, f64)>);

impl TopicProfile {
    /// The maximum number of words in a profile.
    pub const WORD_COUNT: usize = 30;

    /// Returns the profile of each topic.
    pub fn from_estimates(estimates: &Estimates) -> Vec<Self> {
        estimates.find_top_words(Self::WORD_COUNT).into_iter().map(Self::from_counts).collect()
    }

    fn from_counts(word_counts: Vec<(u32, f64)>) -> Self {
        let total: f64 = word_counts.iter().map(|(_, count)| count).sum();
        Self(word_counts.into_iter().map(|(word, count)| (word, count / total)).collect())
    }

    /// The word ids, by descending count.
    pub fn words(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|(word, _)| *word)
    }
}

/// Returns, for each of `topics`, the index of its match in `candidates` and their overlap
/// Σ min(p, q), which is 1 minus their [total variation distance](compute_total_variation).
pub fn match_topics(
    topics: &[TopicProfile],
    candidates: &[TopicProfile],
) -> Vec<Option<(usize, f64)>> {
    let mut inverted_index = BTreeMap::<u32, Vec<(usize, f64)>>::new();
    for (candidate, profile) in candidates.iter().enumerate() {
        for &(word, probability) in &profile.0 {
            inverted_index.entry(word).or_default().push((candidate, probability));
        }
    }
    let compute_overlaps = |profile: &TopicProfile| {
        let mut overlaps = vec![0.0; candidates.len()];
        for (word, probability) in &profile.0 {
            for &(candidate, other_probability) in inverted_index.get(word).into_iter().flatten() {
                overlaps[candidate] += probability.min(other_probability);
            }
        }
        overlaps
    };
    let overlaps: Vec<Vec<f64>> = topics.iter().map(compute_overlaps).collect();
    let compute_distance = |topic: usize, candidate: usize| 1.0 - overlaps[topic][candidate];
    solve_assignment(topics.len(), candidates.len(), compute_distance)
        .into_iter()
        .zip(&overlaps)
        .map(|(candidate, row)| candidate.map(|candidate| (candidate, row[candidate])))
        .collect()
}
