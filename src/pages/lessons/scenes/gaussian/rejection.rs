//! The Gaussian by rejection sampling.

use lessons::experiments::scalar::{DrawHistory, ScalarView};
use lessons::{ExperimentView, LessonSnapshot};
use sampling::gaussian::Gaussian;
use sampling::gaussian::rejection::{ACCEPTANCE_RATE, RejectionTrial, evaluate_envelope};
use yew::prelude::*;

use super::distribution::{build_distribution, format_scaling_formula};
use crate::pages::lessons::animation::{locate_segment, truncate_path};
use crate::pages::lessons::formula::format_live_value;
use crate::pages::lessons::plots::chart::{STACKED_CHART_MARGIN, render_chart};
use crate::pages::lessons::plots::histogram::{
    ERROR_CAPTION, HISTOGRAM_ENTRY_PHASE, ScalarDistribution, build_moments_table, render_histogram,
};
use crate::pages::lessons::plots::labels::{describe_outcome, format_acceptance_test, format_rate};
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, DRAWS, REJECTED, THEORY, create_label, create_line, create_polygon,
    create_scatter, create_step_path, evaluate_curve,
};
use crate::pages::lessons::scene::{Frame, Scene, SceneContent, build_row};
use crate::plot::{Align, Axis, Color, Figure, Mark, Point};

/// The extent of the horizontal axis in standard deviations. The envelope has heavier tails than
/// the Gaussian.
const MAX_Z_SCORE: f64 = 5.5;

/// The progress of a trial's animation at which its outcome appears.
const OUTCOME_PROGRESS: f64 = 0.6;

pub struct RejectionScene {
    pub gaussian: Gaussian,
}

impl Scene for RejectionScene {
    fn description(&self) -> &'static str {
        "Throw a point under an envelope that is easy to draw from, and keep it only if it is also \
         under the bell. This envelope runs on for ever both ways, so no tail is cut. The share \
         kept is the ratio of the two areas, √(π/2e)."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let (trials, _) = get_trials(frame.latest)?;
        let (_, completed_trial_count) = get_trials(frame.completed)?;
        // A step is a run of rejected trials and one accepted trial, animated in sequence.
        let step_trial_count =
            1 + trials.iter().rev().skip(1).take_while(|trial| !trial.is_accepted()).count();
        let phase = (frame.phase.unwrap_or(1.0) / HISTOGRAM_ENTRY_PHASE).min(1.0);
        let (trial_index, trial_progress) = locate_segment(phase, step_trial_count);
        let visible_trials =
            &trials[..(trials.len() + trial_index + 1).saturating_sub(step_trial_count)];
        let current_trial = visible_trials.last();

        let distribution = build_distribution(&self.gaussian, MAX_Z_SCORE);
        let figure =
            self.build_figure(&distribution, visible_trials, frame.phase.and(Some(trial_progress)));
        let observed_rate =
            format_rate(frame.completed.step_count as f64, completed_trial_count as f64);
        let expected_rate = format_rate(ACCEPTANCE_RATE, 1.0);
        let description = format!(
            "Proposals under the envelope: {observed_rate} lie under the density too, against {expected_rate} in theory."
        );
        let latest_draw = trials.last().map(|trial| self.gaussian.transform_z_score(trial.z));
        let main_plots = Html::from_iter([
            render_chart("method-plot", "Proposals under the envelope", figure, description),
            render_histogram(&distribution, frame, latest_draw)?,
        ]);

        let mut statistics = build_moments_table(&distribution, frame)?;
        statistics.push(build_row(["Accepted", &observed_rate, &expected_rate]));
        let ratio_formula = format!(
            "r = frac {{ f ( z ) }} {{ g ( z ) }} = sup e {{ − sup {{ ( \"| z \"| − 1 ) }} 2 / 2 }} = {} ; quad {}",
            format_live_value(current_trial.map(|trial| trial.ratio), 1.0),
            format_acceptance_test(current_trial.map(|trial| (trial.u, trial.is_accepted()))),
        );
        let scaling_formula =
            format_scaling_formula(&self.gaussian, current_trial.map(|trial| trial.z));
        Some(SceneContent {
            main_plots,
            formulas: vec![ratio_formula, scaling_formula],
            statistics,
            caption: ERROR_CAPTION.to_owned(),
            ..SceneContent::default()
        })
    }
}

