//! The grid's charts. A point is the mean over the seeds, and its error bar is their range.

use app_state::numbers::format_compact;
use app_state::tuning::grid::GridPlan;
use app_state::tuning::grid_results::{GridCell, GridResults, compute_mean};
use yew::prelude::*;

use crate::pages::topics::widgets::{
    render_caption, render_card, render_chart, render_placeholder,
};
use crate::plot::{Axis, Color, Figure, Mark, Point, Ticks};

/// Each x that has a result, with one y for each finished seed.
struct Series(Vec<(f64, Vec<f64>)>);

impl Series {
    fn new(points: impl Iterator<Item = (f64, Vec<f64>)>) -> Self {
        Self(points.filter(|(_, values)| !values.is_empty()).collect())
    }

    fn values(&self) -> impl Iterator<Item = f64> {
        self.0.iter().flat_map(|(_, values)| values).copied()
    }

    fn compute_means(&self) -> Vec<Point> {
        self.0.iter().filter_map(|(x, values)| Some((*x, compute_mean(values)?))).collect()
    }

    fn to_marks(&self, color: Color) -> Vec<Mark> {
        let error_bars = self.0.iter().map(|(x, values)| Mark::Line {
            points: values.iter().map(|&y| (*x, y)).collect(),
            paint: color.with_opacity(0.4),
            width: 4.0,
        });
        let means = self.compute_means();
        let line = Mark::Line { points: means.clone(), paint: color.into(), width: 2.0 };
        let scatter = Mark::Scatter { points: means, paint: color.into(), radius: 3.5 };
        error_bars.chain([line, scatter]).collect()
    }

    /// The means as text, for screen readers.
    fn to_description(&self) -> String {
        let format_point = |(x, y)| format!("{} at {}", format_compact(y), format_compact(x));
        self.compute_means().into_iter().map(format_point).collect::<Vec<_>>().join("; ") + "."
    }
}

/// Perplexity against α at the displayed K, with one series for each β.
pub fn render_alpha_chart(plan: &GridPlan, results: &GridResults) -> Html {
    let cells = results.find_cells(plan.displayed_topic_count());
    let betas = &plan.settings.betas;
    let collect_series = |beta: &f64| {
        let cells = cells.iter().filter(|cell| cell.beta == *beta);
        Series::new(cells.map(|cell| (cell.alpha, cell.perplexities())))
    };
    let all_series: Vec<Series> = betas.iter().map(collect_series).collect();
    let y_axis = Axis::from_values("Perplexity", all_series.iter().flat_map(Series::values));
    let mut figure = Figure::new(build_log_axis("α", &plan.settings.alphas), y_axis);
    let mut description = "Perplexity against alpha.".to_owned();
    for (index, (series, beta)) in all_series.iter().zip(betas).enumerate() {
        let color = Color::Series(index);
        let label = format!("β {}", format_compact(*beta));
        description += &format!(" With {label}: {}", series.to_description());
        figure = figure.with_marks(series.to_marks(color)).with_legend_entry(color, label);
    }
    let title = format!("Perplexity against α, at K = {}", plan.displayed_topic_count());
    let has_results = all_series.iter().any(|series| !series.0.is_empty());
    render_chart_card(&title, "", has_results.then_some(figure), description)
}

/// Perplexity and coherence against K, each K with its best α and β.
pub fn render_topic_count_charts(plan: &GridPlan, results: &GridResults) -> Html {
    let cells = results.find_best_cells();
    let recommended_cell = results.recommend_cell();
    let render_metric = |title: &str, y_title, read_values: fn(&GridCell) -> Vec<f64>, caption| {
        let series = Series::new(cells.iter().map(|cell| (cell.topic_count, read_values(cell))));
        let highlight = recommended_cell.and_then(|cell| {
            let points = vec![(cell.topic_count, compute_mean(&read_values(cell))?)];
            Some(Mark::Scatter { points, paint: Color::Accent.with_opacity(0.25), radius: 9.0 })
        });
        let x_axis = build_log_axis("Topics, K", &plan.settings.topic_counts);
        let figure = Figure::new(x_axis, Axis::from_values(y_title, series.values()))
            .with_marks(highlight)
            .with_marks(series.to_marks(Color::Accent));
        let description = format!("{title}: {}", series.to_description());
        render_chart_card(title, caption, (!series.0.is_empty()).then_some(figure), description)
    };
    html! {
        <>
            {render_metric("Perplexity against K", "Perplexity", GridCell::perplexities, "Each K with its best α and β")}
            {render_metric("Coherence against K", "Mean NPMI", GridCell::coherences, "Higher is better; bars span the seeds")}
        </>
    }
}

fn render_chart_card(
    title: &str,
    caption: &str,
    figure: Option<Figure>,
    description: String,
) -> Html {
    let body = match figure {
        Some(figure) => render_chart(title, figure, description),
        None => render_placeholder("Results appear here as runs finish."),
    };
    render_card("", title, render_caption(caption), body)
}

/// An axis with a tick at each of `values`, which must be sorted and non-empty.
fn build_log_axis(title: &str, values: &[f64]) -> Axis {
    let min = values[0];
    let max = values[values.len() - 1];
    let padding = if min == max { 1.5 } else { (max / min).powf(0.06) };
    let ticks = values.iter().map(|&value| (value, format_compact(value))).collect();
    Axis::new_logarithmic(title, min / padding..max * padding).with_ticks(Ticks::Labeled(ticks))
}
