//! The settings that the MCMC lessons share: the target, the initial state, the burn-in and the axes.

use lessons::experiments::chains::ChainsConfig;
use lessons::experiments::kernel::KernelConfig;

use super::plan::{MAX_STEP_COUNT, STEP_COUNT};
use super::schema::ExperimentSettings;
use super::target::{Ar1Covariance, COVARIANCE, MAX_DIMENSION, MEAN, MIN_DIMENSION, read_target};
use super::values::{format_list, parse_real_list, round_to_scale};
use crate::url_state::{InvalidValue, Setting, SettingsReader, UrlState, parse_integer};

const DEFAULT_CORRELATION: f64 = 0.8;

pub const INITIAL_STATE: Setting<Vec<f64>> = Setting {
    name: "start",
    label: "Start",
    hint: "Where chain 1 starts. Or click the picture.",
    parse: parse_real_list,
};

pub const BURN_IN: Setting<u64> = Setting {
    name: "burn-in",
    label: "Burn-in",
    hint: "The first steps, which no histogram or estimate counts.",
    parse: |text| parse_integer(text, 0..=MAX_STEP_COUNT),
};

/// A 1-based coordinate.
pub const HORIZONTAL_AXIS: Setting<usize> = Setting {
    name: "across",
    label: "Across",
    hint: "The coordinate on the horizontal axis.",
    parse: parse_coordinate,
};

/// A 1-based coordinate.
pub const VERTICAL_AXIS: Setting<usize> = Setting {
    name: "up",
    label: "Up",
    hint: "The coordinate on the vertical axis.",
    parse: parse_coordinate,
};

/// A form field that is never stored in the URL: [`apply_dimension`] replaces it.
pub const DIMENSION: Setting<usize> = Setting {
    name: "dimensions",
    label: "Dimensions",
    hint: "Starts afresh with this many coordinates.",
    parse: parse_coordinate,
};

fn parse_coordinate(text: &str) -> Result<usize, InvalidValue> {
    parse_integer(text, 1..=MAX_DIMENSION as u64).map(|coordinate| coordinate as usize)
}

/// Adds the defaults. The dimension is that of the mean, or else that of the covariance.
pub(super) fn add_chain_defaults(url: &UrlState) -> UrlState {
    let mut reader = SettingsReader::new(url);
    let dimension = reader
        .get(&MEAN)
        .map(|mean| mean.len())
        .or_else(|| reader.get(&COVARIANCE).map(|entries| entries.len().isqrt()))
        .unwrap_or(MIN_DIMENSION)
        .clamp(MIN_DIMENSION, MAX_DIMENSION);
    let covariance =
        Ar1Covariance { variances: vec![1.0; dimension], correlation: DEFAULT_CORRELATION };
    let url = url.with_defaults(&[
        (MEAN.name, &format_list(vec![0.0; dimension])),
        (COVARIANCE.name, &covariance.to_url_value()),
        (BURN_IN.name, "0"),
        (HORIZONTAL_AXIS.name, "1"),
    ]);
    let initial_state = compute_default_initial_state(&url).unwrap_or_default();
    let vertical_axis = if url.get(HORIZONTAL_AXIS.name) == Some("2") { "1" } else { "2" };
    url.with_defaults(&[
        (INITIAL_STATE.name, &format_list(initial_state)),
        (VERTICAL_AXIS.name, vertical_axis),
    ])
}

/// Computes (μ₁ − 3σ₁, μ₂ + 3σ₂, …), which is far from a positively correlated target. Returns
/// `None` if the target is invalid.
fn compute_default_initial_state(url: &UrlState) -> Option<Vec<f64>> {
    let target = read_target(&mut SettingsReader::new(url))?.create_distribution().ok()?;
    let z_scores = [-3.0, 3.0].into_iter().cycle();
    let coordinates = target.marginals().iter().zip(z_scores).map(|(marginal, z)| {
        round_to_scale(marginal.transform_z_score(z), 1000.0 * marginal.std_dev())
    });
    Some(coordinates.collect())
}

/// Reads the shared settings, and then the kernel's with `read_kernel`.
pub(super) fn read_chain_settings(
    reader: &mut SettingsReader,
    read_kernel: impl FnOnce(&mut SettingsReader) -> Option<KernelConfig>,
) -> Option<ExperimentSettings> {
    let target = read_target(reader);
    let initial_state = reader.get(&INITIAL_STATE);
    let horizontal_axis = reader.get(&HORIZONTAL_AXIS);
    let vertical_axis = reader.get(&VERTICAL_AXIS);
    let burn_in = reader.get(&BURN_IN);
    let kernel = read_kernel(reader);

    let target = target?;
    let initial_state = initial_state?;
    let horizontal_axis = horizontal_axis?;
    let vertical_axis = vertical_axis?;
    let burn_in = burn_in?;
    let step_count = reader.get(&STEP_COUNT)?;
    let dimension = target.dimension();
    let (name, reason) = if initial_state.len() != dimension {
        (INITIAL_STATE.name, InvalidValue::DimensionMismatch { dimension })
    } else if horizontal_axis > dimension {
        (HORIZONTAL_AXIS.name, InvalidValue::CoordinateOutOfRange { dimension })
    } else if vertical_axis > dimension {
        (VERTICAL_AXIS.name, InvalidValue::CoordinateOutOfRange { dimension })
    } else if vertical_axis == horizontal_axis {
        (VERTICAL_AXIS.name, InvalidValue::DuplicateCoordinate { coordinate: horizontal_axis })
    } else if burn_in >= step_count {
        (BURN_IN.name, InvalidValue::BurnInTooLong { step_count })
    } else {
        let config = ChainsConfig { target, kernel: kernel?, initial_state, burn_in };
        let axes = [horizontal_axis - 1, vertical_axis - 1];
        return Some(ExperimentSettings { axes, ..ExperimentSettings::new(config) });
    };
    reader.reject_setting(name, reason);
    None
}

/// Replaces the [`DIMENSION`] parameter of `url` with a zero mean of that length, and removes the
/// settings that depend on the dimension.
pub fn apply_dimension(url: &UrlState) -> UrlState {
    let dimension = SettingsReader::new(url).get(&DIMENSION).unwrap_or(MIN_DIMENSION);
    url.with(MEAN.name, &format_list(vec![0.0; dimension]))
        .without(DIMENSION.name)
        .without(COVARIANCE.name)
        .without(INITIAL_STATE.name)
        .without(HORIZONTAL_AXIS.name)
        .without(VERTICAL_AXIS.name)
}

/// Swaps the axes if the edit in `edited_url` gave `edited_axis` the coordinate that `other_axis` has
/// in `previous_url`. `previous_url` must have its defaults.
pub fn swap_duplicate_axis(
    edited_url: &UrlState,
    previous_url: &UrlState,
    edited_axis: &Setting<usize>,
    other_axis: &Setting<usize>,
) -> UrlState {
    let mut previous = SettingsReader::new(previous_url);
    if SettingsReader::new(edited_url).get(edited_axis) != previous.get(other_axis) {
        return edited_url.clone();
    }
    edited_url.with(other_axis.name, &previous.get(edited_axis).unwrap_or(1).to_string())
}
