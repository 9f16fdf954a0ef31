//! The held-out split, inference and document completion.

use lda::holdout::{TestDocument, TestSet, select_documents};
use lda::matching::compute_total_variation;
use lda::{Chain, Corpus, DocumentCompletion, Estimates, Inference, Prior, Topic};
use sampling::Generator;

use crate::fixture::{create_prior, generate_corpus, train_chain};

const INFERENCE_RUN_COUNT: usize = 4000;

/// Holds out every fifth document.
fn split_corpus(corpus: &Corpus) -> (Corpus, TestSet) {
    let filter_documents = |is_held_out: bool| {
        (0..corpus.document_count())
            .filter(move |document| document.is_multiple_of(5) == is_held_out)
            .map(|document| corpus.document(document))
    };
    let training =
        Corpus::from_documents(filter_documents(false), corpus.vocabulary_size()).unwrap();
    let test_set = TestSet::new(&training, filter_documents(true)).unwrap();
    (training, test_set)
}

/// Returns the mean of the mixtures that independent runs infer for `words`.
fn infer_mean_mixture(estimates: &Estimates, words: &[u32], generator: &mut Generator) -> Vec<f64> {
    let mut means = vec![0.0; estimates.prior().topic_count()];
    for _ in 0..INFERENCE_RUN_COUNT {
        let mut inference = Inference::new(estimates, words);
        inference.finish_sampling(generator);
        for (mean, theta) in means.iter_mut().zip(inference.compute_mixture()) {
            *mean += theta / INFERENCE_RUN_COUNT as f64;
        }
    }
    means
}

#[test]
fn select_documents_is_uniform_over_eligible_documents() {
    let eligible = [true, false, true, true, true, false, true];
    let mut generator = Generator::new(1, 0);
    let mut selection_counts = [0; 7];
    for _ in 0..10_000 {
        let held_out = select_documents(&eligible, 0.4, &mut generator);
        assert_eq!(held_out.iter().filter(|&&is_held_out| is_held_out).count(), 2);
        for (count, is_held_out) in selection_counts.iter_mut().zip(held_out) {
            *count += i32::from(is_held_out);
        }
    }
    for (count, is_eligible) in selection_counts.into_iter().zip(eligible) {
        // The standard deviation is 49.
        assert!(if is_eligible { (count - 4000).abs() < 200 } else { count == 0 }, "{count}");
    }
    assert_eq!(select_documents(&[true], 0.9, &mut generator), [false]);
    assert_ne!(select_documents(&[true; 2], 0.9, &mut generator), [true; 2]);
}

#[test]
fn test_set_drops_unseen_words_before_splitting_by_position() {
    let training = Corpus::from_documents([[0, 0, 1, 2]], 3).unwrap();
    let held_out = [&[7, 2, 0, 9, 1, 1, 2][..], &[8, 0]];
    let test_set = TestSet::new(&training, held_out.into_iter()).unwrap();
    assert_eq!(test_set.documents, [TestDocument { observed: vec![2, 1, 2], scored: vec![0, 1] }]);
    assert_eq!((test_set.dropped_token_count, test_set.scored_token_count), (3, 2));
    assert!((test_set.unigram_perplexity - 8f64.sqrt()).abs() < 1e-12);
    assert_eq!(TestSet::new(&training, [&[8, 0][..]].into_iter()), None);
}

/// Returns the posterior mean of θ for a document of two tokens, by enumerating their topics.
/// `count_weight` is the coefficient of n_dk in the conditional, which is 1 in a correct sampler.
fn compute_exact_mixture(alpha: &[f64], phi: [Vec<f64>; 2], count_weight: f64) -> Vec<f64> {
    let mut counts = vec![0.0; alpha.len()];
    let mut total = 0.0;
    for first in 0..alpha.len() {
        for second in 0..alpha.len() {
            let second_factor = alpha[second] + if first == second { count_weight } else { 0.0 };
            let weight = alpha[first] * phi[0][first] * second_factor * phi[1][second];
            counts[first] += weight;
            counts[second] += weight;
            total += weight;
        }
    }
    let denominator = 2.0 + alpha.iter().sum::<f64>();
    counts.iter().zip(alpha).map(|(count, alpha)| (count / total + alpha) / denominator).collect()
}

