//! Compares the kernels with the reference sampler, draw by draw.

use sampling::{Generator, UniformSource};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::reference::Counts;
use crate::{
    Chain, Corpus, GibbsSampler, Kernel, Labels, Prior, Seeds, Topic, TopicModel, UNASSIGNED,
};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

const KERNELS: [Kernel; 2] = [Kernel::Dense, Kernel::Sparse];

/// One statistic of a correct sampler exceeds this z-score with probability 6 · 10⁻⁷.
const MAX_Z_SCORE: f64 = 5.0;

/// The number of binary features of a drawn topic that are compared with their expectations.
const FEATURE_COUNT: usize = 10;

fn get_max_topic_count(kernel: Kernel) -> usize {
    match kernel {
        Kernel::Dense => Kernel::MAX_DENSE_TOPICS,
        Kernel::Sparse => *Prior::TOPIC_COUNT_RANGE.end(),
    }
}

/// Generates documents of 0 to `max_length` tokens, with a few frequent words and many rare ones.
fn generate_corpus(document_count: usize, max_length: u32, generator: &mut Generator) -> Corpus {
    let mut documents = vec![vec![0]];
    for _ in 1..document_count {
        let length = generator.draw_index(max_length + 1);
        let words = (0..length).map(|_| (generator.draw_uniform().powi(4) * 60.0) as u32);
        documents.push(words.collect());
    }
    Corpus::from_documents(documents, 60).unwrap()
}

fn create_prior(topic_count: usize, beta: f64) -> Prior {
    let alpha = (0..topic_count).map(|topic| 0.2 + 0.3 * (topic % 3) as f64);
    Prior::new(alpha.collect(), beta).unwrap()
}

fn create_chain(kernel: Kernel, corpus: &Corpus, prior: &Prior) -> Chain {
    let unassigned = vec![UNASSIGNED; corpus.token_count()];
    Chain::with_kernel(kernel, corpus.clone(), prior.clone(), &unassigned, Generator::new(3, 0))
        .unwrap()
}

/// Makes `draw_count` draws, sums the differences between each feature of the drawn topic and its
/// mean under the reference conditional for `prior`, and returns the largest absolute z-score.
fn measure_max_z_score(chain: &mut Chain, prior: &Prior, draw_count: usize) -> f64 {
    let corpus = chain.corpus().clone();
    let chain_prior = chain.prior().clone();
    let topic_count = prior.topic_count();
    let mut assignments = chain.state.sweeper.assignments.clone();
    let mut counts = Counts::new(&corpus, topic_count, &chain.assignments());
    let mut errors = [0.0; FEATURE_COUNT];
    let mut variances = [1.0; FEATURE_COUNT];
    let mut completed_draws = 0;
    while completed_draws < draw_count {
        completed_draws += chain.advance_sweep(1);
        for &token in &chain.state.sweeper.last_round {
            let document = corpus.find_document(token);
            let word = corpus.scan_order().word_at(token) as usize;
            let old_topic = assignments[token];
            let new_topic = chain.state.sweeper.assignments[token];
            counts.remove_token(document, word, old_topic);
            let compute_features = |topic: usize| {
                [
                    topic == usize::from(old_topic),
                    counts.word_topic[word][topic] > 0,
                    counts.document_topic[document][topic] > 0,
                    counts.topic[topic] as usize * topic_count < corpus.token_count(),
                    topic.is_multiple_of(4),
                    topic % 4 == 3,
                    (topic / 4).is_multiple_of(2),
                    2 * topic < topic_count,
                    topic + 1 == topic_count,
                    chain_prior.seeds().pseudocount(word as u32, topic) > 0
                        || chain_prior.document_alpha(document, topic) == 0.0,
                ]
                .map(f64::from)
            };
            let weights = counts.compute_weights(prior, document, word);
            let total: f64 = weights.iter().sum();
            let mut means = [0.0; FEATURE_COUNT];
            for (topic, weight) in weights.iter().enumerate() {
                for (mean, feature) in means.iter_mut().zip(compute_features(topic)) {
                    *mean += feature * weight / total;
                }
            }
            for (index, feature) in compute_features(new_topic.into()).into_iter().enumerate() {
                errors[index] += feature - means[index];
                variances[index] += means[index] * (1.0 - means[index]);
            }
            counts.add_token(document, word, new_topic);
            assignments[token] = new_topic;
        }
    }
    errors
        .iter()
        .zip(variances)
        .map(|(error, variance)| error.abs() / variance.sqrt())
        .fold(0.0, f64::max)
}

