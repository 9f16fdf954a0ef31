//! The Gibbs sampling lesson.

use app_state::lessons::LessonPlan;
use app_state::lessons::gibbs::{SCAN_ORDER, SCHEMA};
use lessons::experiments::kernel::{KernelConfig, TransitionHistory};
use lessons::{ExperimentConfig, ExperimentView};
use sampling::{CoordinateUpdate, ScanOrder};

use super::chains::{ChainPlots, KernelOverlay, render_chain_fields};
use crate::pages::lessons::animation::{compute_smoothstep, interpolate_point, locate_segment};
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::format_live_value;
use crate::pages::lessons::plots::chart::compute_width;
use crate::pages::lessons::plots::marks::{CURRENT_STEP, create_line, create_polygon};
use crate::pages::lessons::plots::scatter::{Viewport, compute_density_curve, orient_point};
use crate::pages::lessons::scene::{Frame, Scene, SceneContent};
use crate::plot::{Mark, Point};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Gibbs",
    summary: "Draw one coordinate at a time, given the rest. The topic model does just this.",
    thumbnail_paths: [
        "M20 50A44 16-26 1 1 100 10 44 16-26 1 1 20 50z",
        "M22 18h18v26h16V32h16V18h14",
    ],
    step_name: "sweep",
    render_fields: |fields| render_chain_fields(fields, fields.render_select(&SCAN_ORDER)),
    create_scene,
};

struct GibbsScene {
    plots: ChainPlots,
    scan_order: ScanOrder,
    /// The coordinate in the formulas before the first update.
    default_coordinate: usize,
}

/// An update of a plotted coordinate, with the index of its axis (0 is horizontal).
type AxisUpdate = (usize, CoordinateUpdate);

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Chains(config) = &plan.config.experiment else { return None };
    let KernelConfig::Gibbs { scan_order } = config.kernel else { return None };
    let plots = ChainPlots::new(config)?;
    Some(Box::new(GibbsScene { plots, scan_order, default_coordinate: plan.axes[0] }))
}

impl Scene for GibbsScene {
    fn description(&self) -> &'static str {
        "Hold all coordinates but one, and draw that one from the slice through the target. So \
         every move runs along an axis. As ρ nears 1 the slices narrow, the chain crawls, and \
         the effective sample size (ESS) collapses. R-hat nears 1 as four chains agree."
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Chains(view) = &frame.latest.view else { return None };
        let TransitionHistory::Gibbs { sweeps } = &view.transitions else { return None };
        let axes = view.summary.axes;
        let points = &view.summary.points;
        let recent_states = &points[points.len() - 1 - sweeps.len()..];
        let viewport = self.plots.compute_viewport(axes, recent_states);

        // Updates of coordinates that are not plotted are omitted.
        let to_axis_update = |update: &CoordinateUpdate| {
            Some((axes.iter().position(|&axis| axis == update.coordinate)?, *update))
        };
        let updates: Vec<AxisUpdate> = sweeps.iter().flatten().filter_map(to_axis_update).collect();
        let sweep_update_count =
            sweeps.last().map_or(0, |sweep| sweep.iter().filter_map(to_axis_update).count());
        let (update_index, progress) =
            locate_segment(frame.phase.unwrap_or(1.0), sweep_update_count);
        let pending_count = sweep_update_count.saturating_sub(update_index + 1);
        let visible_updates = &updates[..updates.len() - pending_count];

        let mut path = build_path(recent_states[0], visible_updates);
        let mut step_marks = Vec::new();
        if frame.phase.is_some()
            && sweep_update_count > 0
            && let [.., start, end] = &mut path[..]
            && let Some(update) = visible_updates.last()
        {
            *end = interpolate_point(*start, *end, compute_smoothstep(progress, 0.45, 0.95));
            let height_fraction = compute_smoothstep(progress, 0.0, 0.3);
            step_marks = create_conditional_marks(update, *start, height_fraction, &viewport);
            step_marks.push(create_line(vec![*start, *end], CURRENT_STEP, 3.0));
        }

        let target = &self.plots.target;
        let rho = target.project_onto_axes(axes).correlation;
        let has_geometric_decay =
            target.config.dimension() == 2 && self.scan_order == ScanOrder::Systematic;
        let overlay = KernelOverlay {
            path,
            step_marks,
            decay_rate: has_geometric_decay.then_some(rho * rho),
            step_axis_title: "Sweep",
            formulas: self.format_formulas(visible_updates.last().map(|(_, update)| update)),
        };
        self.plots.render_frame(frame, &viewport, overlay)
    }
}

impl GibbsScene {
    /// Formats the parameters of the conditional distribution, and the draw of `update`.
    fn format_formulas(&self, update: Option<&CoordinateUpdate>) -> Vec<String> {
        let gaussian = &self.plots.target.gaussian;
        let coordinate = update.map_or(self.default_coordinate, |update| update.coordinate);
        let scale = gaussian.marginals()[coordinate].std_dev();
        let mean = format_live_value(update.map(|update| update.mean), scale);
        let std_dev = format_live_value(update.map(|update| update.std_dev), scale);
        let value = format_live_value(update.map(|update| update.value), scale);
        let i = coordinate + 1;
        let (parameters, condition) = if gaussian.dimension() == 2 {
            let j = 3 - i;
            let parameters = format!(
                "m = μ_{i} + ρ frac σ_{i} σ_{j} ( x_{j} − μ_{j} ) ; quad s = σ_{i} sqrt {{ 1 − sup ρ 2 }}"
            );
            (parameters, format!("x_{j}"))
        } else {
            let parameters = "m = μ_i − sup s 2 ∑_j≠i Λ_ij ( x_j − μ_j ) ; quad sup s 2 = 1 / Λ_ii ; quad Λ = sup Σ { − 1 }";
            (parameters.to_owned(), "\"the~rest".to_owned())
        };
        let draw = format!("x_{i} | {condition} ∼ N ( m = {mean} , s = {std_dev} ) ; → {value}");
        vec![parameters, draw]
    }
}

/// Builds the axis-parallel path from `start`, with one vertex per update.
fn build_path(start: [f64; 2], updates: &[AxisUpdate]) -> Vec<Point> {
    let mut position = start;
    let mut path = vec![start.into()];
    for (axis, update) in updates {
        position[*axis] = update.value;
        path.push(position.into());
    }
    path
}

/// Creates the line through `position` along the update's axis, and the conditional density on it
/// at `height_fraction` of its full height.
fn create_conditional_marks(
    &(axis, update): &AxisUpdate,
    position: Point,
    height_fraction: f64,
    viewport: &Viewport,
) -> Vec<Mark> {
    let baseline = <[f64; 2]>::from(position)[1 - axis];
    let other_range = &viewport[1 - axis];
    let height = 0.13 * compute_width(other_range);
    // The curve is mirrored if it would leave the viewport.
    let height = if baseline + height > other_range.end { -height } else { height };
    let density = compute_density_curve(
        axis,
        update.mean,
        update.std_dev,
        baseline,
        height_fraction * height,
    );
    let guide_line =
        [viewport[axis].start, viewport[axis].end].map(|value| orient_point(axis, value, baseline));
    vec![
        create_line(guide_line.to_vec(), CURRENT_STEP.with_opacity(0.5), 1.0),
        create_polygon(density.clone(), CURRENT_STEP.with_opacity(0.3)),
        create_line(density, CURRENT_STEP, 2.0),
    ]
}
