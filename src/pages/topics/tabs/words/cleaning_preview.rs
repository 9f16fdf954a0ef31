//! The start of a document, with its removed tokens struck through.

use protocol::topics::words::GetCleaningPreview;
use yew::prelude::*;

use super::query::use_cleaning_query;
use crate::components::render_pager;
use crate::pages::topics::widgets::read_response;

#[derive(PartialEq, Properties)]
pub struct CleaningPreviewCardProps {
    /// The number of documents before cleaning.
    pub document_count: u32,
}

#[component]
pub fn CleaningPreviewCard(props: &CleaningPreviewCardProps) -> Html {
    let document = use_state_eq(|| 0);
    let query = use_cleaning_query(GetCleaningPreview(*document));
    let Ok((_, preview)) = read_response(&query) else { return Html::default() };
    let on_page = Callback::from(move |new_document| document.set(new_document));
    // Segments alternate between kept (even indices) and removed (odd indices).
    let render_segment = |(index, text): (usize, &String)| match preview.reasons.get(index / 2) {
        Some(reason) if index % 2 == 1 => html! { <del title={reason.clone()}>{text}</del> },
        _ => Html::from(text),
    };
    html! {
        <section class="card sample-document" data-testid="sample">
            <header>
                <h2>{&preview.name}</h2>
                {render_pager("Document", preview.document, 1, props.document_count, &on_page)}
            </header>
            <p dir="auto">{for preview.segments.iter().enumerate().map(render_segment)}</p>
        </section>
    }
}
