//! A goodness-of-fit test of any sampler against its enumerated posterior.

use lda::Topic;

use crate::fixture::{TOKEN_COUNT, TOPIC_COUNT};

/// The [z-score](measure_z_score) of a correct sampler exceeds this with probability about 3 · 10⁻⁷.
pub const MAX_Z_SCORE: f64 = 5.0;

const SAMPLE_COUNT: u32 = 60_000;

/// Yields every assignment of the fixture's tokens, in the order of [`to_state_index`].
pub fn enumerate_assignments() -> impl Iterator<Item = Vec<Topic>> {
    (0..TOPIC_COUNT.pow(TOKEN_COUNT as u32)).map(|index| {
        let powers = (0..TOKEN_COUNT as u32).map(|token| TOPIC_COUNT.pow(token));
        powers.map(|power| (index / power % TOPIC_COUNT) as Topic).collect()
    })
}

/// Reads `assignments` as a little-endian number in base K.
fn to_state_index(assignments: &[Topic]) -> usize {
    assignments.iter().rev().fold(0, |index, &topic| index * TOPIC_COUNT + usize::from(topic))
}

/// Returns Pearson's χ² of independent samples from `draw_sample` against the posterior that is
/// proportional to `joint`, converted to a standard normal score (Wilson and Hilferty 1931).
pub fn measure_z_score(
    joint: impl Fn(&[Topic]) -> f64,
    mut draw_sample: impl FnMut() -> Vec<Topic>,
) -> f64 {
    let weights: Vec<f64> = enumerate_assignments().map(|state| joint(&state)).collect();
    let mut observed_counts = vec![0.0; weights.len()];
    for _ in 0..SAMPLE_COUNT {
        observed_counts[to_state_index(&draw_sample())] += 1.0;
    }
    let scale = f64::from(SAMPLE_COUNT) / weights.iter().sum::<f64>();
    let terms: Vec<f64> = weights
        .iter()
        .map(|weight| weight * scale)
        .zip(observed_counts)
        .filter(|&(expected, observed)| expected > 0.0 || observed > 0.0)
        .map(|(expected, observed)| (observed - expected).powi(2) / expected)
        .collect();
    let degrees_of_freedom = terms.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * degrees_of_freedom);
    ((terms.iter().sum::<f64>() / degrees_of_freedom).cbrt() - 1.0 + variance) / variance.sqrt()
}
