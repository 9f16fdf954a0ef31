//! The collapsed samplers of basic LDA.

use lda::reference::{self, Counts};
use lda::{Chain, Corpus, GibbsSampler, Kernel, Prior, Topic, TopicModel};
use sampling::{Generator, UniformSource};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::fixture::{
    KERNELS, THINNING, TOKEN_COUNT, TOPIC_COUNT, compute_rising_factorial, create_corpus,
    create_prior,
};
use crate::posterior::{MAX_Z_SCORE, enumerate_assignments, measure_z_score};

/// Returns p(w, z) from the Dirichlet-multinomial formula.
fn compute_joint(state: &[Topic]) -> f64 {
    let prior = create_prior();
    let counts = Counts::new(&create_corpus(), TOPIC_COUNT, state);
    let mut joint = 1.0;
    for row in &counts.document_topic {
        for (&count, &alpha) in row.iter().zip(prior.alpha()) {
            joint *= compute_rising_factorial(alpha, count);
        }
        joint /= compute_rising_factorial(prior.alpha_sum(), row.iter().sum());
    }
    for &count in counts.word_topic.iter().flatten() {
        joint *= compute_rising_factorial(prior.beta(), count);
    }
    for &size in &counts.topic {
        joint /= compute_rising_factorial(2.0 * prior.beta(), size);
    }
    joint
}

fn create_chain(kernel: Kernel, state: &[Topic]) -> Chain {
    Chain::with_kernel(kernel, create_corpus(), create_prior(), state, Generator::new(1, 0))
        .unwrap()
}

fn measure_sweep_z_score(
    run_sweep: impl Fn(&Corpus, &Prior, &mut [Topic], &mut Counts, &mut Generator),
) -> f64 {
    let corpus = create_corpus();
    let prior = create_prior();
    let mut state = vec![0; TOKEN_COUNT];
    let mut generator = Generator::new(1, 0);
    let mut counts = Counts::new(&corpus, TOPIC_COUNT, &state);
    measure_z_score(compute_joint, || {
        for _ in 0..THINNING {
            run_sweep(&corpus, &prior, &mut state, &mut counts, &mut generator);
        }
        state.clone()
    })
}

#[test]
fn reference_sweep_samples_the_posterior() {
    assert!(measure_sweep_z_score(reference::run_sweep) < MAX_Z_SCORE);
}

#[test]
fn each_kernel_samples_the_posterior() {
    for kernel in KERNELS {
        let mut chain = create_chain(kernel, &[0; TOKEN_COUNT]);
        let z_score = measure_z_score(compute_joint, || {
            (0..THINNING).for_each(|_| chain.finish_sweep());
            chain.assignments()
        });
        assert!(z_score < MAX_Z_SCORE, "{kernel:?}: {z_score}");
    }
}

#[test]
fn z_score_detects_a_sweep_that_does_not_remove_the_token() {
    let z_score = measure_sweep_z_score(|corpus, prior, state, counts, generator| {
        for (token, topic) in state.iter_mut().enumerate() {
            let document = corpus.find_document(token);
            let word = corpus.words()[token] as usize;
            let weights = counts.compute_weights(prior, document, word);
            counts.remove_token(document, word, *topic);
            *topic = reference::select_topic(&weights, generator.draw_uniform());
            counts.add_token(document, word, *topic);
        }
    });
    assert!(z_score > MAX_Z_SCORE, "{z_score}");
}

#[test]
fn log_likelihood_equals_the_log_joint_per_token() {
    for state in enumerate_assignments() {
        let expected = compute_joint(&state).ln() / TOKEN_COUNT as f64;
        for kernel in KERNELS {
            assert!((create_chain(kernel, &state).log_likelihood() - expected).abs() < 1e-12);
        }
    }
}
