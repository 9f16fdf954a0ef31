//! The fields of import settings that are detected by default.

use app_state::settings::import::{AUTO, ENCODING, ENCODINGS};
use app_state::url_state::Setting;
use yew::prelude::*;

use crate::components::Form;

/// A select of `(value, label)` pairs. Its first option is auto-detection, labeled with
/// `detected_label` unless that is empty.
pub fn render_detected_select<'a, T>(
    form: &Form,
    setting: &Setting<T>,
    detected_label: &str,
    choices: impl Iterator<Item = (&'a str, &'a str)>,
) -> Html {
    let selected = form.url_state.get(setting.name).unwrap_or(AUTO);
    let auto_label = if detected_label.is_empty() || selected != AUTO {
        "Automatic".to_owned()
    } else {
        format!("{detected_label} (guessed)")
    };
    let mut options = vec![(AUTO.to_owned(), auto_label)];
    let choices = choices.filter(|(value, _)| *value != AUTO);
    options.extend(choices.map(|(value, label)| (value.to_owned(), label.to_owned())));
    let value = options
        .iter()
        .find(|(value, _)| value.eq_ignore_ascii_case(selected))
        .map_or_default(|(value, _)| value.clone());
    form.render_select_with_options(setting, &value, options)
}

pub fn render_encoding_field(form: &Form, detected_encoding: &str) -> Html {
    let choices = ENCODINGS.into_iter().map(|name| (name, name));
    render_detected_select(form, &ENCODING, detected_encoding, choices)
}
