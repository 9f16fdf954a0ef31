//! The form fields of a lesson. Each displays its URL parameter, followed by any validation error.

use app_state::url_state::{Choice, Setting, SettingsReader, UrlState, ValidationError};
use yew::prelude::*;

use crate::components::Form;

/// The width of a field in the two-column form.
#[derive(Clone, Copy, PartialEq)]
pub enum FieldWidth {
    HalfRow,
    FullRow,
}

pub struct FieldRenderer<'a> {
    pub form: &'a Form,
    /// The URL of `form`, with the lesson's defaults applied.
    pub completed_url: &'a UrlState,
    pub errors: &'a [ValidationError],
}

impl FieldRenderer<'_> {
    /// Parses the value of `setting`, or returns `None` if it is invalid.
    pub fn read_value<T>(&self, setting: &Setting<T>) -> Option<T> {
        SettingsReader::new(self.completed_url).get(setting)
    }

    /// Renders a half-row text field.
    pub fn render_text_field<T>(&self, setting: &'static Setting<T>) -> Html {
        let control = self.form.render_text_field(setting, &self.read_text(setting.name));
        self.render_cell(setting.name, FieldWidth::HalfRow, control)
    }

    /// Renders a full-row text field.
    pub fn render_wide_text_field<T>(&self, setting: &'static Setting<T>) -> Html {
        let control = self.form.render_text_field(setting, &self.read_text(setting.name));
        self.render_cell(setting.name, FieldWidth::FullRow, control)
    }

    pub fn render_select<T: Choice>(&self, setting: &Setting<T>) -> Html {
        let control = self.form.render_select(setting, self.read_choice(setting));
        self.render_cell(setting.name, FieldWidth::HalfRow, control)
    }

    pub fn render_segmented_control<T: Choice>(&self, setting: &Setting<T>) -> Html {
        let control = self.form.render_segmented_control(setting, self.read_choice(setting));
        self.render_cell(setting.name, FieldWidth::FullRow, control)
    }

    /// Renders `control` with the validation error of the setting `name`. A field with an error
    /// always takes a full row.
    pub fn render_cell(&self, name: &'static str, width: FieldWidth, control: Html) -> Html {
        let error = self.errors.iter().find(|error| error.name == name);
        let is_full_row = width == FieldWidth::FullRow || error.is_some();
        html! {
            <div class={classes!(is_full_row.then_some("full-row"))} data-setting={name}>
                {control}
                if let Some(error) = error {
                    <p class="field-error" role="alert">{error.to_string()}</p>
                }
            </div>
        }
    }

    /// Parses the value of `setting`, falling back to the first variant.
    fn read_choice<T: Choice>(&self, setting: &Setting<T>) -> T {
        self.read_value(setting).unwrap_or(T::VARIANTS[0])
    }

    fn read_text(&self, name: &str) -> &str {
        self.completed_url.get(name).unwrap_or_default().trim()
    }
}
