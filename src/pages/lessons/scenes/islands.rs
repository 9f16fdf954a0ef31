//! The islands lesson: Metropolis sampling of a discrete distribution.

use std::f64::consts::PI;

use app_state::lessons::LessonPlan;
use app_state::lessons::islands::{POPULATIONS, SCHEMA};
use lessons::experiments::islands::IslandsView;
use lessons::{ExperimentConfig, ExperimentView};
use sampling::{IslandProposal, IslandsMetropolis};
use yew::prelude::*;

use crate::pages::lessons::animation::compute_smoothstep;
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::format_live_value;
use crate::pages::lessons::plots::chart::{find_max_height, render_chart};
use crate::pages::lessons::plots::labels::{describe_outcome, format_acceptance_test, format_rate};
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, DRAWS, REJECTED, THEORY, create_dots, create_label, create_line, create_marker,
    create_rectangle, evaluate_curve,
};
use crate::pages::lessons::scene::{Frame, Scene, SceneContent, build_row};
use crate::plot::{Align, Axis, Figure, Mark, Point, Ticks};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Islands",
    summary: "Metropolis at its simplest: a walker visits islands in proportion to their people.",
    thumbnail_paths: [
        "M14 56V44h16v12zM39 56V30h16v26zM64 56V38h16v18zM89 56V20h16v36z",
        "M47 22Q62 2 72 28",
    ],
    step_name: "day",
    render_fields: |fields| fields.render_wide_text_field(&POPULATIONS),
    create_scene,
};

/// Bar heights are normalized by at least this many steps.
const MIN_NORMALIZATION_COUNT: f64 = 50.0;

/// The animation phase at which a proposal's outcome appears.
const OUTCOME_PHASE: f64 = 0.45;

const CAPTION: &str = "The error is the share of days spent on the wrong island. It lies above the ideal, since each day depends on the last.";

struct IslandsScene {
    kernel: IslandsMetropolis,
}

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Islands(config) = &plan.config.experiment else { return None };
    Some(Box::new(IslandsScene { kernel: IslandsMetropolis::new(&config.populations).ok()? }))
}

impl Scene for IslandsScene {
    fn description(&self) -> &'static str {
        "Each day a walker tosses a coin for east or west. If that island has more people, the \
         walker crosses; if fewer, only with the ratio of the two as the chance. Knowing nothing \
         but neighbours, the walker comes to share out the days by population."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Islands(latest) = &frame.latest.view else { return None };
        let ExperimentView::Islands(completed) = &frame.completed.view else { return None };
        let proposal = latest.proposals.last();
        let step_count = frame.completed.step_count as f64;
        let probabilities = self.kernel.probabilities();
        let mode = (0..probabilities.len())
            .max_by(|&left, &right| probabilities[left].total_cmp(&probabilities[right]))?;
        let mode_frequency = format_rate(completed.visit_frequencies[mode], 1.0);
        let mode_probability = format_rate(probabilities[mode], 1.0);

        let frequency_chart = render_chart(
            "islands",
            "Days and people by island",
            self.build_frequency_figure(completed, step_count, proposal, frame.phase),
            format!(
                "Days spent on each island. The largest has {mode_probability} of the people and {mode_frequency} of the days."
            ),
        );
        let island_number = proposal.map_or(0, IslandProposal::destination) + 1;
        let trace_chart = render_chart(
            "route",
            "The walker’s route",
            self.build_trace_figure(completed, step_count),
            format!("The walker’s recent route. It is on island {island_number}."),
        );
        let formula = format!(
            "r = \"min ( 1 , frac \"people~there \"people~here ) = {} ; quad {}",
            format_live_value(proposal.map(|proposal| proposal.ratio.min(1.0)), 1.0),
            format_acceptance_test(proposal.map(|proposal| (proposal.u, proposal.is_accepted()))),
        );
        let observed_rate = format_rate(completed.accepted_count as f64, step_count);
        let expected_rate = format_rate(self.kernel.compute_acceptance_rate(), 1.0);
        let statistics = vec![
            build_row(["", "Walk", "Theory"]),
            build_row([
                &format!("Days on island {}", mode + 1),
                &mode_frequency,
                &mode_probability,
            ]),
            build_row(["Accepted", &observed_rate, &expected_rate]),
        ];
        Some(SceneContent {
            main_plots: Html::from_iter([frequency_chart, trace_chart]),
            formulas: vec![formula],
            statistics,
            caption: CAPTION.to_owned(),
            ..SceneContent::default()
        })
    }
}

impl IslandsScene {
    /// Builds an axis of 1-based island numbers, with `margin` units at each end.
    fn build_island_axis(&self, margin: f64) -> Axis {
        let island_count = self.kernel.probabilities().len();
        let labels = (1..=island_count).map(|number| (number as f64, number.to_string())).collect();
        Axis::new("Island", 1.0 - margin..island_count as f64 + margin)
            .with_ticks(Ticks::Labeled(labels))
    }

