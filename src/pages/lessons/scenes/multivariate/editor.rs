//! A scatter plot with drag handles for the mean and the two columns of the Cholesky factor L.

use app_state::lessons::target::{COVARIANCE, MEAN};
use app_state::lessons::values::{format_list, round_to_resolution, round_to_scale};
use app_state::url_state::UrlState;
use lessons::marginals::BivariateSummary;
use yew::prelude::*;

use crate::components::{ChartPointerEvent, Form, PointerPhase};
use crate::pages::lessons::plots::chart::{compute_width, render_interactive_chart};
use crate::pages::lessons::plots::marks::{create_label, create_line, create_marker};
use crate::pages::lessons::plots::scatter::{
    BivariateGaussian, Viewport, build_scatter_figure, describe_scatter_plot,
};
use crate::plot::{Align, Color, Mark, Point};

/// A column's handle is at the mean plus this multiple of the column, on a density contour.
const HANDLE_SCALE: f64 = 2.0;

/// The maximum distance, in pixels, at which a press selects a handle.
const HIT_RADIUS: f64 = 36.0;

#[derive(Clone, Copy, PartialEq)]
enum DragHandle {
    Mean,
    FirstColumn,
    SecondColumn,
}

impl DragHandle {
    const ALL: [Self; 3] = [Self::Mean, Self::FirstColumn, Self::SecondColumn];

    fn compute_position(self, distribution: &BivariateGaussian) -> Point {
        distribution.transform_z_scores(match self {
            Self::Mean => (0.0, 0.0),
            Self::FirstColumn => (HANDLE_SCALE, 0.0),
            Self::SecondColumn => (0.0, HANDLE_SCALE),
        })
    }

    /// Finds the handle nearest to `event`, if it is within [`HIT_RADIUS`].
    fn find_nearest(event: &ChartPointerEvent, distribution: &BivariateGaussian) -> Option<Self> {
        let (pointer_x, pointer_y) = event.layout.to_pixel(event.position);
        let compute_distance = |handle: &Self| {
            let (x, y) = event.layout.to_pixel(handle.compute_position(distribution));
            (x - pointer_x).hypot(y - pointer_y)
        };
        Self::ALL
            .into_iter()
            .min_by(|left, right| compute_distance(left).total_cmp(&compute_distance(right)))
            .filter(|handle| compute_distance(handle) < HIT_RADIUS)
    }

    /// Returns `url` with the parameters of `distribution` after dragging this handle to
    /// `position`. The diagonal of L stays positive, so the covariance stays positive definite.
    fn apply_drag(
        self,
        distribution: &BivariateGaussian,
        position: Point,
        viewport: &Viewport,
        url: &UrlState,
    ) -> UrlState {
        let [x_resolution, y_resolution] =
            viewport.each_ref().map(|range| compute_width(range) / 150.0);
        let x = position.0.clamp(viewport[0].start, viewport[0].end);
        let y = position.1.clamp(viewport[1].start, viewport[1].end);
        let (mean_x, mean_y) = distribution.mean();
        let to_column = |(x, y): Point| ((x - mean_x) / HANDLE_SCALE, (y - mean_y) / HANDLE_SCALE);
        let (mut l11, mut l21) = to_column(Self::FirstColumn.compute_position(distribution));
        let (_, mut l22) = to_column(Self::SecondColumn.compute_position(distribution));
        let (column_x, column_y) = to_column((x, y));
        match self {
            Self::Mean => {
                let mean =
                    [round_to_resolution(x, x_resolution), round_to_resolution(y, y_resolution)];
                return url.with(MEAN.name, &format_list(mean));
            }
            Self::FirstColumn => {
                l11 = round_to_resolution(column_x.max(x_resolution), x_resolution);
                l21 = round_to_resolution(column_y, y_resolution);
            }
            Self::SecondColumn => {
                l22 = round_to_resolution(column_y.max(y_resolution), y_resolution);
            }
        }
        let scale = l11.min(l22).powi(2);
        let covariance = [l11 * l11, l11 * l21, l11 * l21, l21 * l21 + l22 * l22];
        url.with(
            COVARIANCE.name,
            &format_list(covariance.map(|entry| round_to_scale(entry, scale))),
        )
    }
}

#[derive(PartialEq, Properties)]
pub struct GaussianEditorProps {
    pub distribution: BivariateGaussian,
    pub summary: BivariateSummary,
    pub draw_count: u64,
    /// The marks of the current step.
    pub step_marks: Vec<Mark>,
    pub form: Form,
}

#[component]
pub fn GaussianEditor(props: &GaussianEditorProps) -> Html {
    let GaussianEditorProps { distribution, summary, draw_count, step_marks, form } = props;
    let dragged_handle = use_mut_ref(|| None::<DragHandle>);
    let update = use_force_update();
    // The viewport is retained while it fits, so that a change of the parameters is visible.
    let retained_viewport = use_mut_ref(|| distribution.compute_viewport());
    if dragged_handle.borrow().is_none()
        && !is_viewport_suitable(&retained_viewport.borrow(), distribution)
    {
        retained_viewport.replace(distribution.compute_viewport());
    }
    let viewport = retained_viewport.borrow().clone();
    let figure =
        build_scatter_figure(distribution, summary, *draw_count, &summary.points, &viewport)
            .with_marks(create_handle_marks(distribution))
            .with_marks(step_marks.clone());
    let on_pointer = {
        let distribution = *distribution;
        let form = form.clone();
        Callback::from(move |event: ChartPointerEvent| {
            let handle = *dragged_handle.borrow();
            match (event.phase, handle) {
                (PointerPhase::Press, _) => {
                    dragged_handle.replace(DragHandle::find_nearest(&event, &distribution));
                }
                (PointerPhase::Drag, Some(handle)) => {
                    let url = &form.url_state;
                    let url = handle.apply_drag(&distribution, event.position, &viewport, url);
                    form.on_change.emit(url);
                }
                _ => {
                    dragged_handle.take();
                    update.force_update();
                }
            }
        })
    };
    render_interactive_chart(
        "scatter-plot draggable",
        "Draws on the true ellipses",
        figure,
        describe_scatter_plot(distribution, summary),
        Some(on_pointer),
    )
}

/// Whether `viewport` contains every handle, and is less than four times the default size.
fn is_viewport_suitable(viewport: &Viewport, distribution: &BivariateGaussian) -> bool {
    let contains_handles = DragHandle::ALL.into_iter().all(|handle| {
        let (x, y) = handle.compute_position(distribution);
        viewport[0].contains(&x) && viewport[1].contains(&y)
    });
    let is_small_enough = viewport
        .iter()
        .zip(distribution.compute_viewport())
        .all(|(range, default_range)| compute_width(range) < 4.0 * compute_width(&default_range));
    contains_handles && is_small_enough
}

fn create_handle_marks(distribution: &BivariateGaussian) -> Vec<Mark> {
    let positions = DragHandle::ALL.map(|handle| handle.compute_position(distribution));
    let [mean, first_column, second_column] = positions;
    let mut marks = vec![create_line(vec![first_column, mean, second_column], Color::Text, 1.5)];
    marks.extend(positions.into_iter().flat_map(|position| create_marker(position, Color::Text)));
    marks.push(create_label(first_column, " 2 L₁ ", Color::Text, Align::Right));
    marks.push(create_label(second_column, " 2 L₂ ", Color::Text, Align::Left));
    marks
}
