//! The heat map of topics by label. Its headers and cells link to the other tabs.

use app_state::numbers::{format_count_with_noun, format_fixed};
use app_state::selection::{Navigation, Tab};
use protocol::topics::Snapshot;
use protocol::topics::explore::{GetPrevalence, Prevalence};
use yew::prelude::*;

use crate::components::render_topic_tag;
use crate::pages::topics::navigation::Navigator;
use crate::pages::topics::widgets::{find_scale_maximum, render_heat_cell};

pub fn render_heat_map(
    request: &GetPrevalence,
    prevalence: &Prevalence,
    snapshot: &Snapshot,
    navigator: &Navigator,
) -> Html {
    let Prevalence { column, groups, document_counts, fractions, .. } = prevalence;
    let max_fraction = find_scale_maximum(fractions.iter().copied());
    let decimal_count = usize::from(max_fraction < 0.1);
    let open_group = |group: u32| Navigation::from_tab(Tab::Documents).with_group(column, group);
    let render_header = |(group, (label, &document_count)): (u32, (&String, &u32))| {
        let title = format!("{label}: {}", format_count_with_noun(document_count, "document"));
        let onclick = navigator.create_click_handler(open_group(group));
        html! { <th scope="col"><button class="link" {title} {onclick}>{label}</button></th> }
    };
    let render_row = |(topic, row): (u32, &[f64])| {
        let render_cell = |(group, &fraction): (u32, &f64)| {
            let text = if fraction.is_nan() {
                "–".to_owned()
            } else {
                format_fixed(100.0 * fraction, decimal_count)
            };
            let onclick = navigator.create_click_handler(open_group(group).with_topic(topic));
            render_heat_cell(topic, fraction / max_fraction, text.into(), Some(onclick))
        };
        let onclick =
            navigator.create_click_handler(Navigation::from_tab(Tab::Explore).with_topic(topic));
        html! {
            <tr>
                <th scope="row"><button class="link" {onclick}>{render_topic_tag(snapshot, topic)}</button></th>
                {for (request.first_group..).zip(row).map(render_cell)}
            </tr>
        }
    };
    let has_rotated_headers = groups.len() > 6 && groups.iter().any(|label| label.len() > 5);
    let headers = (request.first_group..).zip(groups.iter().zip(document_counts));
    let rows = (request.first_topic..).zip(fractions.chunks(groups.len().max(1)));
    html! {
        <table class={classes!("heat-table", has_rotated_headers.then_some("rotated-headers"))}
            data-testid="labels" data-figure={format!("Topics by {column}, in percent of tokens")}>
            <thead><tr>
                <th scope="col">{"Topic"}</th>
                {for headers.map(render_header)}
            </tr></thead>
            <tbody>{for rows.map(render_row)}</tbody>
        </table>
    }
}
