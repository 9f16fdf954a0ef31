//! Prior learning.

use lda::matching::{compute_total_variation, solve_assignment};
use lda::prior_learning::{AlphaSampler, Evidence, LearningMethod, PriorLearner};
use lda::{Chain, Corpus, Estimates, GibbsSampler, Initialization, Prior, TopicModel};
use sampling::Generator;

use crate::fixture::{VOCABULARY_SIZE, create_prior, generate_corpus, train_chain};

const METHODS: [LearningMethod; 2] = [LearningMethod::Minka, LearningMethod::Metropolis];

fn create_learner(method: LearningMethod) -> PriorLearner {
    PriorLearner::new(method, 30, Generator::new(5, 1))
}

fn train_with_learner(chain: &mut Chain, learner: &mut PriorLearner, target_sweep: u32) {
    while chain.sweep_count() < target_sweep {
        chain.finish_sweep();
        learner.update_prior_if_due(chain);
    }
}

#[test]
fn learner_recovers_the_alpha_of_each_topic() {
    let true_alpha = [0.8, 0.4, 0.2, 0.1];
    let synthetic = generate_corpus(Prior::new(true_alpha.to_vec(), 0.03).unwrap(), 800, 1);
    for (method, initial_beta) in [(LearningMethod::Minka, 0.2), (LearningMethod::Metropolis, 0.03)]
    {
        // Some chains split the largest topic and merge two others, so the test uses the chain with
        // the highest log-likelihood of three.
        let chains = (1..=3).map(|seed| {
            let corpus = synthetic.corpus.clone();
            let prior = Prior::new_symmetric(4, 1.5, initial_beta).unwrap();
            let generator = Generator::new(seed, 0);
            let mut chain = Chain::new(corpus, prior, Initialization::Uniform, generator).unwrap();
            train_with_learner(&mut chain, &mut create_learner(method), 200);
            chain
        });
        let chain = chains
            .max_by(|left, right| left.log_likelihood().total_cmp(&right.log_likelihood()))
            .unwrap();
        let estimates = Estimates::new(&chain, None);
        let matches = solve_assignment(4, 4, |true_topic, topic| {
            let words = 0..VOCABULARY_SIZE as u32;
            let phi: Vec<f64> = words.map(|word| estimates.compute_phi(word)[topic]).collect();
            compute_total_variation(&synthetic.topics[true_topic], &phi)
        });
        let alpha: Vec<f64> =
            matches.iter().map(|topic| chain.prior().alpha()[topic.unwrap()]).collect();
        // Metropolis gives one posterior sample, whose relative standard deviation is about 10% for
        // the smallest α.
        for (actual, expected) in alpha.iter().zip(true_alpha) {
            assert!((actual / expected - 1.0).abs() < 0.3, "{method:?}: {alpha:?}");
        }
        assert!((0.02..0.045).contains(&chain.prior().beta()), "{}", chain.prior().beta());
    }
}

/// Returns E[α₁] for two topics, by quadrature on log α. `jacobian_power` is 1 for the posterior,
/// and 0 for the stationary distribution of a sampler that omits the Jacobian.
fn integrate_posterior_mean(rows: &[[u32; 2]], jacobian_power: i32) -> f64 {
    let compute_rising_factorial =
        |base: f64, count: u32| (0..count).map(|offset| base + f64::from(offset)).product::<f64>();
    let grid: Vec<f64> = (-280..80).map(|step| (f64::from(step) / 20.0).exp()).collect();
    let mut first_moment = 0.0;
    let mut total = 0.0;
    for &alpha_1 in &grid {
        for &alpha_2 in &grid {
            let row_likelihoods = rows.iter().map(|&[count_1, count_2]| {
                compute_rising_factorial(alpha_1, count_1)
                    * compute_rising_factorial(alpha_2, count_2)
                    / compute_rising_factorial(alpha_1 + alpha_2, count_1 + count_2)
            });
            let weight = row_likelihoods.product::<f64>()
                * (-alpha_1 - alpha_2).exp()
                * (alpha_1 * alpha_2).powi(jacobian_power);
            first_moment += alpha_1 * weight;
            total += weight;
        }
    }
    first_moment / total
}

#[test]
fn alpha_sampler_samples_the_posterior() {
    const UPDATE_COUNT: usize = 15_000;
    let rows = [[5, 0], [3, 1], [0, 4], [2, 2]];
    let documents =
        rows.iter().map(|row| [vec![0; row[0] as usize], vec![1; row[1] as usize]].concat());
    let evidence = Evidence::from_assignments(2, documents);
    let mut sampler = AlphaSampler::new(Generator::new(1, 0));
    let mut alpha = [1.0, 1.0];
    let mut mean = 0.0;
    for _ in 0..UPDATE_COUNT {
        sampler.resample_alpha(&evidence, &mut alpha);
        mean += alpha[0] / UPDATE_COUNT as f64;
    }
    assert!((mean / integrate_posterior_mean(&rows, 1) - 1.0).abs() < 0.02, "{mean}");
    assert!(mean / integrate_posterior_mean(&rows, 0) > 1.3, "omitting the Jacobian would pass");
    assert!((0.3..0.7).contains(&sampler.acceptance_rate().unwrap()));
}

#[test]
fn learner_keeps_parameters_bounded_on_tiny_corpora() {
    let corpora: [&[&[u32]]; 4] =
        [&[&[0]], &[&[0, 0, 0, 0]], &[&[0], &[], &[1], &[2]], &[&[0, 1, 2], &[0, 1, 2]]];
    for documents in corpora {
        let vocabulary_size = *documents.concat().iter().max().unwrap() as usize + 1;
        let corpus = Corpus::from_documents(documents, vocabulary_size).unwrap();
        for method in METHODS {
            for initial in [1e-6, 0.1, 1e4] {
                let prior = Prior::new_symmetric(8, initial, initial).unwrap();
                let mut chain = train_chain(&corpus, prior, 0);
                train_with_learner(&mut chain, &mut create_learner(method), 500);
                let alpha_sum = chain.prior().alpha_sum();
                let beta = chain.prior().beta();
                assert!(
                    (0.5..50.0).contains(&alpha_sum),
                    "{method:?} from {initial} on {documents:?}: {alpha_sum}"
                );
                assert!(
                    method == LearningMethod::Metropolis || (0.05..5.0).contains(&beta),
                    "{beta}"
                );
                assert!(chain.log_likelihood().is_finite());
            }
        }
    }
}

#[test]
fn learner_starts_after_the_burn_in_and_continues_identically_when_restored() {
    let corpus = generate_corpus(create_prior(3), 40, 2).corpus;
    for method in METHODS {
        let mut chain = train_chain(&corpus, create_prior(3), 0);
        let mut learner = create_learner(method);
        train_with_learner(&mut chain, &mut learner, 29);
        assert_eq!(*chain.prior(), create_prior(3));
        train_with_learner(&mut chain, &mut learner, 45);
        assert_ne!(*chain.prior(), create_prior(3));

        let prior = chain.prior().clone();
        let state = chain.to_state();
        let mut restored =
            Chain::from_assignments(corpus.clone(), prior, &state.assignments, state.generator, 45)
                .unwrap();
        train_with_learner(&mut restored, &mut learner.clone(), 80);
        train_with_learner(&mut chain, &mut learner, 80);
        assert_eq!(restored.prior(), chain.prior());
        assert_eq!(restored.assignments(), chain.assignments());
    }
}
