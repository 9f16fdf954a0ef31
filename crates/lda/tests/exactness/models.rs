//! Seeded LDA, Labeled LDA and the uncollapsed sampler, each against its own posterior.

use lda::reference::{self, Counts};
use lda::{
    Chain, Error, Estimates, GibbsSampler, Initialization, Kernel, Labels, Prior, Seeds, Topic,
    TopicModel,
};
use sampling::{Generator, UniformSource};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::fixture::{
    KERNELS, THINNING, TOKEN_COUNT, TOPIC_COUNT, compute_rising_factorial, create_corpus,
    create_prior,
};
use crate::posterior::{MAX_Z_SCORE, enumerate_assignments, measure_z_score};

/// A prior, and an independent listing of its α_dk and β_kw.
struct TestModel {
    prior: Prior,
    alpha: [[f64; TOPIC_COUNT]; 4],
    beta: [[f64; 2]; TOPIC_COUNT],
}

fn create_basic_model() -> TestModel {
    TestModel { prior: create_prior(), alpha: [[0.7, 1.0, 1.6]; 4], beta: [[0.4; 2]; 3] }
}

fn create_seeded_model() -> TestModel {
    let seeds = Seeds::new(vec![(0, 0), (1, 2), (0, 2), (0, 0)], 2).unwrap();
    let prior = create_prior().with_seeds(seeds).unwrap();
    TestModel { prior, beta: [[2.4, 0.4], [0.4, 0.4], [2.4, 2.4]], ..create_basic_model() }
}

/// Two labels and a background topic. The last document is unlabeled.
fn create_labeled_model() -> TestModel {
    let labels = Labels::new(2, &[vec![0], vec![1], vec![1], vec![]]).unwrap();
    let alpha = [[0.7, 0.0, 1.6], [0.0, 1.0, 1.6], [0.0, 1.0, 1.6], [0.7, 1.0, 1.6]];
    TestModel { prior: create_prior().with_labels(labels).unwrap(), alpha, ..create_basic_model() }
}

/// Three labels, up to two per document, and no background topic.
fn create_multi_label_model() -> TestModel {
    let labels = Labels::new(3, &[vec![2, 0], vec![], vec![1, 2], vec![2]]).unwrap();
    let alpha = [[0.7, 0.0, 1.6], [0.7, 1.0, 1.6], [0.0, 1.0, 1.6], [0.0, 0.0, 1.6]];
    TestModel { prior: create_prior().with_labels(labels).unwrap(), alpha, ..create_basic_model() }
}

fn create_supervised_models() -> [TestModel; 3] {
    [create_seeded_model(), create_labeled_model(), create_multi_label_model()]
}

/// Returns the Dirichlet-multinomial probability of one sequence with `counts`.
fn compute_marginal_likelihood(shapes: &[f64], counts: &[u32]) -> f64 {
    let cells = shapes.iter().zip(counts);
    cells.map(|(&shape, &count)| compute_rising_factorial(shape, count)).product::<f64>()
        / compute_rising_factorial(shapes.iter().sum(), counts.iter().sum())
}

impl TestModel {
    fn compute_joint(&self, state: &[Topic]) -> f64 {
        let counts = Counts::new(&create_corpus(), TOPIC_COUNT, state);
        let documents = self.alpha.iter().zip(&counts.document_topic);
        let document_terms = documents.map(|(alpha, row)| compute_marginal_likelihood(alpha, row));
        let topic_terms = self.beta.iter().enumerate().map(|(topic, beta)| {
            compute_marginal_likelihood(beta, &[0, 1].map(|word| counts.word_topic[word][topic]))
        });
        document_terms.chain(topic_terms).product()
    }

    fn restore_chain(&self, kernel: Kernel, state: &[Topic]) -> Result<Chain, Error> {
        Chain::with_kernel(kernel, create_corpus(), self.prior.clone(), state, Generator::new(1, 0))
    }

