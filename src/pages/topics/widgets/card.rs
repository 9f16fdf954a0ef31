//! Cards, and their common contents.

use std::rc::Rc;

use protocol::Request;
use yew::prelude::*;

use crate::components::Chart;
use crate::hooks::QueryResponse;
use crate::plot::Figure;

/// A card with `title` at the start of its header and `header_extra` at the end.
pub fn render_card(
    class: &'static str,
    title: impl Into<Html>,
    header_extra: Html,
    body: Html,
) -> Html {
    html! {
        <section class={classes!("card", class)}>
            <header><h2>{title.into()}</h2>{header_extra}</header>
            {body}
        </section>
    }
}

/// `title` names the chart's download, and `description` is its text alternative.
pub fn render_chart(title: &str, figure: Figure, description: String) -> Html {
    html! { <Chart title={title.to_owned()} figure={Rc::new(figure)} {description} /> }
}

/// Secondary text for a card's header.
pub fn render_caption(text: &str) -> Html {
    html! { <small>{text}</small> }
}

/// The body of a card that has no data.
pub fn render_placeholder(text: &str) -> Html {
    html! { <p class="muted placeholder">{text}</p> }
}

/// A query's latest response, with the request that it belongs to.
///
/// # Errors
///
/// The placeholder to render instead: blank before the first response, otherwise the error's text.
pub fn read_response<R: Request>(
    query: &Option<Rc<QueryResponse<R>>>,
) -> Result<(&R, &R::Response), Html> {
    let Some(QueryResponse { request, response }) = query.as_deref() else {
        return Err(render_placeholder(""));
    };
    match response {
        Ok(response) => Ok((request, response)),
        Err(error) => Err(render_placeholder(&error.to_string())),
    }
}
