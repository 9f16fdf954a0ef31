//! The bivariate Gaussian lesson: sampling by Cholesky decomposition.

mod editor;

use app_state::lessons::LessonPlan;
use app_state::lessons::multivariate::SCHEMA;
use app_state::lessons::target::{COVARIANCE, MEAN};
use lessons::experiments::multivariate::MultivariateView;
use lessons::marginals::BivariateSummary;
use lessons::{ExperimentConfig, ExperimentView};
use yew::prelude::*;

use self::editor::GaussianEditor;
use super::target::{Target, render_correlation_slider};
use crate::pages::lessons::animation::truncate_path;
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::{format_estimate, format_live_value, format_operand};
use crate::pages::lessons::plots::marks::create_step_path;
use crate::pages::lessons::plots::scatter::BivariateGaussian;
use crate::pages::lessons::scene::{Frame, Scene, SceneContent, StatisticsTable, build_row};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "2-D Gaussian",
    summary: "Shear two independent Gaussians into any ellipse, with the Cholesky factor.",
    thumbnail_paths: [
        "M20 50A44 16-26 1 1 100 10 44 16-26 1 1 20 50z",
        "M60 30h0M50 38h0M68 22h0M40 40h0M76 27h0M56 22h0M66 35h0M86 14h0M31 47h0M47 29h0M78 17h0M54 44h0",
    ],
    step_name: "draw",
    render_fields: |fields| {
        Html::from_iter([
            render_correlation_slider(fields),
            fields.render_wide_text_field(&MEAN),
            fields.render_wide_text_field(&COVARIANCE),
        ])
    },
    create_scene,
};

const CAPTION: &str =
    "The scatter shows the latest 2,000 draws; the histograms and the table count them all.";

struct MultivariateScene {
    target: Target,
}

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Multivariate(config) = &plan.config.experiment else { return None };
    Some(Box::new(MultivariateScene { target: Target::new(config)? }))
}

impl Scene for MultivariateScene {
    fn description(&self) -> &'static str {
        "Factor the covariance as Σ = LLᵀ. A draw starts at the mean, goes z₁ times along L’s first \
         column, then z₂ times along its second, where z₁ and z₂ are standard Gaussians. Drag the \
         mean or either handle to reshape it."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Multivariate(latest) = &frame.latest.view else { return None };
        let ExperimentView::Multivariate(completed) = &frame.completed.view else { return None };
        let distribution = self.target.project_onto_axes([0, 1]);
        let z = &latest.latest_z;
        let path =
            [(0.0, 0.0), (z[0], 0.0), (z[0], z[1])].map(|z| distribution.transform_z_scores(z));
        let step_marks =
            frame.phase.map_or_default(|phase| create_step_path(truncate_path(&path, phase)));
        Some(SceneContent {
            main_plots: html! {
                <GaussianEditor {distribution} summary={completed.summary.clone()}
                    draw_count={frame.completed.step_count} {step_marks} form={frame.form.clone()} />
            },
            formulas: vec![
                format!("x_1 = μ_1 + L_11 z_1 ; = {}", self.format_coordinate(0, latest)),
                format!(
                    "x_2 = μ_2 + L_21 z_1 + L_22 z_2 ; = {}",
                    self.format_coordinate(1, latest)
                ),
            ],
            statistics: self.build_statistics(&distribution, &completed.summary),
            caption: CAPTION.to_owned(),
            ..SceneContent::default()
        })
    }
}

impl MultivariateScene {
    /// Formats row `coordinate` of μ + Lz = x with the values of the latest draw.
    fn format_coordinate(&self, coordinate: usize, view: &MultivariateView) -> String {
        let gaussian = &self.target.gaussian;
        let latest_x = view.summary.points.last();
        let format_term = |(&entry, &z): (&f64, &f64)| {
            let z = format_live_value(latest_x.and(Some(z)), 1.0);
            format!(" + {} × {z}", format_operand(entry))
        };
        let factor_row = gaussian.cholesky_factor().row(coordinate);
        let terms: String = factor_row.iter().zip(&view.latest_z).map(format_term).collect();
        let marginal = gaussian.marginals()[coordinate];
        let x = format_live_value(latest_x.map(|x| x[coordinate]), marginal.std_dev());
        format!("{}{terms} = {x}", format_operand(marginal.mean()))
    }

    fn build_statistics(
        &self,
        distribution: &BivariateGaussian,
        summary: &BivariateSummary,
    ) -> StatisticsTable {
        let compare_values = |name, estimate, truth, scale| {
            build_row([
                name,
                &format_estimate(estimate, scale),
                &format_estimate(Some(truth), scale),
            ])
        };
        let [first, second] = &summary.marginals;
        let (mean_1, mean_2) = distribution.mean();
        let [std_dev_1, std_dev_2] = distribution.marginals.map(|marginal| marginal.std_dev());
        let variance_1 = std_dev_1 * std_dev_1;
        let variance_2 = std_dev_2 * std_dev_2;
        let covariance = self.target.config.covariance[1];
        let correlation = summary.compute_correlation();
        vec![
            build_row(["", "Draws", "Theory"]),
            compare_values("Mean of x₁", first.mean, mean_1, std_dev_1),
            compare_values("Mean of x₂", second.mean, mean_2, std_dev_2),
            compare_values("Variance of x₁", first.variance, variance_1, variance_1),
            compare_values("Variance of x₂", second.variance, variance_2, variance_2),
            compare_values("Covariance", summary.covariance, covariance, std_dev_1 * std_dev_2),
            compare_values("Correlation", correlation, distribution.correlation, 1.0),
        ]
    }
}
