//! The Gaussian by inverse transform sampling.

use sampling::gaussian::Gaussian;

use super::distribution::{DEFAULT_MAX_Z_SCORE, build_distribution, format_scaling_formula};
use crate::pages::lessons::formula::format_live_value;
use crate::pages::lessons::plots::inverse_transform::render_inverse_transform;
use crate::pages::lessons::scene::{Frame, Scene, SceneContent};

/// Φ⁻¹ in formula notation.
const QUANTILE_FUNCTION: &str = "sup Φ { − 1 }";

pub struct InverseTransformScene {
    pub gaussian: Gaussian,
}

impl Scene for InverseTransformScene {
    fn description(&self) -> &'static str {
        "A uniform draw u starts on the left, travels across to the CDF, and drops to x. The curve \
         is steepest in the middle, so it catches most draws there: evenly spread u become \
         bell-shaped x."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let gaussian = &self.gaussian;
        let distribution = build_distribution(gaussian, DEFAULT_MAX_Z_SCORE);
        let cdf = |x| gaussian.evaluate_cdf(x);
        render_inverse_transform(&distribution, cdf, frame, |u, x| {
            let z = x.map(|x| gaussian.compute_z_score(x));
            let quantile_formula = format!(
                "z = {QUANTILE_FUNCTION} ( u ) = {QUANTILE_FUNCTION} ( {} ) = {}",
                format_live_value(u, 1.0),
                format_live_value(z, 1.0),
            );
            vec![quantile_formula, format_scaling_formula(gaussian, z)]
        })
    }
}
