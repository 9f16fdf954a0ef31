//! The conditional distribution, relevance, similarity and the topic map.

use std::cmp::Reverse;

use lda::reference::Counts;
use lda::relevance::rank_words;
use lda::similarity::compute_similarities;
use lda::synthetic::SyntheticCorpusConfig;
use lda::topic_map::{Point, compute_layout};
use lda::{Chain, GibbsSampler, Initialization, Prior, TopicModel};
use sampling::{Generator, UniformSource};

const VOCABULARY_SIZE: usize = 40;
const DOCUMENT_LENGTH: usize = 25;
const TOKEN_COUNT: usize = 750;
const BETA: f64 = 0.07;

fn train_small_chain(topic_count: usize, sweep_count: u32) -> Chain {
    let mut generator = Generator::new(5, 0);
    let config = SyntheticCorpusConfig {
        prior: Prior::new_symmetric(4, 0.3, 0.2).unwrap(),
        vocabulary_size: VOCABULARY_SIZE,
        document_count: TOKEN_COUNT / DOCUMENT_LENGTH,
        document_length: DOCUMENT_LENGTH,
    };
    let corpus = config.generate_corpus(&mut generator).unwrap().corpus;
    let alpha = (0..topic_count).map(|topic| 0.1 + 0.05 * (topic % 7) as f64).collect();
    let prior = Prior::new(alpha, BETA).unwrap();
    let mut chain = Chain::new(corpus, prior, Initialization::Uniform, generator).unwrap();
    (0..sweep_count).for_each(|_| chain.finish_sweep());
    chain
}

fn count_assignments(chain: &Chain) -> Counts {
    Counts::new(chain.corpus(), chain.topic_count(), &chain.assignments())
}

#[test]
fn compute_conditional_matches_the_reference_during_a_sweep() {
    for topic_count in [2, 6, 40, 300] {
        let mut chain = train_small_chain(topic_count, 3);
        let mut generator = Generator::new(1, 1);
        for _ in 0..40 {
            chain.advance_sweep(37);
            let token = generator.draw_index(TOKEN_COUNT as u32) as usize;
            let document = token / DOCUMENT_LENGTH;
            let word = chain.corpus().words()[token] as usize;
            let mut expected = count_assignments(&chain);
            expected.remove_token(document, word, chain.assignments()[token]);
            let conditional = chain.compute_conditional(token, &mut generator);
            assert_eq!(
                conditional.weights(),
                expected.compute_weights(chain.prior(), document, word)
            );
            for term in &conditional.terms {
                assert_eq!(term.document_factor * term.word_factor, term.weight);
            }

            let topic = conditional.select_topic(generator.draw_uniform());
            chain.reassign_token(token, topic);
            expected.add_token(document, word, topic);
            assert_eq!(count_assignments(&chain), expected);
            assert_eq!(
                chain.topic_sizes(),
                Vec::from_iter(expected.topic.into_iter().map(f64::from))
            );
        }
    }
}

#[test]
fn conditional_weights_are_proportional_to_the_joint() {
    let mut chain = train_small_chain(6, 5);
    let weights = chain.compute_conditional(123, &mut Generator::new(1, 1)).weights();
    let log_ratios = [0, 1, 2, 3, 4, 5].map(|topic| {
        chain.reassign_token(123, topic);
        TOKEN_COUNT as f64 * chain.log_likelihood() - weights[usize::from(topic)].ln()
    });
    assert!(log_ratios.iter().all(|ratio| (ratio - log_ratios[0]).abs() < 1e-6), "{log_ratios:?}");
}