    fn create_chain(&self, kernel: Kernel) -> Chain {
        self.restore_chain(kernel, &[2; TOKEN_COUNT]).unwrap()
    }

    fn measure_chain_z_score(&self, mut chain: impl GibbsSampler, thinning: usize) -> f64 {
        let draw_sample = || {
            (0..thinning).for_each(|_| chain.finish_sweep());
            chain.assignments()
        };
        measure_z_score(|state| self.compute_joint(state), draw_sample)
    }
}

#[test]
fn reference_sweep_samples_each_supervised_posterior() {
    let corpus = create_corpus();
    for model in create_supervised_models() {
        let mut state = vec![2; TOKEN_COUNT];
        let mut generator = Generator::new(1, 0);
        let mut counts = Counts::new(&corpus, TOPIC_COUNT, &state);
        let draw_sample = || {
            for _ in 0..THINNING {
                reference::run_sweep(
                    &corpus,
                    &model.prior,
                    &mut state,
                    &mut counts,
                    &mut generator,
                );
            }
            state.clone()
        };
        assert!(measure_z_score(|state| model.compute_joint(state), draw_sample) < MAX_Z_SCORE);
    }
}

#[test]
fn each_kernel_samples_each_supervised_posterior() {
    for (index, model) in create_supervised_models().iter().enumerate() {
        for kernel in KERNELS {
            let z_score = model.measure_chain_z_score(model.create_chain(kernel), THINNING);
            assert!(z_score < MAX_Z_SCORE, "model {index}, {kernel:?}: {z_score}");
        }
    }
}

#[test]
fn uncollapsed_sweep_samples_the_posterior() {
    let cases = [(create_basic_model(), Kernel::Dense), (create_labeled_model(), Kernel::Sparse)];
    for (model, kernel) in cases {
        let chain = model.create_chain(kernel).into_uncollapsed().unwrap();
        let z_score = model.measure_chain_z_score(chain, 2 * THINNING);
        assert!(z_score < MAX_Z_SCORE, "{kernel:?}: {z_score}");
    }
}

#[test]
fn uncollapsed_conditional_samples_the_posterior() {
    let model = create_basic_model();
    let mut chain = model.create_chain(Kernel::Dense).into_uncollapsed().unwrap();
    let mut generator = Generator::new(2, 0);
    let draw_sample = || {
        for token in (0..THINNING).flat_map(|_| 0..TOKEN_COUNT) {
            let conditional = chain.compute_conditional(token, &mut generator);
            chain.reassign_token(token, conditional.select_topic(generator.draw_uniform()));
        }
        chain.assignments()
    };
    let z_score = measure_z_score(|state| model.compute_joint(state), draw_sample);
    assert!(z_score < MAX_Z_SCORE, "{z_score}");
}

#[test]
fn z_score_detects_a_sampler_of_a_different_model() {
    let basic = create_basic_model();
    let seeded = create_seeded_model();

    let stronger_seeds = Seeds::new(seeded.prior.seeds().pairs().to_vec(), 3).unwrap();
    let prior = create_prior().with_seeds(stronger_seeds).unwrap();
    let chain = TestModel { prior, ..create_seeded_model() }.create_chain(Kernel::Sparse);
    assert!(seeded.measure_chain_z_score(chain, THINNING) > MAX_Z_SCORE);

    let chain = create_labeled_model().create_chain(Kernel::Dense);
    assert!(basic.measure_chain_z_score(chain, THINNING) > MAX_Z_SCORE);

    let prior = Prior::new(vec![0.7, 1.0, 1.6], 0.5).unwrap();
    let chain = TestModel { prior, ..create_basic_model() }.create_chain(Kernel::Dense);
    assert!(basic.measure_chain_z_score(chain.into_uncollapsed().unwrap(), THINNING) > MAX_Z_SCORE);
}

