//! The layout that the sections share.

use yew::prelude::*;

use crate::components::render_pager;

/// `controls` in a sidebar, beside `results`.
pub fn render_section(class: &'static str, controls: Html, results: Html) -> Html {
    html! {
        <div class={classes!("tune-section", class)}>
            <section class="card tune-controls">{controls}</section>
            <div class="tune-results">{results}</div>
        </div>
    }
}

/// A paginated table with one row per topic. `page_offset` holds the first displayed topic.
pub fn render_topic_table(
    headings: &[&'static str],
    topic_count: usize,
    page_offset: &UseStateHandle<u32>,
    render_row: impl Fn(u32) -> Html,
) -> Html {
    const PAGE_SIZE: u32 = 30;
    let topic_count = topic_count as u32;
    let offset = if **page_offset < topic_count { **page_offset } else { 0 };
    let on_page_change = Callback::from(page_offset.setter());
    html! {
        <>
            <div class="tune-table" tabindex="0" role="group" aria-label="Table of topics">
                <table>
                    <thead><tr>for heading in headings { <th scope="col">{*heading}</th> }</tr></thead>
                    <tbody>
                        for topic in offset..topic_count.min(offset + PAGE_SIZE) {
                            <tr>{render_row(topic)}</tr>
                        }
                    </tbody>
                </table>
            </div>
            {render_pager("Topics", offset, PAGE_SIZE, topic_count, &on_page_change)}
        </>
    }
}

/// A table cell with `text` over a bar of width `fraction`.
pub fn render_bar_cell(fraction: f64, text: String) -> Html {
    html! { <td class="fraction-bar" style={format!("--fraction:{fraction:.2}")}>{text}</td> }
}
