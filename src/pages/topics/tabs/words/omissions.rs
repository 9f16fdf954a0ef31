//! The files that were skipped, and the documents that cleaning emptied.

use protocol::topics::words::ListOmissions;
use yew::prelude::*;

use super::query::use_cleaning_query;
use crate::components::render_pager;
use crate::pages::topics::widgets::read_response;

#[component]
pub fn OmissionsCard() -> Html {
    let offset = use_state_eq(|| 0);
    let query = use_cleaning_query(ListOmissions(*offset));
    let page = match read_response(&query) {
        Ok((_, page)) if page.total_count > 0 => page,
        _ => return Html::default(),
    };
    let on_page = Callback::from(move |new_offset| offset.set(new_offset));
    html! {
        <section class="card skipped-items" data-testid="omitted">
            <header><h2>{"Skipped files and emptied documents"}</h2></header>
            <ul>
                for (name, reason) in page.names.iter().zip(&page.reasons) {
                    <li><strong>{name}</strong>{" "}<span class="muted">{reason}</span></li>
                }
            </ul>
            {render_pager("Items", page.offset, ListOmissions::PAGE_SIZE, page.total_count, &on_page)}
        </section>
    }
}
