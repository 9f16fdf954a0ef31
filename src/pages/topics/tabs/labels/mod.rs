//! The By label tab: each topic's fraction of the tokens in each group of documents.

mod heat_map;

use app_state::selection::Tab;
use heat_map::render_heat_map;
use protocol::topics::explore::GetPrevalence;
use yew::prelude::*;

use crate::components::render_pager;
use crate::pages::topics::hooks::{use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::navigation::{use_navigator, use_topic_count};
use crate::pages::topics::widgets::{read_response, render_column_select, render_missing_columns};

const REFRESH_MS: u32 = 250;

#[component]
pub fn LabelsTab() -> Html {
    let snapshot = use_snapshot();
    let topic_count = use_topic_count();
    let column = use_settings().selection.column.clone();
    let navigator = use_navigator();
    // The group offset applies only to the column in which it was set.
    let paged_request = use_state_eq(GetPrevalence::default);
    let first_group = if paged_request.column == column { paged_request.first_group } else { 0 };
    let query =
        use_chain_query(GetPrevalence { column, first_group, ..*paged_request }, REFRESH_MS);
    let (request, prevalence) = match read_response(&query) {
        Ok(response) => response,
        Err(placeholder) => return placeholder,
    };
    if prevalence.columns.is_empty() {
        return render_missing_columns(
            Tab::Labels,
            "These documents have no labels. Give a table with a column of them, or files in folders.",
        );
    }
    let create_page_handler = |set_offset: fn(&mut GetPrevalence, u32)| {
        let paged_request = paged_request.setter();
        let request = request.clone();
        Callback::from(move |offset| {
            let mut request = request.clone();
            set_offset(&mut request, offset);
            paged_request.set(request);
        })
    };
    let on_topic_page = create_page_handler(|request, offset| request.first_topic = offset);
    let on_group_page = create_page_handler(|request, offset| request.first_group = offset);
    html! {
        <div class="pane">
            <div class="toolbar">
                {render_column_select(prevalence, &navigator)}
                <p class="muted">{"Each topic’s share of a label’s tokens, in percent. Click a cell for its documents."}</p>
                {render_pager("Topics", request.first_topic, GetPrevalence::MAX_TOPICS, topic_count, &on_topic_page)}
                {render_pager("Labels", request.first_group, GetPrevalence::MAX_GROUPS, prevalence.group_count, &on_group_page)}
            </div>
            <div class="card label-heat-map">
                <div class="scrollable">{render_heat_map(request, prevalence, &snapshot, &navigator)}</div>
            </div>
        </div>
    }
}
