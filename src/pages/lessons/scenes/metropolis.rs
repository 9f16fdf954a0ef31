//! The random-walk Metropolis lesson.

use app_state::lessons::LessonPlan;
use app_state::lessons::metropolis::{SCHEMA, STEP_SIZE};
use lessons::experiments::kernel::{KernelConfig, TransitionHistory};
use lessons::{ExperimentConfig, ExperimentView};
use sampling::Proposal;

use super::chains::{ChainPlots, KernelOverlay, render_chain_fields};
use crate::pages::lessons::animation::{compute_smoothstep, interpolate_point};
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::format_live_value;
use crate::pages::lessons::plots::labels::{describe_outcome, format_acceptance_test, format_rate};
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, REJECTED, compute_circle_points, create_dots, create_label, create_line,
    create_polygon,
};
use crate::pages::lessons::scene::{Frame, Scene, SceneContent};
use crate::plot::{Align, Mark, Point};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Metropolis",
    summary: "Propose a random jump on the same Gaussian, then accept it or stay put.",
    thumbnail_paths: [
        "M20 50A44 16-26 1 1 100 10 44 16-26 1 1 20 50z",
        "M22 18l16 9-3 16 19-4 4-15 13 8 13-15",
    ],
    step_name: "step",
    render_fields: |fields| render_chain_fields(fields, fields.render_text_field(&STEP_SIZE)),
    create_scene,
};

/// The animation phase at which a proposal's outcome appears.
const OUTCOME_PHASE: f64 = 0.5;

struct MetropolisScene {
    plots: ChainPlots,
    step_size: f64,
}

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Chains(config) = &plan.config.experiment else { return None };
    let KernelConfig::Metropolis { step_size } = config.kernel else { return None };
    Some(Box::new(MetropolisScene { plots: ChainPlots::new(config)?, step_size }))
}

impl Scene for MetropolisScene {
    fn description(&self) -> &'static str {
        "Propose a random jump. Uphill, always take it; downhill, only sometimes, or else count the \
         old point again. Small steps are accepted but go nowhere, and large ones are rejected: \
         find the step size with the highest effective sample size (ESS)."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Chains(view) = &frame.latest.view else { return None };
        let TransitionHistory::Metropolis { proposals, accepted_count } = &view.transitions else {
            return None;
        };
        let axes = view.summary.axes;
        let points = &view.summary.points;
        let recent_states = &points[points.len() - 1 - proposals.len()..];
        let viewport = self.plots.compute_viewport(axes, recent_states);

        let project_proposal =
            |proposal: &Proposal| Point::from(axes.map(|axis| proposal.point[axis]));
        let completed_count = proposals.len().saturating_sub(usize::from(frame.phase.is_some()));
        let rejected_points = proposals[..completed_count]
            .iter()
            .filter(|proposal| !proposal.is_accepted())
            .map(project_proposal)
            .collect();
        let mut step_marks = vec![create_dots(rejected_points, REJECTED, 3.0)];
        let mut path: Vec<Point> = recent_states.iter().copied().map(Point::from).collect();
        if let Some(phase) = frame.phase
            && let Some(proposal) = proposals.last()
            && let [.., start, end] = &mut path[..]
        {
            let proposed = project_proposal(proposal);
            step_marks.extend(self.animate_proposal(
                *start,
                proposed,
                proposal.is_accepted(),
                phase,
            ));
            *end = interpolate_point(*start, *end, compute_smoothstep(phase, 0.65, 1.0));
        }

        let acceptance_rate = format_rate(*accepted_count as f64, frame.latest.step_count as f64);
        let overlay = KernelOverlay {
            path,
            step_marks,
            decay_rate: None,
            step_axis_title: "Step",
            formulas: format_formulas(proposals.last(), &acceptance_rate),
        };
        self.plots.render_frame(frame, &viewport, overlay)
    }
}

impl MetropolisScene {
    /// Creates the marks of a proposal at `phase`: a disc of radius `step_size`, a line from `start`
    /// toward `proposed`, and then the outcome.
    fn animate_proposal(
        &self,
        start: Point,
        proposed: Point,
        is_accepted: bool,
        phase: f64,
    ) -> Vec<Mark> {
        let end = interpolate_point(start, proposed, compute_smoothstep(phase, 0.1, 0.45));
        let color = if is_accepted || phase < OUTCOME_PHASE { CURRENT_STEP } else { REJECTED };
        let disc = compute_circle_points(start, self.step_size);
        let mut marks = vec![
            create_polygon(disc, CURRENT_STEP.with_opacity(0.15)),
            create_line(vec![start, end], color, 2.5),
            create_dots(vec![end], color, 4.5),
        ];
        if phase >= OUTCOME_PHASE {
            let align = if proposed.0 < start.0 { Align::Left } else { Align::Right };
            let text = format!("  {}  ", describe_outcome(is_accepted));
            marks.push(create_label(proposed, text, color, align));
        }
        marks
    }
}

fn format_formulas(proposal: Option<&Proposal>, acceptance_rate: &str) -> Vec<String> {
    let ratio = format_live_value(proposal.map(|proposal| proposal.ratio.min(1.0)), 1.0);
    let test =
        format_acceptance_test(proposal.map(|proposal| (proposal.u, proposal.is_accepted())));
    vec![
        format!(
            "sup x ′ = x + s z ; quad r = \"min ( 1 , frac {{ p ( sup x ′ ) }} {{ p ( x ) }} ) = {ratio}"
        ),
        format!("{test} ; quad \"Acceptance~rate~ #{acceptance_rate}"),
    ]
}
