//! Renders the fields of settings. An edit is emitted as a new URL, and only if its value is valid.

use app_state::url_state::{Choice, Setting, UrlState};
use yew::prelude::*;

use super::fields::{SelectField, TextField};

/// The current URL, and the callback that receives an edited copy.
#[derive(Clone, PartialEq)]
pub struct Form {
    pub url_state: UrlState,
    pub on_change: Callback<UrlState>,
}

impl Form {
    /// Creates a callback that sets the URL parameter `name` to its argument.
    pub fn create_setter(&self, name: &'static str) -> Callback<String> {
        let url_state = self.url_state.clone();
        self.on_change.reform(move |value: String| url_state.with(name, &value))
    }

    /// Creates an event handler that replaces the URL with `url_state`.
    pub fn create_url_edit_handler<Event: 'static>(&self, url_state: UrlState) -> Callback<Event> {
        self.on_change.reform(move |_| url_state.clone())
    }

    /// Renders a text input. Submitting empty text restores the setting's default.
    pub fn render_text_field<T: 'static>(
        &self,
        setting: &'static Setting<T>,
        value: &impl ToString,
    ) -> Html {
        let Self { url_state, on_change } = self.clone();
        let on_submit = Callback::from(move |text: String| {
            if text.is_empty() {
                on_change.emit(url_state.without(setting.name));
            } else {
                (setting.parse)(&text)?;
                on_change.emit(url_state.with(setting.name, &text));
            }
            Ok(())
        });
        let Setting { name, label, hint, .. } = *setting;
        html! { <TextField {name} {label} {hint} value={value.to_string()} {on_submit} /> }
    }

    /// Renders a drop-down list of all variants of `T`.
    pub fn render_select<T: Choice>(&self, setting: &Setting<T>, value: T) -> Html {
        let options =
            T::VARIANTS.iter().map(|choice| (choice.name().to_owned(), choice.label().to_owned()));
        self.render_select_with_options(setting, value.name(), options.collect())
    }

    /// Renders a drop-down list of `options`, each a URL value and its label.
    pub fn render_select_with_options<T>(
        &self,
        setting: &Setting<T>,
        value: &str,
        options: Vec<(String, String)>,
    ) -> Html {
        let Setting { name, label, hint, .. } = *setting;
        let on_select = self.create_setter(name);
        html! { <SelectField {name} {label} {hint} value={value.to_owned()} {options} {on_select} /> }
    }

    pub fn render_checkbox(&self, setting: &Setting<bool>, is_checked: bool) -> Html {
        let toggled_value = if is_checked { "off" } else { "on" };
        let onchange =
            self.create_setter(setting.name).reform(move |_: Event| toggled_value.to_owned());
        html! {
            <div class="field switch">
                <label><input type="checkbox" name={setting.name} checked={is_checked} {onchange} />{setting.label}</label>
                <small>{setting.hint}</small>
            </div>
        }
    }

    /// Renders a toggle button for each variant of `T`, with that of `value` pressed.
    pub fn render_segmented_control<T: Choice>(&self, setting: &Setting<T>, value: T) -> Html {
        let render_button = |&choice: &T| {
            let name = choice.name();
            let onclick = self.create_setter(setting.name).reform(move |_| name.to_owned());
            html! { <button aria-pressed={(choice == value).to_string()} {onclick}>{choice.label()}</button> }
        };
        html! {
            <div class="segmented-control" role="group" aria-label={setting.label} title={setting.hint}>
                {for T::VARIANTS.iter().map(render_button)}
            </div>
        }
    }
}
