//! Labeled form fields with a hint.

use app_state::url_state::InvalidValue;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::input_events::read_input_value;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub name: &'static str,
    pub label: &'static str,
    pub hint: &'static str,
    pub value: String,
    /// Receives the trimmed text. The field displays the error that it returns, if any.
    pub on_submit: Callback<String, Result<(), InvalidValue>>,
}

/// Keeps unsubmitted text in local state, so that renders during a run don't discard it.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let draft = use_state_eq(|| None::<String>);
    let error = use_state_eq(|| None::<InvalidValue>);
    use_effect_with(props.value.clone(), {
        let draft = draft.setter();
        let error = error.setter();
        move |_| {
            draft.set(None);
            error.set(None);
        }
    });
    let oninput = {
        let draft = draft.setter();
        move |event: InputEvent| draft.set(Some(read_input_value(&event)))
    };
    let onchange = {
        let draft = draft.setter();
        let error = error.setter();
        let on_submit = props.on_submit.clone();
        move |event: Event| {
            let result = on_submit.emit(read_input_value(&event).trim().to_owned());
            if result.is_ok() {
                draft.set(None);
            }
            error.set(result.err());
        }
    };
    html! {
        <div class="field" title={props.hint}>
            <label>
                <span>{props.label}</span>
                <input name={props.name} value={draft.as_ref().unwrap_or(&props.value).clone()}
                    autocomplete="off" spellcheck="false" aria-invalid={error.is_some().to_string()}
                    {oninput} {onchange} />
            </label>
            if let Some(reason) = &*error {
                <p class="field-error" role="alert">{format!("{} {reason}.", props.label)}</p>
            }
            <small>{props.hint}</small>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectFieldProps {
    pub name: &'static str,
    pub label: &'static str,
    pub hint: &'static str,
    pub value: String,
    /// The value and label of each option.
    pub options: Vec<(String, String)>,
    /// Receives the value of the selected option.
    pub on_select: Callback<String>,
}

#[component]
pub fn SelectField(props: &SelectFieldProps) -> Html {
    let node = use_node_ref();
    // After a user's selection, a select element ignores its options' `selected` attributes.
    use_effect_with(
        (node.clone(), props.value.clone(), props.options.clone()),
        |(node, value, _)| {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_value(value);
            }
        },
    );
    let onchange = props.on_select.reform(|event: Event| read_input_value(&event));
    html! {
        <div class="field" title={props.hint}>
            <label>
                <span>{props.label}</span>
                <select ref={node} name={props.name} {onchange}>
                    for (value, label) in &props.options {
                        <option value={value.clone()}>{label}</option>
                    }
                </select>
            </label>
            <small>{props.hint}</small>
        </div>
    }
}