fn assert_counts_match_assignments(chain: &Chain) {
    let expected = Counts::new(chain.corpus(), chain.topic_count(), &chain.assignments());
    let mut word_topic = vec![vec![0; chain.topic_count()]; chain.corpus().vocabulary_size()];
    chain.state.visit_words(|word, topic, count| word_topic[word as usize][topic] += count);
    assert_eq!(word_topic, expected.word_topic);
    assert_eq!(chain.state.sweeper.totals, expected.topic);
}

#[test]
fn kernel_draws_follow_the_reference_conditional() {
    let corpus = generate_corpus(50, 60, &mut Generator::new(1, 0));
    let threshold = Kernel::MAX_DENSE_TOPICS;
    let topic_counts = [2, 7, 13, 33, 65, threshold - 1, threshold, threshold + 1, 129, 257, 1000];
    for kernel in KERNELS {
        let mut path_counts = [0; 5];
        let is_supported = |&topic_count: &usize| topic_count <= get_max_topic_count(kernel);
        for topic_count in topic_counts.into_iter().filter(is_supported) {
            let prior = create_prior(topic_count, 0.05);
            let mut chain = create_chain(kernel, &corpus, &prior);
            chain.state.sweeper.slow_path_counts = [0; 5];
            let z_score = measure_max_z_score(&mut chain, &prior, 4_000_000 / (topic_count + 30));
            assert!(z_score < MAX_Z_SCORE, "{kernel:?} at K = {topic_count}: {z_score}");
            for (sum, count) in path_counts.iter_mut().zip(chain.state.sweeper.slow_path_counts) {
                *sum += count;
            }
        }
        let is_covered = path_counts.map(|count| count > 1000);
        assert_eq!(is_covered, [true, true, true, kernel == Kernel::Sparse, true]);
    }
}

#[test]
fn kernel_draws_follow_the_reference_conditional_with_seeds_or_labels() {
    let corpus = generate_corpus(50, 60, &mut Generator::new(1, 0));
    for topic_count in [7, Kernel::MAX_DENSE_TOPICS] {
        let to_label = |index: usize| (index % (topic_count - 2)) as Topic;
        let seed_pairs = (0..90).map(|index| (index as u32 % 60, to_label(index * index)));
        let seeds = Seeds::new(seed_pairs.collect(), 30).unwrap();
        let label_lists: Vec<Vec<Topic>> = (0..50)
            .map(|document| (0..document % 4).map(|index| to_label(3 * document + index)).collect())
            .collect();
        let labels = Labels::new(topic_count - 2, &label_lists).unwrap();
        let basic = create_prior(topic_count, 0.05);
        let seeded = basic.clone().with_seeds(seeds).unwrap();
        let labeled = basic.clone().with_labels(labels).unwrap();
        for prior in [seeded, labeled] {
            for kernel in KERNELS {
                let mut chain = create_chain(kernel, &corpus, &prior);
                assert!(measure_max_z_score(&mut chain, &prior, 60_000) < MAX_Z_SCORE);
                assert_counts_match_assignments(&chain);
                assert!(measure_max_z_score(&mut chain, &basic, 60_000) > MAX_Z_SCORE);
            }
        }
    }
}