/// Returns the recent trials and the total number of trials.
fn get_trials(snapshot: &LessonSnapshot) -> Option<(&[RejectionTrial], u64)> {
    match &snapshot.view {
        ExperimentView::Scalar(ScalarView {
            history: DrawHistory::Rejection { trials, trial_count },
            ..
        }) => Some((trials, *trial_count)),
        _ => None,
    }
}

impl RejectionScene {
    /// Computes the envelope's height at `z`, on the density scale of x.
    fn compute_envelope_height(&self, z: f64) -> f64 {
        evaluate_envelope(z) / self.gaussian.std_dev()
    }

    fn locate_trial(&self, trial: &RejectionTrial) -> Point {
        (self.gaussian.transform_z_score(trial.z), trial.u * self.compute_envelope_height(trial.z))
    }

    /// Builds the figure. If `progress` is set, the last of `trials` is being animated.
    fn build_figure(
        &self,
        distribution: &ScalarDistribution,
        trials: &[RejectionTrial],
        progress: Option<f64>,
    ) -> Figure {
        let completed_trials =
            &trials[..trials.len().saturating_sub(usize::from(progress.is_some()))];
        let collect_points = |is_accepted: bool| -> Vec<Point> {
            let selected =
                completed_trials.iter().filter(|trial| trial.is_accepted() == is_accepted);
            selected.map(|trial| self.locate_trial(trial)).collect()
        };
        let envelope = evaluate_curve(&distribution.range, |x| {
            (x, self.compute_envelope_height(self.gaussian.compute_z_score(x)))
        });
        let mut figure = Figure::new(
            Axis::new("Proposed value", distribution.range.clone()),
            Axis::new("Height", 0.0..1.06 * self.compute_envelope_height(0.0)),
        )
        .with_marks([
            create_polygon(distribution.density_curve.clone(), THEORY.with_opacity(0.16)),
            create_line(distribution.density_curve.clone(), THEORY, 2.0),
            create_line(envelope, Color::Text, 1.5),
            create_scatter(collect_points(true), DRAWS),
            create_scatter(collect_points(false), REJECTED),
        ])
        .with_legend_entry(Color::Text, "Envelope g")
        .with_legend_entry(THEORY.with_opacity(0.4), "Density f")
        .with_legend_entry(DRAWS, "Accepted")
        .with_legend_entry(REJECTED, "Rejected");
        figure.min_left_margin = STACKED_CHART_MARGIN;
        if let Some((trial, progress)) = trials.last().zip(progress) {
            figure.marks.extend(self.animate_trial(trial, progress));
        }
        figure
    }

    /// Creates the marks of `trial` at `progress`: its point rises, and then its outcome appears.
    fn animate_trial(&self, trial: &RejectionTrial, progress: f64) -> Vec<Mark> {
        let (x, y) = self.locate_trial(trial);
        let height = self.compute_envelope_height(trial.z);
        let mut marks =
            vec![create_line(vec![(x, 0.0), (x, height)], CURRENT_STEP.with_opacity(0.5), 1.5)];
        let path = truncate_path(&[(x, 0.0), (x, y)], (progress / OUTCOME_PROGRESS).min(1.0));
        marks.extend(create_step_path(path));
        if progress >= OUTCOME_PROGRESS {
            let max_height = self.compute_envelope_height(0.0);
            let position = (x, (height + 0.06 * max_height).min(max_height));
            let align = if trial.z < 0.0 { Align::Left } else { Align::Right };
            let text = describe_outcome(trial.is_accepted());
            marks.push(create_label(position, text, CURRENT_STEP, align));
        }
        marks
    }
}
