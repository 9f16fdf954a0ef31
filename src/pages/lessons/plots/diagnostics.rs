//! Trace plots and the autocorrelation plot of Markov chains.

use app_state::numbers::format_compact;
use lessons::experiments::chains::CoordinateDiagnostics;
use sampling::gaussian::Gaussian;
use yew::Html;

use super::chart::render_chart;
use super::labels::format_coordinate_name;
use super::marks::{DRAWS, THEORY, create_line, create_rectangle, evaluate_curve};
use crate::pages::lessons::formula::format_estimate;
use crate::plot::{Axis, Color, Figure, Ticks};

/// The colors of chains 2 to 4.
const OTHER_CHAIN_COLORS: [Color; 3] = [Color::Series(2), Color::Series(3), Color::Series(4)];

/// The horizontal axis of the trace plots.
#[derive(Clone, Copy)]
pub struct StepAxis {
    pub step_count: u64,
    pub burn_in: u64,
    pub title: &'static str,
}

/// Renders every chain's recent values of `coordinate`, whose true distribution is `marginal`. Of
/// two stacked plots, the upper has the legend and the lower has the step axis.
pub fn render_trace_plot(
    diagnostics: &CoordinateDiagnostics,
    coordinate: usize,
    marginal: &Gaussian,
    step_axis: StepAxis,
    is_upper: bool,
) -> Html {
    let StepAxis { step_count, burn_in, title } = step_axis;
    let traces = &diagnostics.traces;
    let first_step = (step_count + 1).saturating_sub(traces[0].len() as u64) as f64;
    let step_range = first_step..(step_count as f64).max(20.0);
    let x_axis = if is_upper {
        Axis::new("", step_range).with_ticks(Ticks::Hidden)
    } else {
        Axis::new(title, step_range).with_ticks(Ticks::Integer)
    };
    let name = format_coordinate_name(coordinate);
    let y_axis = build_value_axis(&name, traces, marginal);
    let y_range = y_axis.range.clone();
    let mut figure = Figure::new(x_axis, y_axis);
    figure.min_left_margin = 2.0;

    let is_burn_in_visible = burn_in as f64 > first_step;
    let burn_in_paint = THEORY.with_opacity(0.2);
    if is_burn_in_visible {
        let corner = (first_step, y_range.start);
        figure.marks.push(create_rectangle(corner, (burn_in as f64, y_range.end), burn_in_paint));
    }
    for (chain_index, values) in traces.iter().enumerate().rev() {
        let points =
            values.iter().enumerate().map(|(index, &x)| (first_step + index as f64, x)).collect();
        figure.marks.push(match chain_index {
            0 => create_line(points, DRAWS, 2.0),
            _ => {
                let color = OTHER_CHAIN_COLORS[(chain_index - 1) % OTHER_CHAIN_COLORS.len()];
                create_line(points, color.with_opacity(0.6), 1.0)
            }
        });
    }
    if is_upper {
        figure = figure.with_legend_entry(DRAWS, "Chain 1");
        for (color, chain_number) in OTHER_CHAIN_COLORS.into_iter().zip(2..) {
            figure = figure.with_legend_entry(color.with_opacity(0.6), chain_number.to_string());
        }
        if is_burn_in_visible {
            figure = figure.with_legend_entry(burn_in_paint, "Burn-in");
        }
    }
    let description = format!(
        "Recent values of {name} in four chains. Split R-hat is {}.",
        format_estimate(diagnostics.r_hat, 1.0)
    );
    render_chart("trace", &format!("Traces of {name}"), figure, description)
}

/// Builds an axis that covers μ ± 4σ of `marginal` and all of `traces`. It has ticks at μ and
/// μ ± 3σ, unless it is wider than 12σ.
fn build_value_axis(title: &str, traces: &[Vec<f64>], marginal: &Gaussian) -> Axis {
    let values = traces.iter().flatten().copied();
    let min = values.clone().fold(marginal.transform_z_score(-4.0), f64::min);
    let max = values.fold(marginal.transform_z_score(4.0), f64::max);
    let ticks = if max - min > 12.0 * marginal.std_dev() {
        Ticks::Decimal
    } else {
        let positions = [-3.0, 0.0, 3.0].map(|z| marginal.transform_z_score(z));
        Ticks::Labeled(positions.map(|x| (x, format_compact(x))).to_vec())
    };
    Axis::new(title, min..max).with_ticks(ticks)
}

/// Renders the first chain's autocorrelation, with the curve `decay_rate`^lag if it is known.
pub fn render_autocorrelation_plot(
    diagnostics: &CoordinateDiagnostics,
    coordinate: usize,
    decay_rate: Option<f64>,
) -> Html {
    let name = format_coordinate_name(coordinate);
    let values = &diagnostics.autocorrelation;
    let y_min = if values.iter().any(|&value| value < -0.25) { -1.0 } else { -0.25 };
    let paint = DRAWS.with_opacity(0.75);
    let bars = values.iter().enumerate().map(|(lag, &value)| {
        create_rectangle((lag as f64 - 0.4, 0.0), (lag as f64 + 0.4, value), paint)
    });
    let mut figure =
        Figure::new(Axis::new("Lag", -0.5..50.5), Axis::new("Autocorrelation", y_min..1.02))
            .with_marks(bars)
            .with_legend_entry(paint, &name);
    if let Some(rate) = decay_rate {
        let curve = evaluate_curve(&(0.0..50.0), |lag| (lag, rate.powf(lag)));
        figure = figure
            .with_marks([create_line(curve, THEORY, 2.0)])
            .with_legend_entry(THEORY, "Theory");
    }
    let description = format!(
        "The autocorrelation of {name}. At lag 1 it is {}{}.",
        format_estimate(values.get(1).copied(), 1.0),
        decay_rate.map_or_default(|rate| format!(", against {} in theory", format_compact(rate))),
    );
    render_chart("autocorrelation", &format!("Autocorrelation of {name}"), figure, description)
}
