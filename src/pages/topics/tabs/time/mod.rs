//! The Over time tab: a sparkline for each topic, and the selected topic's chart and passages.

mod chart;
mod series;

use std::fmt::Write;

use app_state::selection::{Navigation, Tab};
use chart::render_series_card;
use protocol::topics::Snapshot;
use protocol::topics::explore::{DocumentGroup, FindDocuments, GetPrevalence};
use series::TimeSeries;
use yew::prelude::*;

use crate::components::{format_color_class, render_pager, render_topic_tag};
use crate::pages::topics::hooks::{use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::navigation::{
    Navigator, use_navigator, use_selected_topic, use_topic_count,
};
use crate::pages::topics::widgets::{
    PassageList, read_response, render_card, render_column_select, render_missing_columns,
};

const REFRESH_MS: u32 = 500;

#[component]
pub fn TimeTab() -> Html {
    let snapshot = use_snapshot();
    let settings = use_settings();
    let topic_count = use_topic_count();
    let topic = use_selected_topic().unwrap_or(0);
    let navigator = use_navigator();
    let request = GetPrevalence {
        column: settings.selection.column.clone(),
        over_time: true,
        first_topic: topic - topic % GetPrevalence::MAX_TOPICS,
        first_group: 0,
    };
    let query = use_chain_query(request, REFRESH_MS);
    let (request, prevalence) = match read_response(&query) {
        Ok(response) => response,
        Err(placeholder) => return placeholder,
    };
    if prevalence.columns.is_empty() {
        return render_missing_columns(
            Tab::Time,
            "These documents have no dates. Give a table with a column of years or dates, or files with them in their names.",
        );
    }
    let periods = &prevalence.groups;
    let all_series: Vec<_> = (request.first_topic..)
        .zip(prevalence.fractions.chunks(periods.len()))
        .map(|(topic, fractions)| TimeSeries { topic, prevalence, fractions })
        .collect();
    // Until the response for a new page of topics arrives, `topic` is not among the series.
    let selected = all_series.iter().find(|series| series.topic == topic).unwrap_or(&all_series[0]);
    let period = settings
        .selection
        .group()
        .filter(|group| group.column == prevalence.column && (group.index as usize) < periods.len())
        .map_or_else(|| selected.find_peak_period(), |group| group.index as usize);
    let passage_request = FindDocuments {
        topic: Some(selected.topic),
        group: Some(DocumentGroup { column: prevalence.column.clone(), index: period as u32 }),
        ..FindDocuments::default()
    };

    let on_topic_page = navigator.create_callback(build_topic_navigation);
    let toolbar = html! {
        <div class="toolbar">
            if prevalence.columns.len() > 1 { {render_column_select(prevalence, &navigator)} }
            {render_pager("Topics", request.first_topic, GetPrevalence::MAX_TOPICS, topic_count, &on_topic_page)}
        </div>
    };
    let title =
        format!("{} to {}, each topic to its own scale", periods[0], periods[periods.len() - 1]);
    let sparklines = all_series.iter().map(|series| {
        render_sparkline(series, series.topic == selected.topic, &snapshot, &navigator)
    });
    let sparklines = html! {
        <div class="sparklines scrollable" data-figure={format!("Topics over time, {title}")}>{for sparklines}</div>
    };
    html! {
        <div class="pane"><div class="time-tab">
            {render_card("time-series-list", title, toolbar, sparklines)}
            {render_series_card(selected, period, &snapshot, &navigator)}
            <PassageList request={passage_request} />
        </div></div>
    }
}

/// Selects `topic` and clears the period, which then defaults to the topic's peak.
fn build_topic_navigation(topic: u32) -> Navigation {
    Navigation::default().with_topic(topic).without_group()
}

fn render_sparkline(
    series: &TimeSeries,
    is_selected: bool,
    snapshot: &Snapshot,
    navigator: &Navigator,
) -> Html {
    let (start, end) = series.time_range();
    let max_fraction = series.max_fraction();
    let mut points = String::from("0,100");
    for (time, fraction) in series.collect_points() {
        let x = 1000.0 * ((time - start) / (end - start));
        let y = 100.0 * (1.0 - fraction / max_fraction);
        let _ = write!(points, " {},{}", x as u32, y as u32);
    }
    points += " 1000,100";
    let onclick = navigator.create_click_handler(build_topic_navigation(series.topic));
    html! {
        <button class={format_color_class(series.topic)} data-testid="course" aria-pressed={is_selected.to_string()} {onclick}>
            {render_topic_tag(snapshot, series.topic)}
            <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                <polygon {points} />
            </svg>
            <small>{"peak "}{&series.prevalence.groups[series.find_peak_period()]}</small>
        </button>
    }
}