    /// Builds the bar chart of visit frequencies and true probabilities, with the chain's position.
    fn build_frequency_figure(
        &self,
        view: &IslandsView,
        step_count: f64,
        proposal: Option<&IslandProposal>,
        phase: Option<f64>,
    ) -> Figure {
        let probabilities = self.kernel.probabilities();
        let scale = (step_count / MIN_NORMALIZATION_COUNT).min(1.0);
        let mut bars = Vec::new();
        let mut heights = Vec::new();
        for (index, &probability) in probabilities.iter().enumerate() {
            let x = index as f64 + 1.0;
            let frequency = view.visit_frequencies[index] * scale;
            let paint = THEORY.with_opacity(0.3);
            bars.push(create_rectangle((x - 0.4, 0.0), (x + 0.4, probability), paint));
            bars.push(create_rectangle((x - 0.22, 0.0), (x + 0.22, frequency), DRAWS));
            heights.push(probability.max(frequency));
        }
        let max_probability = find_max_height(probabilities.iter().copied());
        let y_max = (1.5 * max_probability).max(1.3 * find_max_height(heights.iter().copied()));
        let draws_label = if step_count < MIN_NORMALIZATION_COUNT {
            "Days spent (the first 50 fill the bars)"
        } else {
            "Days spent"
        };
        let y_axis = Axis::new("Share", 0.0..y_max).with_ticks(Ticks::Percent);
        Figure::new(self.build_island_axis(1.2), y_axis)
            .with_marks(bars)
            .with_marks(animate_proposal(&heights, y_max, proposal, phase))
            .with_legend_entry(THEORY.with_opacity(0.3), "People")
            .with_legend_entry(DRAWS, draws_label)
            .with_legend_entry(CURRENT_STEP, "Walker")
    }

    /// Builds the trace plot of the recent states.
    fn build_trace_figure(&self, view: &IslandsView, step_count: f64) -> Figure {
        let first_step = step_count - view.proposals.len() as f64;
        let first_island = view.proposals.first().map_or(0, |proposal| proposal.origin);
        let points: Vec<Point> = std::iter::once(first_island)
            .chain(view.proposals.iter().map(IslandProposal::destination))
            .enumerate()
            .map(|(index, island)| (first_step + index as f64, island as f64 + 1.0))
            .collect();
        let x_axis = Axis::new("Day", first_step - 0.5..step_count.max(20.0) + 0.5)
            .with_ticks(Ticks::Integer);
        Figure::new(x_axis, self.build_island_axis(0.5))
            .with_marks([create_line(points.clone(), DRAWS, 1.5), create_dots(points, DRAWS, 2.5)])
    }
}

/// Creates the marker of the current island, above its bar in `heights`. During an animation, an arc
/// extends to the proposed island, and the marker follows it if the proposal is accepted.
fn animate_proposal(
    heights: &[f64],
    y_max: f64,
    proposal: Option<&IslandProposal>,
    phase: Option<f64>,
) -> Vec<Mark> {
    let compute_marker_y = |island: usize| heights.get(island).unwrap_or(&0.0) + 0.035 * y_max;
    let Some((proposal, phase)) = proposal.zip(phase) else {
        let island = proposal.map_or(0, IslandProposal::destination);
        let position = (island as f64 + 1.0, compute_marker_y(island));
        return create_marker(position, CURRENT_STEP).to_vec();
    };
    let direction = if proposal.is_eastward { 1 } else { -1 };
    let start_y = compute_marker_y(proposal.origin);
    let end_y = compute_marker_y(proposal.origin.wrapping_add_signed(direction));
    let arc_height = 0.08 * y_max + 0.45 * (end_y - start_y).abs();
    let evaluate_arc = |fraction: f64| {
        let x = proposal.origin as f64 + 1.0 + direction as f64 * fraction;
        (x, start_y + (end_y - start_y) * fraction + arc_height * (PI * fraction).sin())
    };
    let is_accepted = proposal.is_accepted();
    let color = if is_accepted || phase < OUTCOME_PHASE { CURRENT_STEP } else { REJECTED };
    let arc = evaluate_curve(&(0.0..compute_smoothstep(phase, 0.0, 0.4)), evaluate_arc);
    let marker_fraction = if is_accepted { compute_smoothstep(phase, 0.55, 1.0) } else { 0.0 };
    let mut marks = vec![create_line(arc, color, 2.0)];
    marks.extend(create_marker(evaluate_arc(marker_fraction), CURRENT_STEP));
    if phase >= OUTCOME_PHASE {
        let position = (evaluate_arc(0.5).0, start_y.max(end_y) + 0.12 * y_max);
        marks.push(create_label(position, describe_outcome(is_accepted), color, Align::Above));
    }
    marks
}
