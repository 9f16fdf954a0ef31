//! The interface between a lesson's plots and the page that animates them.

use lessons::LessonSnapshot;
use yew::Html;

use crate::components::Form;

/// The visualization of one lesson with valid settings.
pub trait Scene {
    /// Two or three sentences that explain the method.
    fn description(&self) -> &'static str;

    /// Renders `frame`, or returns `None` if its snapshots belong to another experiment.
    fn render_frame(&self, frame: &Frame) -> Option<SceneContent>;
}

/// The input of one animation frame.
pub struct Frame<'a> {
    /// The snapshot that includes the latest step.
    pub latest: &'a LessonSnapshot,
    /// The snapshot for cumulative statistics: the previous one while the latest step is animating,
    /// and otherwise `latest`.
    pub completed: &'a LessonSnapshot,
    /// The progress of the latest step's animation, from 0 to 1. `None` before the first step, and
    /// at paces too fast to animate.
    pub phase: Option<f64>,
    /// The index of the plan's preparation stage, interpolated during a transition.
    pub stage_progress: f64,
    pub form: &'a Form,
}

/// A table of statistics. The first row and the first column are headers.
pub type StatisticsTable = Vec<Vec<String>>;

/// The lesson-specific parts of the page.
#[derive(Default)]
pub struct SceneContent {
    pub main_plots: Html,
    /// Lines in the notation of [`super::formula`].
    pub formulas: Vec<String>,
    /// Smaller charts, displayed before the error chart.
    pub diagnostic_charts: Html,
    pub statistics: StatisticsTable,
    /// The text under `statistics`.
    pub caption: String,
}

/// Builds a row of a [`StatisticsTable`].
pub fn build_row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(str::to_owned).to_vec()
}
