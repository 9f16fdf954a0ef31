//! The invariants of every experiment: results independent of batching, bounded snapshots, an error
//! that decreases as 1 / √n, and a CSV that contains the summarized draws.

use lessons::experiments::chains::{ChainsConfig, ChainsView, MAX_WINDOW_LENGTH};
use lessons::experiments::islands::IslandsConfig;
use lessons::experiments::kernel::KernelConfig;
use lessons::experiments::scalar::{GaussianConfig, GaussianMethod, UniformConfig};
use lessons::experiments::weighted::{WeightedConfig, WeightedMethod};
use lessons::target::TargetConfig;
use lessons::{
    ConfigError, ExperimentConfig, ExperimentView, LessonConfig, LessonError, LessonRun,
    LessonSnapshot, export_csv,
};
use sampling::ScanOrder;
use sampling::stats::compute_autocorrelation;

const SYSTEMATIC_GIBBS: KernelConfig = KernelConfig::Gibbs { scan_order: ScanOrder::Systematic };
const RANDOM_GIBBS: KernelConfig = KernelConfig::Gibbs { scan_order: ScanOrder::Random };

/// The FNV-1a hash of the 50,000-row CSV of each of [`create_all_configs`], as released in 0.1.0.
const RELEASED_CSV_HASHES: [u64; 11] = [
    0xbed5_9df3_4cac_3f39,
    0x92fa_3ca1_f7a1_98df,
    0xdae4_8de6_4899_48f0,
    0x5e48_f793_4c29_7ca6,
    0x864f_bc24_0fb7_af8d,
    0x0bbb_2fe1_5753_4db6,
    0x673e_839d_a7bc_2a12,
    0xd4e6_f12a_6abc_c907,
    0x6e50_8506_940c_168f,
    0xd1f9_965f_fd4d_c291,
    0x6a0c_4f62_6c1b_bef6,
];

fn create_config(experiment: impl Into<ExperimentConfig>) -> LessonConfig {
    LessonConfig { seed: 11, experiment: experiment.into() }
}

fn create_gaussian_config(method: GaussianMethod) -> LessonConfig {
    create_config(GaussianConfig { mean: 5.0, std_dev: 2.0, method })
}

fn create_weighted_config(method: WeightedMethod) -> LessonConfig {
    let weights = (0..50).map(|item| f64::from(item % 17)).collect();
    create_config(WeightedConfig { weights, sample_size: 6, method })
}

fn create_chains_config(kernel: KernelConfig, rho: f64, burn_in: u64) -> LessonConfig {
    let target = TargetConfig { mean: vec![0.0, 4.0], covariance: vec![1.0, rho, rho, 1.0] };
    create_config(ChainsConfig { target, kernel, initial_state: vec![9.0, 9.0], burn_in })
}

fn create_independent_configs() -> Vec<LessonConfig> {
    vec![
        create_config(UniformConfig { min: -1.0, max: 3.0 }),
        create_gaussian_config(GaussianMethod::Inverse),
        create_gaussian_config(GaussianMethod::Rejection),
        create_gaussian_config(GaussianMethod::BoxMuller),
        create_config(TargetConfig { mean: vec![1.0, 2.0], covariance: vec![4.0, 1.2, 1.2, 1.0] }),
        create_weighted_config(WeightedMethod::Stevens),
        create_weighted_config(WeightedMethod::Successive),
    ]
}

fn create_all_configs() -> Vec<LessonConfig> {
    let markov_configs = vec![
        create_chains_config(SYSTEMATIC_GIBBS, 0.8, 0),
        create_chains_config(RANDOM_GIBBS, 0.8, 100),
        create_chains_config(KernelConfig::Metropolis { step_size: 1.0 }, 0.8, 7),
        create_config(IslandsConfig { populations: vec![1.0, 3.0, 2.0, 5.0] }),
    ];
    [create_independent_configs(), markov_configs].concat()
}

/// Advances a new run to each of `batch_ends` in turn, and returns the final snapshot.
fn run_batches(config: &LessonConfig, batch_ends: impl IntoIterator<Item = u64>) -> LessonSnapshot {
    let mut run = LessonRun::new(config, [0, 1]).unwrap();
    batch_ends.into_iter().for_each(|batch_end| run.advance_to(batch_end));
    run.take_snapshot()
}

fn run_chains(config: &LessonConfig, step_count: u64) -> ChainsView {
    match run_batches(config, [step_count]).view {
        ExperimentView::Chains(view) => *view,
        view => panic!("expected a chains view, got {view:?}"),
    }
}

