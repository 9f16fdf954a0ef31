//! The settings of a multivariate Gaussian target, shared by three lessons.

use lessons::target::TargetConfig;

use super::schema::check_parameter;
use super::values::{format_list, parse_real_list, round_to_scale};
use crate::url_state::{InvalidValue, Setting, SettingsReader, UrlState};

pub const MIN_DIMENSION: usize = 2;
pub const MAX_DIMENSION: usize = 10;

pub const MEAN: Setting<Vec<f64>> = Setting {
    name: "mu",
    label: "Mean μ",
    hint: "A number for each coordinate, with commas between.",
    parse: |text| match parse_real_list(text)? {
        mean if (MIN_DIMENSION..=MAX_DIMENSION).contains(&mean.len()) => Ok(mean),
        _ => Err(InvalidValue::ListLengthOutOfRange { min: MIN_DIMENSION, max: MAX_DIMENSION }),
    },
};

pub const COVARIANCE: Setting<Vec<f64>> = Setting {
    name: "cov",
    label: "Covariance Σ",
    hint: "The matrix, row by row, with commas between.",
    parse: parse_real_list,
};

pub(super) fn read_target(reader: &mut SettingsReader) -> Option<TargetConfig> {
    let mean = reader.get(&MEAN);
    let covariance = reader.get(&COVARIANCE);
    let target = TargetConfig { mean: mean?, covariance: covariance? };
    check_parameter(reader, COVARIANCE.name, target.create_distribution())?;
    Some(target)
}

/// Reads the length of the mean in `url`, or [`MIN_DIMENSION`] if the mean is invalid.
pub fn read_dimension(url: &UrlState) -> usize {
    SettingsReader::new(url).get(&MEAN).map_or(MIN_DIMENSION, |mean| mean.len())
}

/// A covariance matrix in which coordinates i and j have correlation ρ^|i − j|. It is positive
/// definite for every ρ in (−1, 1).
#[derive(Clone, Debug, PartialEq)]
pub struct Ar1Covariance {
    pub variances: Vec<f64>,
    /// The correlation ρ of adjacent coordinates.
    pub correlation: f64,
}

impl Ar1Covariance {
    /// Takes the variances and the first correlation from `url`, which must have its defaults.
    /// An invalid variance becomes 1, and an invalid matrix the identity.
    pub fn from_url(url: &UrlState) -> Self {
        let dimension = read_dimension(url);
        let entries = SettingsReader::new(url)
            .get(&COVARIANCE)
            .filter(|entries| entries.len() == dimension * dimension)
            .unwrap_or_default();
        let variances: Vec<f64> = (0..dimension)
            .map(|i| entries.get(i * dimension + i).copied())
            .map(|variance| variance.filter(|&variance| variance > 0.0).unwrap_or(1.0))
            .collect();
        let correlation =
            entries.get(1).map_or(0.0, |entry| entry / variances[0].sqrt() / variances[1].sqrt());
        Self { variances, correlation }
    }

    /// Formats the matrix as a value of [`COVARIANCE`].
    pub fn to_url_value(&self) -> String {
        let dimension = self.variances.len();
        let compute_entry = |i: usize, j: usize| {
            if i == j {
                return self.variances[i];
            }
            let scale = self.variances[i].sqrt() * self.variances[j].sqrt();
            round_to_scale(scale * self.correlation.powi(i.abs_diff(j) as i32), scale)
        };
        let indices = 0..dimension * dimension;
        format_list(indices.map(|index| compute_entry(index / dimension, index % dimension)))
    }
}
