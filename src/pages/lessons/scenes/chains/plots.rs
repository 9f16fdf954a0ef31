//! The scatter plot, diagnostics and statistics of the MCMC lessons.

use app_state::lessons::chains::INITIAL_STATE;
use app_state::lessons::values::{format_list, round_to_resolution};
use app_state::numbers::{format_compact, format_count};
use lessons::ExperimentView;
use lessons::experiments::chains::{ChainsConfig, ChainsView};
use lessons::experiments::kernel::TransitionHistory;
use yew::prelude::*;

use crate::components::{ChartPointerEvent, Form, PointerPhase};
use crate::pages::lessons::formula::format_estimate;
use crate::pages::lessons::plots::chart::{compute_width, render_interactive_chart};
use crate::pages::lessons::plots::diagnostics::{
    StepAxis, render_autocorrelation_plot, render_trace_plot,
};
use crate::pages::lessons::plots::labels::format_coordinate_name;
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, REJECTED, create_label, create_line, create_marker,
};
use crate::pages::lessons::plots::scatter::{
    Viewport, build_scatter_figure, describe_scatter_plot,
};
use crate::pages::lessons::scene::{Frame, SceneContent, StatisticsTable, build_row};
use crate::pages::lessons::scenes::target::Target;
use crate::plot::{Align, Color, Mark, Point};

/// ESS and R-hat are hidden for shorter windows, where their variance is too high.
const MIN_WINDOW_LENGTH: usize = 20;

/// The kernel-independent parts of an MCMC scene.
pub struct ChainPlots {
    pub target: Target,
    initial_state: Vec<f64>,
    burn_in: u64,
}

/// The kernel-specific input of [`ChainPlots::render_frame`].
pub struct KernelOverlay {
    /// The first chain's recent path, ending at its current position.
    pub path: Vec<Point>,
    /// The marks of the current step.
    pub step_marks: Vec<Mark>,
    /// The true lag-1 autocorrelation, if the autocorrelation decays geometrically.
    pub decay_rate: Option<f64>,
    pub step_axis_title: &'static str,
    pub formulas: Vec<String>,
}

impl ChainPlots {
    /// Returns `None` if the target of `config` is invalid.
    pub fn new(config: &ChainsConfig) -> Option<Self> {
        Some(Self {
            target: Target::new(&config.target)?,
            initial_state: config.initial_state.clone(),
            burn_in: config.burn_in,
        })
    }

    /// Computes the target's viewport on `axes`, extended to contain `path` with a margin.
    pub fn compute_viewport(&self, axes: [usize; 2], path: &[[f64; 2]]) -> Viewport {
        let default_viewport = self.target.project_onto_axes(axes).compute_viewport();
        std::array::from_fn(|axis| {
            let default_range = &default_viewport[axis];
            let mut range = default_range.clone();
            let values = path.iter().map(|point| point[axis]);
            for value in values.filter(|value| !default_range.contains(value)) {
                let distance = (value - default_range.start).abs();
                let margin = 0.05 * distance.max(compute_width(default_range));
                range = range.start.min(value - margin)..range.end.max(value + margin);
            }
            range
        })
    }

