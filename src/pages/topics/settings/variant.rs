//! The fields that select a model, and give it seed words or labels.

use app_state::settings::variant::{
    BACKGROUND_TOPIC_COUNT, LABEL_COLUMN, LABEL_SEPARATOR, LabelSeparator, MODEL, SEED_NAMES,
    SEED_STRENGTH, SEED_WORDS,
};
use app_state::url_state::{Choice, Setting};
use protocol::topics::variant::ModelVariant;
use yew::prelude::*;

use crate::components::Form;
use crate::pages::topics::models::describe_model;

pub(super) fn render_variant_fields(
    variant: &ModelVariant,
    columns: &[String],
    form: &Form,
) -> Html {
    let capabilities = variant.kind.capabilities();
    let [summary, citation] = describe_model(variant.kind);
    html! {
        <fieldset class="model-fields">
            <legend>{"Model"}</legend>
            {form.render_segmented_control(&MODEL, variant.kind)}
            <p data-testid="model-note">{summary}{" "}<small>{citation}</small></p>
            <div key={variant.kind.name()} class="contents">
                if capabilities.uses_seed_words {
                    {render_url_text_field(&SEED_WORDS, form)}
                    {render_url_text_field(&SEED_NAMES, form)}
                    {render_url_text_field(&SEED_STRENGTH, form)}
                }
                if capabilities.uses_labels {
                    {render_label_column_field(columns, form)}
                    {form.render_select(&LABEL_SEPARATOR, LabelSeparator::from_variant(variant))}
                    {form.render_text_field(&BACKGROUND_TOPIC_COUNT, &variant.background_topic_count)}
                }
            </div>
        </fieldset>
    }
}

/// A text field that displays the URL's text for `setting`.
fn render_url_text_field<T>(setting: &'static Setting<T>, form: &Form) -> Html {
    form.render_text_field(setting, &form.url_state.get(setting.name).unwrap_or_default())
}

/// A select of `columns`, or a text field if they are unknown or lack the URL's column.
fn render_label_column_field(columns: &[String], form: &Form) -> Html {
    let requested = form.url_state.get(LABEL_COLUMN.name).unwrap_or_default().to_lowercase();
    let selected = columns.iter().find(|name| name.to_lowercase() == requested);
    if columns.is_empty() || (selected.is_none() && !requested.is_empty()) {
        return render_url_text_field(&LABEL_COLUMN, form);
    }
    let mut options = vec![(String::new(), "Guess".to_owned())];
    options.extend(columns.iter().map(|name| (name.clone(), name.clone())));
    form.render_select_with_options(&LABEL_COLUMN, selected.map_or("", String::as_str), options)
}
