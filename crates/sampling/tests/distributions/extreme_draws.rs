//! The minimum and maximum uniform draws, which expose ln(0) and out-of-bounds indices.

use sampling::gaussian::box_muller::BoxMuller;
use sampling::gaussian::{inverse, rejection};
use sampling::{
    Categorical, Dirichlet, Gamma, GaussianGibbs, Generator, IslandsMetropolis,
    RandomWalkMetropolis, ScanOrder, StevensSampler, SuccessiveSampler, Uniform, UniformSource,
};

use crate::fixtures::{WEIGHTS, create_trivariate_target};

/// Repeats a 6-bit `pattern` of all-zero and all-one draws. After 1,000 draws it delegates to
/// `fallback`, since a rejection loop might never accept the pattern.
struct ExtremeSource {
    pattern: u32,
    draw_count: u32,
    fallback: Generator,
}

impl UniformSource for ExtremeSource {
    fn draw_bits(&mut self) -> u64 {
        self.draw_count += 1;
        let bit = u64::from(self.pattern >> (self.draw_count % 6) & 1);
        if self.draw_count > 1000 { self.fallback.draw_bits() } else { bit * u64::MAX }
    }
}

/// Asserts `predicate` for each of the 64 patterns.
fn assert_for_all_patterns(mut predicate: impl FnMut(&mut ExtremeSource) -> bool) {
    for pattern in 0..64 {
        let mut source = ExtremeSource { pattern, draw_count: 0, fallback: Generator::new(1, 0) };
        assert!(predicate(&mut source), "pattern {pattern:06b}");
    }
}

#[test]
fn continuous_draws_are_finite_and_in_range() {
    let uniform = Uniform::new(1.0, 2.0).unwrap();
    assert_for_all_patterns(|source| (1.0..2.0).contains(&uniform.sample(source)));
    assert_for_all_patterns(|source| (8.0..8.5).contains(&inverse::sample(source).abs()));
    assert_for_all_patterns(|source| rejection::sample(source).is_finite());
    assert_for_all_patterns(|source| {
        BoxMuller::default().sample_block(6, source).iter().all(|z| z.abs() < 8.6)
    });
    for shape in [1e-300, 0.01, 1.0, 50.0, 1e300] {
        let gamma = Gamma::new(shape).unwrap();
        assert_for_all_patterns(|source| gamma.sample_log(source).is_finite());
        let dirichlet = Dirichlet::new_symmetric(shape, 4).unwrap();
        assert_for_all_patterns(|source| {
            (dirichlet.sample(source).iter().sum::<f64>() - 1.0).abs() < 1e-12
        });
    }
}

#[test]
fn zero_weights_are_never_drawn() {
    let categorical = Categorical::new(&[0.0, 0.1, 0.0, 0.7, 0.0]).unwrap();
    assert_for_all_patterns(|source| [1, 3].contains(&categorical.sample(source)));
    let is_valid = |sample: &[usize]| {
        (0..sample.len())
            .all(|index| WEIGHTS[sample[index]] > 0.0 && !sample[..index].contains(&sample[index]))
    };
    for sample_size in 1..=11 {
        assert_for_all_patterns(|source| {
            is_valid(StevensSampler::new(&WEIGHTS, sample_size).unwrap().sample(source))
        });
        assert_for_all_patterns(|source| {
            is_valid(SuccessiveSampler::new(&WEIGHTS, sample_size).unwrap().sample(source))
        });
    }
}

#[test]
fn chain_states_stay_in_the_support() {
    let target = create_trivariate_target();
    assert_for_all_patterns(|source| {
        let mut x = [0.0; 3];
        target.sample(&mut x, source);
        GaussianGibbs::new(target.clone(), ScanOrder::Random).run_sweep(&mut x, source);
        RandomWalkMetropolis::new(target.clone(), 1.0).unwrap().run_step(&mut x, source);
        x.iter().all(|x| x.is_finite())
    });
    let kernel = IslandsMetropolis::new(&[1.0, 2.0]).unwrap();
    assert_for_all_patterns(|source| {
        (0..2).all(|origin| kernel.run_step(origin, source).destination() < 2)
    });
}