    /// Renders the whole scene, or returns `None` for a snapshot of another experiment.
    pub fn render_frame(
        &self,
        frame: &Frame,
        viewport: &Viewport,
        overlay: KernelOverlay,
    ) -> Option<SceneContent> {
        let ExperimentView::Chains(view) = &frame.completed.view else { return None };
        let summary = &view.summary;
        let distribution = self.target.project_onto_axes(summary.axes);
        let step_count = frame.completed.step_count;
        let retained_count = step_count.saturating_sub(self.burn_in);
        let point_count = retained_count.min(summary.points.len() as u64) as usize;
        let points = &summary.points[summary.points.len() - point_count..];
        let position = overlay.path.last().copied()?;
        let path_paint = Color::Text.with_opacity(0.8);
        let mut figure =
            build_scatter_figure(&distribution, summary, retained_count, points, viewport)
                .with_marks([create_line(overlay.path, path_paint, 1.4)])
                .with_marks(overlay.step_marks)
                .with_marks(create_marker(position, CURRENT_STEP))
                .with_legend_entry(path_paint, "Path");
        if matches!(view.transitions, TransitionHistory::Metropolis { .. }) {
            figure = figure.with_legend_entry(REJECTED, "Rejected");
        }
        if frame.latest.step_count == 0 {
            let position = (position.0, position.1 + 0.015 * compute_width(&viewport[1]));
            let text = "Start: click to move";
            figure.marks.push(create_label(position, text, CURRENT_STEP, Align::Above));
        }
        let main_plots = render_interactive_chart(
            "scatter-plot",
            "The chain on its target",
            figure,
            describe_scatter_plot(&distribution, summary),
            Some(self.create_click_handler(summary.axes, viewport, frame.form)),
        );

        let step_axis =
            StepAxis { step_count, burn_in: self.burn_in, title: overlay.step_axis_title };
        let [upper_trace, lower_trace] = [0, 1].map(|axis| {
            let marginal = &distribution.marginals[axis];
            let coordinate = summary.axes[axis];
            render_trace_plot(&view.diagnostics[axis], coordinate, marginal, step_axis, axis == 0)
        });
        let autocorrelation =
            render_autocorrelation_plot(&view.diagnostics[0], summary.axes[0], overlay.decay_rate);
        Some(SceneContent {
            main_plots,
            formulas: overlay.formulas,
            diagnostic_charts: Html::from_iter([upper_trace, lower_trace, autocorrelation]),
            statistics: self.build_statistics(view),
            caption: format!(
                "ESS and split R-hat: 4 chains, the last {} draws of each.",
                format_count(view.window_length as u64)
            ),
        })
    }

    /// Creates a handler that sets the coordinates `axes` of the initial state to a clicked point.
    fn create_click_handler(
        &self,
        axes: [usize; 2],
        viewport: &Viewport,
        form: &Form,
    ) -> Callback<ChartPointerEvent> {
        let initial_state = self.initial_state.clone();
        let set_initial_state = form.create_setter(INITIAL_STATE.name);
        let resolutions = viewport.each_ref().map(|range| compute_width(range) / 90.0);
        Callback::from(move |event: ChartPointerEvent| {
            if event.phase == PointerPhase::Release {
                let mut state = initial_state.clone();
                state[axes[0]] = round_to_resolution(event.position.0, resolutions[0]);
                state[axes[1]] = round_to_resolution(event.position.1, resolutions[1]);
                set_initial_state.emit(format_list(state));
            }
        })
    }

    fn build_statistics(&self, view: &ChainsView) -> StatisticsTable {
        let is_window_sufficient = view.window_length >= MIN_WINDOW_LENGTH;
        let build_axis_row = |axis: usize| {
            let coordinate = view.summary.axes[axis];
            let marginal = self.target.gaussian.marginals()[coordinate];
            let estimates = &view.summary.marginals[axis];
            let diagnostics = is_window_sufficient.then_some(&view.diagnostics[axis]);
            let compare_values = |estimate, truth| {
                let estimate = format_estimate(estimate, marginal.std_dev());
                format!("{estimate} ({})", format_compact(truth))
            };
            vec![
                format_coordinate_name(coordinate),
                compare_values(estimates.mean, marginal.mean()),
                compare_values(estimates.variance.map(f64::sqrt), marginal.std_dev()),
                diagnostics
                    .and_then(|diagnostics| diagnostics.effective_sample_size)
                    .map_or_else(|| "–".to_owned(), |size| format_count(size.round() as u64)),
                format_estimate(diagnostics.and_then(|diagnostics| diagnostics.r_hat), 1.0),
            ]
        };
        let header = build_row(["", "Mean (true)", "SD (true)", "ESS", "R-hat"]);
        vec![header, build_axis_row(0), build_axis_row(1)]
    }
}
