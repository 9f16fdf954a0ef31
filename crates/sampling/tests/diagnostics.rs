//! Compares the diagnostics with ArviZ 0.23.4.
//!
//! The chains of `generate_ar1_chains` were reproduced in Python, as an array `c` of four rows. The
//! expected values are `az.ess(c, method="mean")`, `az.rhat(c, method="split")`, and
//! `az.autocorr(c[0])` at lags 1 and 3.

use sampling::stats::{
    compute_autocorrelation, compute_effective_sample_size, compute_split_r_hat,
};

/// The AR(1) coefficient, the chain length, and the offset between consecutive chains.
type Ar1Parameters = (f64, usize, f64);

const CASES: [(Ar1Parameters, [f64; 4]); 8] = [
    ((0.0, 2000, 0.0), [8209.78547781, 1.00004309898, -0.0358208734313, 0.0139487818224]),
    ((0.64, 2000, 0.0), [1833.28136365, 1.00195288882, 0.623464434609, 0.261333133757]),
    ((0.98, 2000, 0.0), [62.2871537935, 1.05249784899, 0.972028513029, 0.920636429517]),
    ((-0.7, 501, 0.0), [6602.05999133, 0.998225166937, -0.700648785898, -0.341330242234]),
    ((0.5, 301, 0.4), [6.35367326544, 1.72324108514, 0.507384384732, 0.127496819796]),
    ((0.3, 9, 0.0), [48.1647993062, 1.14764758865, 0.425226043859, -0.451798085234]),
    ((0.9, 4, 0.0), [19.2659197225, 2.05147312505, -0.109017734338, 0.0992275794424]),
    ((0.2, 12, 0.0), [40.4587866993, 1.0347880668, 0.209135926754, -0.371143952604]),
];

/// Generates four AR(1) chains, with uniform noise from the MINSTD generator seeded with 1.
fn generate_ar1_chains((coefficient, length, offset): Ar1Parameters) -> Vec<Vec<f64>> {
    let mut state = 1_u64;
    let generate_chain = |chain_index: u8| {
        let mut x = 0.0;
        let generate_value = |_| {
            state = state * 48_271 % 2_147_483_647;
            x = coefficient * x + state as f64 / 2_147_483_647.0 - 0.5;
            x + offset * f64::from(chain_index)
        };
        (0..length).map(generate_value).collect()
    };
    (0..4).map(generate_chain).collect()
}

#[test]
fn diagnostics_match_arviz() {
    for (parameters, expected_values) in CASES {
        let chains = generate_ar1_chains(parameters);
        let autocorrelation = compute_autocorrelation(&chains[0], 3);
        let actual_values = [
            compute_effective_sample_size(&chains).unwrap(),
            compute_split_r_hat(&chains).unwrap(),
            autocorrelation[1],
            autocorrelation[3],
        ];
        for (actual, expected) in actual_values.into_iter().zip(expected_values) {
            let relative_error = (actual / expected - 1.0).abs();
            assert!(relative_error < 1e-9, "{parameters:?}: expected {expected}, got {actual}");
        }
    }
}

#[test]
fn diagnostics_are_undefined_for_short_or_constant_chains() {
    for chains in
        [vec![], vec![vec![]], vec![vec![1.0, 2.0, 3.0]], vec![vec![0.1; 9], vec![2.0; 9]]]
    {
        assert_eq!(compute_effective_sample_size(&chains), None);
        assert_eq!(compute_split_r_hat(&chains), None);
    }
    assert!(compute_autocorrelation(&[], 5).is_empty());
    assert!(compute_autocorrelation(&[0.1; 9], 5).is_empty());
}
