//! The chart component and axis rules of the lessons.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::components::{Chart, ChartPointerEvent};
use crate::plot::Figure;

/// The left margin, in ems, that aligns the plot areas of vertically stacked charts.
pub const STACKED_CHART_MARGIN: f64 = 3.0;

/// Renders `figure`. `title` is the heading for screen readers and the name of the download, and
/// `description` is the text alternative.
pub fn render_chart(class: &'static str, title: &str, figure: Figure, description: String) -> Html {
    render_interactive_chart(class, title, figure, description, None)
}

/// Like [`render_chart`], with a handler for pointer events.
pub fn render_interactive_chart(
    class: &'static str,
    title: &str,
    figure: Figure,
    description: String,
    on_pointer: Option<Callback<ChartPointerEvent>>,
) -> Html {
    let figure = Rc::new(Figure { has_label_backgrounds: true, ..figure });
    html! { <Chart {class} title={title.to_owned()} {figure} {description} {on_pointer} /> }
}

/// Computes the smallest `base` · 1.3ᵏ, for an integer k ≥ 0, that is at least `value`. As an axis
/// limit, it changes rarely while `value` fluctuates.
pub fn compute_axis_limit(base: f64, value: f64) -> f64 {
    const GROWTH_FACTOR: f64 = 1.3;
    base * GROWTH_FACTOR.powf((value / base).log(GROWTH_FACTOR).ceil().max(0.0))
}

pub fn compute_width(range: &Range<f64>) -> f64 {
    range.end - range.start
}

/// Finds the largest of `values`, or zero if none is positive.
pub fn find_max_height(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}