#[test]
fn sequential_initialization_conditions_on_the_preceding_tokens() {
    const RUN_COUNT: u64 = 4000;
    let corpus = Corpus::from_documents([[0, 0]], 2).unwrap();
    let prior = Prior::new(vec![0.5, 1.5], 0.25).unwrap();
    for kernel in KERNELS {
        let mut observed = [[0.0; 2]; 2];
        for seed in 0..RUN_COUNT {
            let generator = Generator::new(seed, 0);
            let unassigned = [UNASSIGNED; 2];
            let chain =
                Chain::with_kernel(kernel, corpus.clone(), prior.clone(), &unassigned, generator);
            let topics = chain.unwrap().assignments();
            observed[usize::from(topics[0])][usize::from(topics[1])] += 1.0;
        }
        for (first_topic, probability) in [0.25, 0.75].into_iter().enumerate() {
            let counts = Counts::new(&corpus, 2, &[first_topic as Topic, UNASSIGNED]);
            let weights = counts.compute_weights(&prior, 0, 0);
            let total: f64 = weights.iter().sum();
            for (observed, weight) in observed[first_topic].into_iter().zip(&weights) {
                let expected = RUN_COUNT as f64 * probability * weight / total;
                let z_score = (observed - expected).abs() / expected.sqrt();
                assert!(z_score < MAX_Z_SCORE, "observed {observed}, expected {expected}");
            }
        }
    }
}

#[test]
fn kernels_support_counts_above_16_bits() {
    let generator = &mut Generator::new(5, 0);
    let documents = (0..40)
        .map(|_| Vec::from_iter((0..2000).map(|_| generator.draw_index(200).saturating_sub(190))));
    let corpus = Corpus::from_documents(documents, 10).unwrap();
    let prior = create_prior(5, 0.05);
    for kernel in KERNELS {
        let topics = vec![0; corpus.token_count()];
        let generator = Generator::new(3, 0);
        let mut chain =
            Chain::with_kernel(kernel, corpus.clone(), prior.clone(), &topics, generator).unwrap();
        assert!(measure_max_z_score(&mut chain, &prior, 100_000) < MAX_Z_SCORE);
        assert_counts_match_assignments(&chain);
    }
}

#[test]
fn z_score_detects_a_slightly_wrong_beta() {
    let corpus = generate_corpus(50, 60, &mut Generator::new(1, 0));
    for kernel in KERNELS {
        let mut chain = create_chain(kernel, &corpus, &create_prior(33, 0.06));
        assert!(measure_max_z_score(&mut chain, &create_prior(33, 0.05), 60_000) > MAX_Z_SCORE);
    }
}

#[test]
fn kernel_draws_are_exact_at_the_parameter_limits() {
    let corpus = generate_corpus(60, 6, &mut Generator::new(2, 0));
    let (min, max) = Prior::PARAMETER_RANGE.into_inner();
    for kernel in KERNELS {
        for (alpha, beta) in [(min, min), (min, max), (max, min), (max, max)] {
            let prior = Prior::new_symmetric(9, alpha, beta).unwrap();
            let mut chain = create_chain(kernel, &corpus, &prior);
            assert!(measure_max_z_score(&mut chain, &prior, 20_000) < MAX_Z_SCORE);
        }
    }
}

#[test]
fn restored_chain_continues_identically_for_any_slice_sizes() {
    let generator = &mut Generator::new(4, 0);
    for case in 0..80 {
        let kernel = KERNELS[case % 2];
        let topic_count = 2 + (generator.draw_uniform().powi(3) * 300.0) as usize;
        let topic_count = topic_count.min(get_max_topic_count(kernel));
        let document_count = 1 + generator.draw_index(40) as usize;
        let max_length = 1 + generator.draw_index(150);
        let corpus = generate_corpus(document_count, max_length, generator);
        let mut original = create_chain(kernel, &corpus, &create_prior(topic_count, 0.3));
        while original.sweep_count() < 2 {
            original.advance_sweep(100);
            let token = generator.draw_index(corpus.token_count() as u32) as usize;
            original.reassign_token(token, generator.draw_index(topic_count as u32) as Topic);
        }
        let prior = create_prior(topic_count, 0.02);
        original.set_prior(prior.clone()).unwrap();
        let state = original.to_state();
        let mut restored =
            Chain::with_kernel(kernel, corpus, prior, &state.assignments, state.generator).unwrap();
        for _ in 0..3 {
            original.finish_sweep();
        }
        while restored.sweep_count() < 3 {
            restored.advance_sweep(generator.draw_index(50) as usize);
        }
        assert_counts_match_assignments(&original);
        assert_eq!(original.assignments(), restored.assignments());
        assert_eq!(original.log_likelihood(), restored.log_likelihood());
    }
}
