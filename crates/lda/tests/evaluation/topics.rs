//! Topic quality, averaging, matching and the convergence test.

use lda::convergence::{ConvergenceStatus, assess_convergence};
use lda::matching::{TopicProfile, match_topics};
use lda::quality::score_topics;
use lda::{Averages, Chain, Corpus, Estimates, TopicModel};
use sampling::{Generator, UniformSource};

use crate::fixture::{VOCABULARY_SIZE, create_prior, generate_corpus, train_chain};

fn compute_reference_npmi(corpus: &Corpus, words: &[u32]) -> f64 {
    let documents: Vec<&[u32]> = (0..corpus.document_count())
        .map(|document| corpus.document(document))
        .filter(|document| !document.is_empty())
        .collect();
    let compute_joint = |a, b| {
        let matches = documents.iter().filter(|words| words.contains(a) && words.contains(b));
        matches.count() as f64 / documents.len() as f64
    };
    let mut scores = Vec::new();
    for (index, a) in words.iter().enumerate() {
        for b in &words[..index] {
            let joint = compute_joint(a, b);
            let pmi = joint.ln() - compute_joint(a, a).ln() - compute_joint(b, b).ln();
            scores.push(if joint == 0.0 { -1.0 } else { pmi / -joint.ln() });
        }
    }
    scores.iter().sum::<f64>() / scores.len() as f64
}

#[test]
fn score_topics_matches_a_direct_computation() {
    let full_corpus = generate_corpus(create_prior(4), 80, 1).corpus;
    let documents = (0..80).map(|document| &full_corpus.document(document)[..document % 20]);
    let corpus = Corpus::from_documents(documents, VOCABULARY_SIZE).unwrap();
    let chain = train_chain(&corpus, create_prior(7), 20);
    let estimates = Estimates::new(&chain, None);
    for (topic, quality) in score_topics(&estimates).into_iter().enumerate() {
        let get_count = |word: u32| estimates.word_counts(word)[topic];
        let mut words: Vec<u32> =
            (0..VOCABULARY_SIZE as u32).filter(|&word| get_count(word) > 0.0).collect();
        words.sort_by(|&left, &right| get_count(right).total_cmp(&get_count(left)));
        words.truncate(10);
        let phis = words.iter().map(|&word| estimates.compute_phi(word));
        let exclusivity_sum: f64 = phis.map(|phi| phi[topic] / phi.iter().sum::<f64>()).sum();
        let quality = quality.unwrap();
        assert!((quality.coherence - compute_reference_npmi(&corpus, &words)).abs() < 1e-12);
        assert!((quality.exclusivity - exclusivity_sum / words.len() as f64).abs() < 1e-12);
    }
}

#[test]
fn score_topics_returns_no_nan_for_ubiquitous_words_or_topics_without_pairs() {
    let corpus = Corpus::from_documents([[0, 1, 2]], 3).unwrap();
    let generator = Generator::new(1, 0);
    let chain = Chain::from_assignments(corpus, create_prior(3), &[0, 0, 1], generator, 0).unwrap();
    let scores = score_topics(&Estimates::new(&chain, None));
    let coherences: Vec<_> = scores.iter().map(|score| Some(score.as_ref()?.coherence)).collect();
    assert_eq!(coherences, [Some(1.0), None, None]);
}

#[test]
fn averaged_estimates_equal_the_mean_over_samples() {
    let corpus = generate_corpus(create_prior(3), 20, 1).corpus;
    let word = corpus.words()[0];
    let mut chain = train_chain(&corpus, create_prior(3), 1);
    let mut averages = Averages::new(&corpus, 3).unwrap();
    let mut mean_theta = 0.0;
    let mut mean_count = 0.0;
    for _ in 0..4 {
        chain.finish_sweep();
        averages.add_sample(&chain);
        mean_theta += Estimates::new(&chain, None).compute_theta(7)[1] / 4.0;
        mean_count += Estimates::new(&chain, None).word_counts(word)[2] / 4.0;
    }
    let estimates = Estimates::new(&chain, Some(&averages));
    assert!((estimates.compute_theta(7)[1] - mean_theta).abs() < 1e-12);
    assert_eq!(estimates.word_counts(word)[2], mean_count);
    let phi_sum: f64 = (0..VOCABULARY_SIZE as u32).map(|word| estimates.compute_phi(word)[0]).sum();
    assert!((phi_sum - 1.0).abs() < 1e-12);
    let mut token_count = 0.0;
    estimates.visit_word_counts(|_, _, count| token_count += count);
    assert_eq!(token_count, corpus.token_count() as f64);
}

#[test]
fn match_topics_recovers_a_permutation_and_scores_unrelated_topics_low() {
    let [topics, unrelated] = [1, 2].map(|seed| {
        let corpus = generate_corpus(create_prior(5), 100, seed).corpus;
        let chain = train_chain(&corpus, create_prior(5), 30);
        TopicProfile::from_estimates(&Estimates::new(&chain, None))
    });
    let mut permuted = topics.clone();
    permuted.rotate_right(2);
    for (topic, topic_match) in match_topics(&topics, &permuted).into_iter().enumerate() {
        let (index, overlap) = topic_match.unwrap();
        assert_eq!(index, (topic + 2) % 5);
        assert!((overlap - 1.0).abs() < 1e-12);
    }
    for topic_match in match_topics(&topics, &unrelated) {
        let (_, overlap) = topic_match.unwrap();
        assert!(overlap < 0.5);
    }
}

#[test]
fn assess_convergence_distinguishes_a_trend_from_noise() {
    let sweeps: Vec<u32> = (0..=400).collect();
    let mut generator = Generator::new(1, 0);
    let mut assess_trend = |slope: f64, first_sweep| {
        let draw_value = |&sweep: &u32| slope * f64::from(sweep) + 0.1 * generator.draw_uniform();
        let values: Vec<f64> = sweeps.iter().map(draw_value).collect();
        assess_convergence(&sweeps, &values, first_sweep)
    };
    assert_eq!(assess_trend(0.0, 0), ConvergenceStatus::Plateau);
    assert_eq!(assess_trend(0.002, 0), ConvergenceStatus::Rising);
    assert_eq!(assess_trend(-0.002, 0), ConvergenceStatus::Falling);
    assert_eq!(assess_trend(0.0, 350), ConvergenceStatus::TooEarly);
}