#[test]
fn inference_estimates_the_exact_posterior_mean() {
    for topic_count in [2, 3, 6, 9] {
        let alpha: Vec<f64> = (0..topic_count).map(|topic| 0.2 + 0.1 * topic as f64).collect();
        let prior = Prior::new(alpha.clone(), 0.5).unwrap();
        let documents = (0..topic_count as u32)
            .map(|topic| vec![topic % 3, topic % 3, 3, topic % 2, 4 + topic, 4 + topic]);
        let corpus = Corpus::from_documents(documents, 4 + topic_count).unwrap();
        let assignments = Vec::from_iter((0..corpus.token_count()).map(|token| token as Topic / 6));
        let mut generator = Generator::new(2, 0);
        let chain =
            Chain::from_assignments(corpus, prior, &assignments, generator.clone(), 0).unwrap();
        let estimates = Estimates::new(&chain, None);
        let mean = infer_mean_mixture(&estimates, &[0, 4], &mut generator);
        let [error, error_without_counts] = [1.0, 0.0].map(|count_weight| {
            let phi = [0, 4].map(|word| estimates.compute_phi(word));
            compute_total_variation(&mean, &compute_exact_mixture(&alpha, phi, count_weight))
        });
        assert!(error < 0.002, "K = {topic_count}: {error}");
        assert!(
            error_without_counts > 0.006,
            "a sampler that ignores n_dk would pass at K = {topic_count}"
        );
    }
}

#[test]
fn perplexity_is_independent_of_the_slice_size() {
    let (training, test_set) = split_corpus(&generate_corpus(create_prior(5), 60, 1).corpus);
    let chain = train_chain(&training, create_prior(5), 10);
    let expected =
        DocumentCompletion::new(Generator::new(1, 0)).compute_perplexity(&chain, &test_set);
    for budget in [1, 77, 5000] {
        let mut completion = DocumentCompletion::new(Generator::new(1, 0));
        let slices = std::iter::repeat_with(|| completion.score_slice(&chain, &test_set, budget));
        assert_eq!(slices.flatten().next(), Some(expected));
    }
}

#[test]
fn smallest_topic_count_near_the_minimum_perplexity_is_near_the_true_count() {
    let (training, test_set) = split_corpus(&generate_corpus(create_prior(6), 400, 3).corpus);
    let scores = [2, 3, 4, 6, 8, 10, 14].map(|topic_count| {
        let chain = train_chain(&training, create_prior(topic_count), 150);
        let completion = DocumentCompletion::new(Generator::new(1, 0));
        (topic_count, completion.compute_perplexity(&chain, &test_set))
    });
    let minimum = scores.iter().map(|&(_, perplexity)| perplexity).fold(f64::INFINITY, f64::min);
    let (selected, _) =
        scores.iter().find(|&&(_, perplexity)| perplexity <= 1.01 * minimum).unwrap();
    assert!(selected.abs_diff(6) <= 2, "{scores:?}");
    assert!(minimum < 0.5 * test_set.unigram_perplexity);
}

#[test]
fn inference_draws_a_single_token_in_proportion_to_its_weights() {
    for topic_count in [16, 17, 38, 71] {
        let alpha = Vec::from_iter((0..topic_count).map(|topic| 0.1 + (topic * topic % 7) as f64));
        let corpus = Corpus::from_documents([vec![0, 1, 0, 0, 1]], 2).unwrap();
        let prior = Prior::new(alpha.clone(), 0.5).unwrap();
        let mut generator = Generator::new(3, 0);
        let assignments = [0, 5, 15, 15, 9];
        let chain =
            Chain::from_assignments(corpus, prior, &assignments, generator.clone(), 0).unwrap();
        let estimates = Estimates::new(&chain, None);

        let denominator = 1.0 + alpha.iter().sum::<f64>();
        let mean = infer_mean_mixture(&estimates, &[0], &mut generator);
        let frequencies: Vec<f64> =
            mean.iter().zip(&alpha).map(|(theta, alpha)| theta * denominator - alpha).collect();
        let weights: Vec<f64> =
            alpha.iter().zip(estimates.compute_phi(0)).map(|(alpha, phi)| alpha * phi).collect();
        let total: f64 = weights.iter().sum();
        let mut expected: Vec<f64> = weights.iter().map(|weight| weight / total).collect();
        // The expected distance for 120,000 independent draws is at most 0.01.
        assert!(compute_total_variation(&frequencies, &expected) < 0.015, "K = {topic_count}");
        expected.rotate_left(4);
        assert!(
            compute_total_variation(&frequencies, &expected) > 0.1,
            "a shifted draw would pass"
        );
    }
}
