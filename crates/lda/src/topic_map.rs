//! Embeds the topics in the plane so that similar topics are close.
//!
//! Classical multidimensional scaling initializes the first layout. Its solution can reflect or
//! rotate between calls, so each later layout refines the previous one by stress majorization
//! (Gansner, Koren and North 2004).

use libm::{cos, log, sin, sqrt};

/// The x and y coordinates of a topic.
pub type Point = [f64; 2];

/// The approximate number of topic pairs that one layout may visit.
const PAIR_BUDGET: usize = 6_000_000;

/// Returns a point per topic, with target distance −log(similarity) for each pair of
/// [similarities](crate::similarity::compute_similarities).
///
/// Each topic starts from its point in `previous`, if any. K may differ from `previous.len()`.
pub fn compute_layout(similarities: &[Vec<f64>], previous: Option<Vec<Point>>) -> Vec<Point> {
    let topic_count = similarities.len();
    let to_distance = |&similarity: &f64| -log(similarity.clamp(0.002, 0.9));
    let distances: Vec<Vec<f64>> =
        similarities.iter().map(|row| row.iter().map(to_distance).collect()).collect();
    let iteration_count = (PAIR_BUDGET / (topic_count * topic_count)).clamp(4, 100);
    let mut points = previous.unwrap_or_default();
    points.truncate(topic_count);
    if points.len() < topic_count {
        let initial_points = compute_classical_scaling(&distances, iteration_count);
        points.extend_from_slice(&initial_points[points.len()..]);
    }
    for _ in 0..iteration_count {
        for (topic, row) in distances.iter().enumerate() {
            points[topic] = compute_majorized_point(topic, row, &points);
        }
    }
    points
}

/// Returns the mean of the positions that would satisfy the target distance from `topic` to each
/// other topic, weighted by the inverse square of that distance.
fn compute_majorized_point(topic: usize, distances: &[f64], points: &[Point]) -> Point {
    let point = points[topic];
    let mut weighted_sum = [0.0; 2];
    let mut total_weight = 0.0;
    for other in (0..points.len()).filter(|&other| other != topic) {
        let other_point = points[other];
        let target = distances[other];
        let delta = [point[0] - other_point[0], point[1] - other_point[1]];
        let scale = target / sqrt(delta[0] * delta[0] + delta[1] * delta[1]).max(1e-9);
        let weight = 1.0 / (target * target);
        for axis in 0..2 {
            weighted_sum[axis] += weight * (other_point[axis] + scale * delta[axis]);
        }
        total_weight += weight;
    }
    weighted_sum.map(|sum| sum / total_weight)
}

/// Returns the two leading eigenvectors of the centered matrix −½ d², by power iteration.
fn compute_classical_scaling(distances: &[Vec<f64>], iteration_count: usize) -> Vec<Point> {
    let topic_count = distances.len();
    let initial_axes: [Vec<f64>; 2] = [sin, cos]
        .map(|function| (1..=topic_count).map(|topic| function(2.4 * topic as f64)).collect());
    let mut axes = initial_axes.clone();
    for _ in 0..iteration_count {
        let [mut first, mut second] = axes.map(|axis| {
            let multiply_row = |row: &Vec<f64>| {
                row.iter().zip(&axis).map(|(distance, x)| -0.5 * distance * distance * x).sum()
            };
            subtract_mean(distances.iter().map(multiply_row).collect())
        });
        normalize_vector(&mut first);
        let dot_product: f64 = first.iter().zip(&second).map(|(x, y)| x * y).sum();
        for (y, x) in second.iter_mut().zip(&first) {
            *y -= dot_product * x;
        }
        normalize_vector(&mut second);
        axes = [first, second];
    }
    // Majorization cannot separate coincident points, so each gets a small, distinct offset.
    (0..topic_count)
        .map(|topic| [0, 1].map(|axis| axes[axis][topic] + 1e-3 * initial_axes[axis][topic]))
        .collect()
}

fn subtract_mean(mut values: Vec<f64>) -> Vec<f64> {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    for value in &mut values {
        *value -= mean;
    }
    values
}

fn normalize_vector(values: &mut [f64]) {
    let norm = sqrt(values.iter().map(|value| value * value).sum()).max(1e-12);
    for value in values {
        *value /= norm;
    }
}
