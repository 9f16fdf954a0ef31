//! The chart of one topic's time series, in which a click selects a period.

use std::rc::Rc;

use app_state::selection::{GROUP, Navigation};
use protocol::topics::Snapshot;
use protocol::topics::explore::Prevalence;
use yew::prelude::*;

use super::series::TimeSeries;
use crate::components::{Chart, ChartPointerEvent, PointerPhase, SelectField, render_topic_tag};
use crate::pages::topics::navigation::Navigator;
use crate::pages::topics::widgets::render_card;
use crate::plot::{Align, Axis, Color, Figure, Mark, Ticks};

pub fn render_series_card(
    series: &TimeSeries,
    period: usize,
    snapshot: &Snapshot,
    navigator: &Navigator,
) -> Html {
    let Prevalence { column, times, .. } = series.prevalence;
    let on_period = {
        let column = column.clone();
        navigator.create_callback(move |index| Navigation::default().with_group(&column, index))
    };
    let on_select = {
        let on_period = on_period.clone();
        Callback::from(move |value: String| {
            if let Ok(index) = (GROUP.parse)(&value) {
                on_period.emit(index);
            }
        })
    };
    let on_pointer = {
        let times = times.clone();
        Callback::from(move |event: ChartPointerEvent| {
            let nearest = find_nearest_period(&times, event.position.0);
            if nearest != period && event.phase != PointerPhase::Release {
                on_period.emit(nearest as u32);
            }
        })
    };
    let options: Vec<_> = (0..times.len())
        .map(|index| ((index + 1).to_string(), series.describe_period(index)))
        .collect();
    let toolbar = html! {
        <div class="toolbar">
            <SelectField name={GROUP.name} label={GROUP.label} hint={GROUP.hint}
                value={(period + 1).to_string()} {options} {on_select} />
        </div>
    };
    let title = format!("Topic {}, over time", snapshot.topic_label(series.topic));
    let description = format!(
        "The share of topic {} over time. Its peak is {}. The Period list has every value.",
        series.topic + 1,
        series.describe_period(series.find_peak_period())
    );
    let figure = Rc::new(build_figure(series, period));
    let chart = html! { <Chart {title} {figure} {description} {on_pointer} /> };
    render_card("time-series", render_topic_tag(snapshot, series.topic), toolbar, chart)
}

/// The index of the element of `times`, which is ascending, that is nearest to `time`.
fn find_nearest_period(times: &[f64], time: f64) -> usize {
    times.array_windows().filter(|[earlier, later]| earlier + later < 2.0 * time).count()
}

fn build_figure(series: &TimeSeries, period: usize) -> Figure {
    let prevalence = series.prevalence;
    let (start, end) = series.time_range();
    let margin = 0.01 * (end - start);
    let x_axis = Axis::new(&prevalence.column, start - margin..end + margin)
        .with_ticks(compute_time_ticks(prevalence));
    let y_max = 1.2 * series.max_fraction().max(0.001);
    let y_axis = Axis::new("Share of tokens", 0.0..y_max).with_ticks(Ticks::Percent);

    let points = series.collect_points();
    let base = [points.last(), points.first()].into_iter().flatten().map(|&(time, _)| (time, 0.0));
    let area = points.iter().copied().chain(base).collect();
    let color = Color::Series(series.topic as usize);
    let position = (prevalence.times[period], series.fractions[period].max(0.0));
    let paint = Color::Text.into();
    Figure::new(x_axis, y_axis).with_marks([
        Mark::Polygon { points: area, paint: color.with_opacity(0.18) },
        Mark::Line { points, paint: color.into(), width: 2.0 },
        Mark::Line { points: vec![(position.0, 0.0), position], paint, width: 1.0 },
        Mark::Scatter { points: vec![position], paint, radius: 4.5 },
        Mark::Label { position, text: series.describe_period(period), paint, align: Align::Above },
    ])
}

/// Round years for a range of at least four years. Otherwise, period labels that are at least a
/// seventh of the range apart.
fn compute_time_ticks(Prevalence { times, groups, .. }: &Prevalence) -> Ticks {
    let start = times[0];
    let end = times[times.len() - 1];
    if end - start >= 4.0 {
        let step = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|&step| end - start <= f64::from(10 * step))
            .unwrap_or(100);
        let years = (start.ceil() as u32..=end as u32).filter(|year| year.is_multiple_of(step));
        return Ticks::Labeled(years.map(|year| (year.into(), year.to_string())).collect());
    }
    let mut ticks: Vec<(f64, String)> = Vec::new();
    for (&time, label) in times.iter().zip(groups) {
        if ticks.last().is_none_or(|(previous, _)| time - previous >= (end - start) / 7.0) {
            ticks.push((time, label.clone()));
        }
    }
    Ticks::Labeled(ticks)
}