#[test]
fn log_likelihood_and_conditional_match_each_supervised_joint() {
    let models = create_supervised_models();
    for (model, kernel) in models.iter().flat_map(|model| KERNELS.map(|kernel| (model, kernel))) {
        for state in enumerate_assignments() {
            let joint = model.compute_joint(&state);
            let chain = model.restore_chain(kernel, &state);
            if joint == 0.0 {
                assert!(matches!(chain, Err(Error::TopicNotAllowed { .. })));
                continue;
            }
            let chain = chain.unwrap();
            assert!((chain.log_likelihood() - joint.ln() / TOKEN_COUNT as f64).abs() < 1e-12);
            for token in 0..TOKEN_COUNT {
                let weights = chain.compute_conditional(token, &mut Generator::new(1, 0)).weights();
                for topic in 0..TOPIC_COUNT {
                    let mut neighbor = state.clone();
                    neighbor[token] = topic as Topic;
                    let odds = weights[topic] / weights[usize::from(state[token])];
                    assert!((odds - model.compute_joint(&neighbor) / joint).abs() < 1e-10);
                }
            }
        }
    }
}

#[test]
fn estimates_include_seeds_and_labels() {
    let seeded = create_seeded_model().create_chain(Kernel::Sparse);
    let estimates = Estimates::new(&seeded, None);
    for (phi, expected) in estimates.compute_phi(0).into_iter().zip([2.4 / 2.8, 0.5, 5.4 / 9.8]) {
        assert!((phi - expected).abs() < 1e-12);
    }
    assert_eq!(estimates.word_counts(0), [0.0, 0.0, 3.0]);

    let labeled = create_labeled_model().create_chain(Kernel::Dense);
    assert_eq!(Estimates::new(&labeled, None).compute_theta(0)[1], 0.0);
}

#[test]
fn each_initialization_assigns_only_allowed_topics() {
    let model = create_multi_label_model();
    for seed in 0..50 {
        for initialization in [Initialization::Uniform, Initialization::Sequential] {
            let generator = Generator::new(seed, 0);
            let chain = Chain::new(create_corpus(), model.prior.clone(), initialization, generator);
            assert!(model.compute_joint(&chain.unwrap().assignments()) > 0.0);
        }
    }
}

#[test]
fn restored_uncollapsed_chain_continues_identically_for_any_slice_sizes() {
    let mut original = create_basic_model().create_chain(Kernel::Dense).into_uncollapsed().unwrap();
    for sweep in 0..200 {
        let state = original.to_state();
        let prior = create_prior();
        let restored = Chain::from_assignments(
            create_corpus(),
            prior,
            &state.assignments,
            state.generator,
            sweep,
        );
        let mut restored = restored.unwrap().into_uncollapsed().unwrap();
        original.finish_sweep();
        while restored.sweep_count() == sweep {
            restored.advance_sweep(1 + sweep as usize % 7);
            assert_eq!(restored.cursor() == 0, restored.sweep_count() > sweep);
        }
        assert_eq!(restored.assignments(), original.assignments());
        let counts = Counts::new(&create_corpus(), TOPIC_COUNT, &original.assignments());
        assert_eq!(restored.topic_sizes(), Vec::from_iter(counts.topic.into_iter().map(f64::from)));
    }
}

#[test]
fn uncollapsed_sweep_stays_finite_at_the_parameter_limits() {
    let (min, max) = Prior::PARAMETER_RANGE.into_inner();
    for (alpha, beta) in [(min, min), (min, max), (max, min), (max, max)] {
        let prior = Prior::new_symmetric(40, alpha, beta).unwrap();
        let chain =
            Chain::new(create_corpus(), prior, Initialization::Uniform, Generator::new(1, 0));
        let mut chain = chain.unwrap().into_uncollapsed().unwrap();
        for _ in 0..200 {
            chain.finish_sweep();
            let weights = chain.compute_conditional(0, &mut chain.generator().clone()).weights();
            assert!(weights.iter().sum::<f64>().is_normal());
            assert!(chain.log_likelihood().is_finite());
        }
    }
}
