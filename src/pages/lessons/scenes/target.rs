//! The multivariate Gaussian target that three lessons share, and its correlation slider.

use app_state::lessons::target::{Ar1Covariance, COVARIANCE};
use app_state::numbers::format_fixed;
use lessons::target::TargetConfig;
use sampling::MultivariateGaussian;
use yew::Html;

use crate::components::Slider;
use crate::pages::lessons::fields::FieldRenderer;
use crate::pages::lessons::plots::scatter::BivariateGaussian;

/// A target distribution and its parameters.
pub struct Target {
    pub config: TargetConfig,
    pub gaussian: MultivariateGaussian,
}

impl Target {
    /// Returns `None` if `config` is invalid.
    pub fn new(config: &TargetConfig) -> Option<Self> {
        Some(Self { gaussian: config.create_distribution().ok()?, config: config.clone() })
    }

    /// Computes the joint distribution of the two coordinates `axes`.
    pub fn project_onto_axes(&self, axes: [usize; 2]) -> BivariateGaussian {
        let marginals = axes.map(|axis| self.gaussian.marginals()[axis]);
        let covariance = self.config.covariance[axes[0] * self.config.dimension() + axes[1]];
        let correlation = covariance / marginals[0].std_dev() / marginals[1].std_dev();
        BivariateGaussian { marginals, correlation: correlation.clamp(-1.0, 1.0) }
    }
}

/// Renders a slider that sets the correlations in the covariance, and preserves its variances.
pub fn render_correlation_slider(fields: &FieldRenderer) -> Html {
    let covariance = Ar1Covariance::from_url(fields.completed_url);
    let slider = Slider {
        label: if covariance.variances.len() == 2 { "Correlation ρ" } else { "Neighbours’ ρ" },
        range: -0.99..=0.99,
        step: 0.01,
        value: covariance.correlation,
        value_text: format_fixed(covariance.correlation, 2),
    };
    let on_change = fields.form.create_setter(COVARIANCE.name).reform(move |(correlation, _)| {
        Ar1Covariance { correlation, ..covariance.clone() }.to_url_value()
    });
    slider.into_html(&on_change)
}
