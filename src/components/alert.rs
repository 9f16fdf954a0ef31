//! Error messages.

use app_state::url_state::ValidationError;
use yew::prelude::*;

use super::form::Form;
use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub message: AttrValue,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
    /// Buttons for recovery actions.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Alert(props: &AlertProps) -> Html {
    html! {
        <div class="alert">
            <p role="alert">{&props.message}</p>
            {props.children.clone()}
            if let Some(on_dismiss) = &props.on_dismiss {
                <button class="borderless" aria-label="Dismiss" onclick={on_dismiss.reform(drop)}>
                    {Icon::Close.to_html()}
                </button>
            }
        </div>
    }
}

/// Renders an alert for each invalid setting, with a button that removes it from the URL.
pub fn render_validation_errors(errors: &[ValidationError], form: &Form) -> Html {
    let render_error = |error: &ValidationError| {
        let onclick = form.create_url_edit_handler(form.url_state.without(error.name));
        html! {
            <Alert message={error.to_string()}>
                <button {onclick}>{"Use the default"}</button>
            </Alert>
        }
    };
    errors.iter().map(render_error).collect()
}