fn export_text(config: &LessonConfig, row_count: u64) -> String {
    let mut bytes = Vec::new();
    let append_chunk = |chunk: &[u8], _| {
        bytes.extend_from_slice(chunk);
        Ok::<(), LessonError>(())
    };
    export_csv(config, row_count, append_chunk).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Returns the header and the parsed rows of the CSV.
fn export_table(config: &LessonConfig, row_count: u64) -> (String, Vec<Vec<f64>>) {
    let text = export_text(config, row_count);
    let (header, body) = text.split_once('\n').unwrap();
    let parse_row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    (header.to_owned(), body.lines().map(parse_row).collect())
}

fn compute_fnv1a_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn snapshot_is_independent_of_batch_boundaries() {
    for config in create_all_configs() {
        for end in [40_000, 40_001] {
            let expected = run_batches(&config, [end]);
            assert!(run_batches(&config, 1..=end) == expected, "{config:?}");
            assert!(
                run_batches(&config, [3, 4, 1500, 9001, 38_500, end]) == expected,
                "{config:?}"
            );
        }
    }
}

#[test]
fn snapshot_is_finite_from_step_zero_and_bounded_in_size() {
    for config in create_all_configs() {
        let format_snapshot = |step_count| format!("{:?}", run_batches(&config, [step_count]));
        for text in (0..12).map(format_snapshot) {
            assert!(!text.contains("NaN") && !text.contains("inf"), "{config:?}");
        }
        let count_values = |step_count| format_snapshot(step_count).matches(',').count();
        assert!(count_values(200_000) <= count_values(20_000) + 42, "{config:?}");
    }
}

#[test]
fn error_decreases_as_inverse_square_root_of_step_count() {
    let compute_error_ratio = |config: &LessonConfig| {
        let snapshot = run_batches(config, [160_000]);
        snapshot.latest_error().unwrap() / (snapshot.error_constant / 400.0)
    };
    for config in create_independent_configs() {
        assert!((0.6..1.5).contains(&compute_error_ratio(&config)), "{config:?}");
    }
    assert!(create_all_configs().iter().all(|config| compute_error_ratio(config) < 5.0));
}

#[test]
fn csv_matches_released_bytes() {
    for (config, expected) in create_all_configs().iter().zip(RELEASED_CSV_HASHES) {
        assert_eq!(compute_fnv1a_hash(&export_text(config, 50_000)), expected, "{config:?}");
    }
}

#[test]
fn csv_contains_the_summarized_draws() {
    for config in create_all_configs() {
        let (header, rows) = export_table(&config, 50_000);
        assert_eq!(rows.len(), 50_000);
        assert!(rows.iter().all(|row| row.len() == header.split(',').count()));
        let burn_in = match &config.experiment {
            ExperimentConfig::Chains(chains) => chains.burn_in,
            _ => 0,
        };
        let retained_rows = &rows[burn_in as usize..];
        let compute_mean = |get_value: &dyn Fn(&[f64]) -> f64| {
            retained_rows.iter().map(|row| get_value(row)).sum::<f64>() / retained_rows.len() as f64
        };
        let last_column_mean = compute_mean(&|row| row[row.len() - 1]);
        let (expected, actual) = match run_batches(&config, [50_000]).view {
            ExperimentView::Scalar(view) => (view.marginal.mean.unwrap(), last_column_mean),
            ExperimentView::Multivariate(view) => {
                (view.summary.marginals[1].mean.unwrap(), last_column_mean)
            }
            ExperimentView::Chains(view) => {
                (view.summary.marginals[1].mean.unwrap(), last_column_mean)
            }
            ExperimentView::Weighted(view) => {
                (view.inclusion_frequencies[15], compute_mean(&|row| row.contains(&16.0).into()))
            }
            ExperimentView::Islands(view) => {
                (view.visit_frequencies[3], compute_mean(&|row| (row[2] == 4.0).into()))
            }
        };
        assert!((expected - actual).abs() < 1e-9, "{config:?}");
    }
}

#[test]
fn csv_without_rows_has_a_header() {
    let text = export_text(&create_weighted_config(WeightedMethod::Stevens), 0);
    assert_eq!(text, "item_1,item_2,item_3,item_4,item_5,item_6\n");
}

#[test]
fn csv_over_size_limit_is_rejected_before_the_first_chunk() {
    let config = create_config(UniformConfig { min: 0.0, max: 1.0 });
    let row_count = 1_000_000_000;
    let error: LessonError =
        export_csv(&config, row_count, |_, _| panic!("unexpected chunk")).unwrap_err();
    assert_eq!(error, LessonError::CsvTooLarge { row_count, max_gigabytes: 2 });
    assert!(error.to_string().contains("2 GB"));
}

#[test]
fn diagnostics_use_latest_steps_after_burn_in() {
    let config = create_chains_config(SYSTEMATIC_GIBBS, 0.8, 100);
    for (step_count, window_length) in [(100, 0), (350, 250), (5000, MAX_WINDOW_LENGTH)] {
        let view = run_chains(&config, step_count);
        let (_, rows) = export_table(&config, step_count);
        let chain: Vec<f64> = rows.iter().map(|row| row[2]).collect();
        assert_eq!(view.window_length, window_length);
        assert_eq!(
            view.diagnostics[0].autocorrelation,
            compute_autocorrelation(&chain[chain.len() - window_length..], 50)
        );
    }
}

#[test]
fn high_correlation_lowers_effective_sample_size_and_raises_r_hat() {
    let compute_diagnostics = |rho, step_count| {
        let config = create_chains_config(SYSTEMATIC_GIBBS, rho, 0);
        let [diagnostics, _] = run_chains(&config, step_count).diagnostics;
        diagnostics
    };
    assert!(compute_diagnostics(0.0, 5000).effective_sample_size.unwrap() > 7000.0);
    assert!(compute_diagnostics(0.99, 5000).effective_sample_size.unwrap() < 200.0);
    assert!(compute_diagnostics(0.0, 100).r_hat.unwrap() < 1.05);
    assert!(compute_diagnostics(0.99, 100).r_hat.unwrap() > 1.3);
}

#[test]
fn initial_state_of_wrong_length_is_rejected() {
    let mut config = create_chains_config(RANDOM_GIBBS, 0.0, 0);
    if let ExperimentConfig::Chains(chains) = &mut config.experiment {
        chains.initial_state.pop();
    }
    let expected = ConfigError::InitialStateLengthMismatch { length: 1, dimension: 2 };
    assert_eq!(LessonRun::new(&config, [0, 1]).err(), Some(expected));
}
