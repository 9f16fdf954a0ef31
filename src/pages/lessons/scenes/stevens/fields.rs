//! The form fields of the lesson on Stevens' method.

use app_state::lessons::stevens::{
    ITEM_COUNT, METHOD, PRESET, SAMPLE_SIZE, STAGE, WEIGHTS, WeightPreset,
};
use app_state::url_state::Choice;
use strum::VariantArray;
use yew::prelude::*;

use crate::components::Form;
use crate::pages::lessons::fields::{FieldRenderer, FieldWidth};

pub fn render_fields(fields: &FieldRenderer) -> Html {
    // Editing the preset or the item count removes explicit weights, which would override it.
    let preset_form = Form {
        url_state: fields.form.url_state.without(WEIGHTS.name),
        on_change: fields.form.on_change.clone(),
    };
    let preset_fields = FieldRenderer { form: &preset_form, ..*fields };
    let preset_select = if fields.form.url_state.get(WEIGHTS.name).is_some() {
        render_custom_preset_select(&preset_fields)
    } else {
        preset_fields.render_select(&PRESET)
    };
    Html::from_iter([
        fields.render_segmented_control(&METHOD),
        fields.render_segmented_control(&STAGE),
        preset_select,
        preset_fields.render_text_field(&ITEM_COUNT),
        fields.render_text_field(&WEIGHTS),
        fields.render_text_field(&SAMPLE_SIZE),
    ])
}

/// Renders the preset select with an additional, selected option for explicit weights.
fn render_custom_preset_select(fields: &FieldRenderer) -> Html {
    let presets = WeightPreset::VARIANTS.iter().map(|preset| (preset.name(), preset.label()));
    let options = std::iter::once(("", "Your own"))
        .chain(presets)
        .map(|(name, label)| (name.to_owned(), label.to_owned()))
        .collect();
    let control = fields.form.render_select_with_options(&PRESET, "", options);
    fields.render_cell(PRESET.name, FieldWidth::HalfRow, control)
}
