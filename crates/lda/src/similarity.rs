//! Pairwise similarity of topics.

use std::f64::consts::LN_2;

use libm::log;

use crate::model::TopicModel;

/// The maximum number of pairs of counts that are compared, which bounds the time for any K.
const MAX_PAIR_COUNT: u64 = 2_000_000;

/// Returns the K × K matrix of 1 minus the Jensen–Shannon divergence, in bits, between the topics'
/// empirical word distributions: 0 for disjoint topics and 1 for identical ones.
///
/// Only a word that is in both topics contributes, with
///
/// ```text
/// ((p + q) log(p + q) − p log p − q log q) / (2 log 2)
/// ```
///
/// If there are over 2,000,000 such terms, each word contributes only in its most probable topics.
pub fn compute_similarities(model: &dyn TopicModel) -> Vec<Vec<f64>> {
    let sizes = model.topic_sizes();
    let mut rows = vec![Vec::new(); model.corpus().vocabulary_size()];
    model.visit_word_counts(|word, topic, count| {
        rows[word as usize].push((count / sizes[topic], topic));
    });
    let max_length = find_max_row_length(&rows, sizes.len());
    let mut similarities = vec![vec![0.0; sizes.len()]; sizes.len()];
    for row in rows.iter_mut().filter(|row| row.len() > 1) {
        if row.len() > max_length {
            row.sort_by(|left, right| right.0.total_cmp(&left.0));
            row.truncate(max_length);
        }
        let terms: Vec<f64> = row.iter().map(|&(p, _)| compute_x_log_x(p)).collect();
        for (index, &(p, topic)) in row.iter().enumerate() {
            for (&(q, other_topic), q_term) in row[..index].iter().zip(&terms) {
                let contribution = (compute_x_log_x(p + q) - terms[index] - q_term) / (2.0 * LN_2);
                similarities[topic][other_topic] += contribution;
                similarities[other_topic][topic] += contribution;
            }
        }
    }
    for (topic, row) in similarities.iter_mut().enumerate() {
        row[topic] = 1.0;
    }
    similarities
}

fn compute_x_log_x(x: f64) -> f64 {
    x * log(x)
}

/// Returns the largest row length, at least 2, that keeps the pairs within [`MAX_PAIR_COUNT`].
fn find_max_row_length(rows: &[Vec<(f64, usize)>], topic_count: usize) -> usize {
    let count_pairs = |max_length: usize| {
        let lengths = rows.iter().map(|row| row.len().min(max_length) as u64);
        lengths.map(|length| length * length.saturating_sub(1) / 2).sum::<u64>()
    };
    let lengths: Vec<usize> = (1..=topic_count).collect();
    lengths.partition_point(|&max_length| count_pairs(max_length) <= MAX_PAIR_COUNT).max(2)
}
