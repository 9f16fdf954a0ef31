//! The density curve and the scaling formula that all Gaussian methods share.

use sampling::gaussian::Gaussian;

use crate::pages::lessons::formula::{format_live_value, format_operand};
use crate::pages::lessons::plots::histogram::ScalarDistribution;
use crate::pages::lessons::plots::marks::evaluate_curve;

/// The default extent of the horizontal axis on each side of the mean, in standard deviations.
pub const DEFAULT_MAX_Z_SCORE: f64 = 4.2;

/// Evaluates the density of `gaussian` over μ ± `max_z_score` · σ.
pub fn build_distribution(gaussian: &Gaussian, max_z_score: f64) -> ScalarDistribution {
    let range = gaussian.transform_z_score(-max_z_score)..gaussian.transform_z_score(max_z_score);
    let density_curve = evaluate_curve(&range, |x| (x, gaussian.evaluate_density(x)));
    ScalarDistribution { range, density_curve, mean: gaussian.mean(), std_dev: gaussian.std_dev() }
}

/// Formats x = μ + σz for the latest `z`.
pub fn format_scaling_formula(gaussian: &Gaussian, z: Option<f64>) -> String {
    format!(
        "x = μ + σ z ; = {} + {} × {} = {}",
        format_operand(gaussian.mean()),
        format_operand(gaussian.std_dev()),
        format_live_value(z, 1.0),
        format_live_value(z.map(|z| gaussian.transform_z_score(z)), gaussian.std_dev()),
    )
}
