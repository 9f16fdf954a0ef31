//! The current priors, and their traces while they are learned.

use app_state::numbers::{format_compact, format_percent};
use lda::prior_learning::LearningMethod;
use protocol::topics::Trace;
use yew::prelude::*;

use super::layout::{render_bar_cell, render_section, render_topic_table};
use crate::components::render_topic_tag;
use crate::pages::form::use_form;
use crate::pages::topics::convergence::build_sweep_axis;
use crate::pages::topics::hooks::{use_settings, use_snapshot};
use crate::pages::topics::settings::render_prior_fields;
use crate::pages::topics::widgets::{
    render_caption, render_card, render_chart, render_placeholder,
};
use crate::plot::{Axis, Color, Figure, Mark};

#[component]
pub fn PriorsSection() -> Html {
    let settings = use_settings();
    let snapshot = use_snapshot();
    let form = use_form();
    let page_offset = use_state(|| 0);
    let model = &settings.run_config.model;
    let evaluation = &snapshot.evaluation;
    let method = model.learning.map(|learning| learning.method);
    let controls = html! {
        <>
            <h2>{"Fixed or learned priors"}</h2>
            <p>{describe_learning_method(method)}</p>
            {render_prior_fields(model, &form)}
            if let Some(rate) = evaluation.acceptance_rate {
                <p>{"Proposals accepted: "}<strong data-testid="acceptance">{format_percent(rate)}</strong></p>
            }
        </>
    };
    let max_alpha = evaluation.alpha.iter().copied().fold(0.0, f64::max);
    let render_row = |topic: u32| {
        let alpha = evaluation.alpha[topic as usize];
        html! {
            <>
                <th scope="row">{render_topic_tag(&snapshot, topic)}</th>
                {render_bar_cell(alpha / max_alpha, format_compact(alpha))}
            </>
        }
    };
    let render_prior_card = |name: &str, value: f64, trace: Option<&Trace>| {
        let x_axis = build_sweep_axis(settings.display.sweep_axis, snapshot.sweep_count);
        let body = match trace {
            Some(trace) => render_step_chart(name, x_axis, trace, (snapshot.sweep_count, value)),
            None => render_placeholder("Fixed: it isn’t being learned."),
        };
        let value = html! { <strong data-testid="prior">{format_compact(value)}</strong> };
        render_card("", name, value, body)
    };
    let caption = render_caption("A topic with a larger α is expected in more documents");
    let table =
        render_topic_table(&["Topic", "α"], evaluation.alpha.len(), &page_offset, render_row);
    let results = html! {
        <>
            {render_prior_card("Sum of α", evaluation.alpha.iter().sum(), method.map(|_| &evaluation.alpha_sum_trace))}
            {render_prior_card("β", evaluation.beta, model.learns_beta().then_some(&evaluation.beta_trace))}
            {render_card("", "α for each topic", caption, table)}
        </>
    };
    render_section("tune-priors", controls, results)
}

fn describe_learning_method(method: Option<LearningMethod>) -> &'static str {
    match method {
        None => "The priors stay as you give them. They can also be learned from the text.",
        Some(LearningMethod::Minka) => {
            "Every tenth sweep, Minka’s fixed point moves each α, and β, to its most probable value."
        }
        Some(LearningMethod::Metropolis) => {
            "Every tenth sweep, each α takes Metropolis-Hastings steps on the log scale, under a \
             Gamma(1, 1) prior. β stays fixed."
        }
    }
}

/// Plots `trace` up to the `current` sweep and value. A prior is constant between updates.
fn render_step_chart(name: &str, x_axis: Axis, trace: &Trace, current: (u32, f64)) -> Html {
    let first_value = trace.values.first().copied().unwrap_or(current.1);
    let description = format!(
        "{name} went from {} to {}.",
        format_compact(first_value),
        format_compact(current.1)
    );
    let mut points = Vec::new();
    let mut previous_value = first_value;
    for (sweep, value) in trace.points().chain([current]) {
        points.extend([(sweep.into(), previous_value), (sweep.into(), value)]);
        previous_value = value;
    }
    let y_axis = Axis::from_values(name, trace.values.iter().copied().chain([0.0]));
    let line = Mark::Line { points, paint: Color::Accent.into(), width: 2.0 };
    render_chart(name, Figure::new(x_axis, y_axis).with_marks([line]), description)
}
