//! The Settings panel.

use std::rc::Rc;

use app_state::settings::TopicsSettings;
use app_state::settings::cleaning::{CLEAN, MIN_COUNT};
use app_state::settings::import::{LAYOUT, SPLIT};
use yew::prelude::*;

use super::import::render_encoding_field;
use super::model::render_model_fields;
use super::variant::render_variant_fields;
use crate::components::Form;
use crate::pages::form::use_form;

#[derive(PartialEq, Properties)]
pub struct SettingsPanelProps {
    pub settings: Rc<TopicsSettings>,
    /// The candidates for the label column, if they are known.
    #[prop_or_default]
    pub columns: Vec<String>,
}

#[component]
pub fn SettingsPanel(SettingsPanelProps { settings, columns }: &SettingsPanelProps) -> Html {
    let form = use_form();
    html! {
        <div class="settings">
            {render_variant_fields(&settings.run_config.model.variant, columns, &form)}
            {render_model_fields(settings, &form)}
            {render_text_fields(settings, &form)}
        </div>
    }
}

/// The import and cleaning settings that can make rejected input valid. The Words tab has the rest.
fn render_text_fields(settings: &TopicsSettings, form: &Form) -> Html {
    let cleaning = &settings.run_config.cleaning;
    html! {
        <fieldset>
            <legend>{"Text"}</legend>
            if settings.example.is_none() {
                {form.render_select(&SPLIT, settings.read_options.split)}
                {form.render_select(&LAYOUT, settings.read_options.layout)}
                {render_encoding_field(form, "")}
            }
            {form.render_checkbox(&CLEAN, cleaning.enabled)}
            if cleaning.enabled {
                {form.render_text_field(&MIN_COUNT, &cleaning.min_count.map_or_default(|count| count.to_string()))}
            }
            <small>{"The Words tab has the rest of the cleaning."}</small>
        </fieldset>
    }
}
