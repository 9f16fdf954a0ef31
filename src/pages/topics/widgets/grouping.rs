//! The controls of the tabs that group documents by a metadata column.

use app_state::selection::{COLUMN, Navigation, TAB, Tab};
use app_state::settings::example::Example;
use app_state::url_state::Choice;
use protocol::topics::explore::Prevalence;
use yew::prelude::*;

use crate::components::SelectField;
use crate::pages::topics::navigation::Navigator;

pub fn render_column_select(prevalence: &Prevalence, navigator: &Navigator) -> Html {
    let options: Vec<_> =
        prevalence.columns.iter().map(|column| (column.clone(), column.clone())).collect();
    let on_select =
        navigator.create_callback(|column: String| Navigation::default().with_column(&column));
    html! {
        <SelectField name={COLUMN.name} label={COLUMN.label} hint={COLUMN.hint}
            value={prevalence.column.clone()} {options} {on_select} />
    }
}

/// The content of `tab` when no column suits it: `message`, and a link to an example that has one.
pub fn render_missing_columns(tab: Tab, message: &'static str) -> Html {
    let example_url = Example::StateOfTheUnion.to_url().with(TAB.name, tab.name());
    html! {
        <div class="pane"><div class="card empty">
            <p>{message}</p>
            <a href={example_url.to_string()} target="_blank">{"See it with the State of the Union addresses"}</a>
        </div></div>
    }
}