#[test]
fn rank_words_sorts_by_relevance_and_then_by_id() {
    let chain = train_small_chain(4, 20);
    let topic_size = chain.topic_sizes()[1];
    let denominator = topic_size + chain.prior().beta_sum(VOCABULARY_SIZE, 1);
    for lambda in [0.0, 0.6, 1.0] {
        let compute_relevance = |&(word, count): &(u32, f64)| {
            let phi = (count + BETA) / denominator;
            let marginal =
                f64::from(chain.corpus().frequencies()[word as usize]) / TOKEN_COUNT as f64;
            lambda * phi.ln() + (1.0 - lambda) * (phi / marginal).ln()
        };
        let words = rank_words(&chain, 1, lambda, VOCABULARY_SIZE);
        assert_eq!(words.iter().map(|(_, count)| count).sum::<f64>(), topic_size);
        assert!(
            words.iter().map(compute_relevance).is_sorted_by(|left, right| left + 1e-12 >= *right)
        );
    }
    let by_count = rank_words(&chain, 1, 1.0, VOCABULARY_SIZE);
    assert!(by_count.is_sorted_by_key(|&(word, count)| (Reverse(count), word)));
}

#[test]
fn similarity_is_one_minus_the_jensen_shannon_divergence() {
    let chain = train_small_chain(5, 10);
    let counts = count_assignments(&chain);
    let compute_mixture_entropy = |topics: [usize; 2]| {
        let probabilities = counts.word_topic.iter().map(|row| {
            let [p, q] = topics.map(|topic| f64::from(row[topic]) / f64::from(counts.topic[topic]));
            (p + q) / 2.0
        });
        probabilities.filter(|&p| p > 0.0).map(|p| -p * p.log2()).sum::<f64>()
    };
    let similarities = compute_similarities(&chain);
    for (a, b) in (0..25).map(|pair| (pair / 5, pair % 5)) {
        let mean_entropy =
            (compute_mixture_entropy([a, a]) + compute_mixture_entropy([b, b])) / 2.0;
        let divergence = compute_mixture_entropy([a, b]) - mean_entropy;
        assert!((similarities[a][b] - (1.0 - divergence)).abs() < 1e-12);
    }
}

/// Returns the similarities of three clusters, in which topic k is in cluster k mod 3.
fn create_clustered_similarities(topic_count: usize, noise: f64) -> Vec<Vec<f64>> {
    let compute_similarity = |a: usize, b: usize| {
        (if a % 3 == b % 3 { 0.4 } else { 0.05 }) * (1.0 + noise * ((a * b) as f64).sin())
    };
    (0..topic_count).map(|a| (0..topic_count).map(|b| compute_similarity(a, b)).collect()).collect()
}

fn measure_distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn assert_clusters_are_separated(points: &[Point]) {
    for (a, &point_a) in points.iter().enumerate() {
        for (b, &point_b) in points.iter().enumerate() {
            assert_eq!(measure_distance(point_a, point_b) < 1.6, a % 3 == b % 3, "{a} and {b}");
        }
    }
}

#[test]
fn compute_layout_separates_clusters_and_is_stable_under_noise() {
    let first = compute_layout(&create_clustered_similarities(12, 0.0), None);
    assert_clusters_are_separated(&first);
    let second = compute_layout(&create_clustered_similarities(12, 0.02), Some(first.clone()));
    assert!(first.iter().zip(second).all(|(&before, after)| measure_distance(before, after) < 0.3));
}

#[test]
fn compute_layout_accepts_a_previous_layout_with_another_topic_count() {
    let previous = compute_layout(&create_clustered_similarities(12, 0.0), None);
    for topic_count in [9, 13] {
        let similarities = create_clustered_similarities(topic_count, 0.0);
        let points = compute_layout(&similarities, Some(previous.clone()));
        assert_eq!(points.len(), topic_count);
        assert_clusters_are_separated(&points);
    }
}

#[test]
fn compute_layout_gives_distinct_points_to_empty_or_identical_topics() {
    for (topic_count, similarity) in [(2, 0.0), (2, 1.0), (7, 0.0), (7, 1.0)] {
        let points = compute_layout(&vec![vec![similarity; topic_count]; topic_count], None);
        assert!(points.as_flattened().iter().all(|coordinate| coordinate.is_finite()));
        assert!((1..topic_count).all(|topic| !points[..topic].contains(&points[topic])));
    }
}
