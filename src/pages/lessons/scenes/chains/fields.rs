//! The form fields of the MCMC lessons.

use app_state::lessons::chains::{
    BURN_IN, DIMENSION, HORIZONTAL_AXIS, INITIAL_STATE, VERTICAL_AXIS, apply_dimension,
    swap_duplicate_axis,
};
use app_state::lessons::target::{COVARIANCE, MAX_DIMENSION, MEAN, MIN_DIMENSION, read_dimension};
use app_state::url_state::{Setting, UrlState};
use yew::prelude::*;

use crate::components::Form;
use crate::pages::lessons::fields::{FieldRenderer, FieldWidth};
use crate::pages::lessons::plots::labels::format_coordinate_name;
use crate::pages::lessons::scenes::target::render_correlation_slider;

/// Renders the shared fields, with `kernel_field` after the correlation slider.
pub fn render_chain_fields(fields: &FieldRenderer, kernel_field: Html) -> Html {
    let dimension = read_dimension(fields.completed_url);
    let has_axis_error = fields
        .errors
        .iter()
        .any(|error| [HORIZONTAL_AXIS.name, VERTICAL_AXIS.name].contains(&error.name));
    html! {
        <>
            {render_correlation_slider(fields)}
            {kernel_field}
            {render_dimension_select(fields.form, dimension)}
            if dimension > 2 || has_axis_error {
                {render_axis_select(fields, dimension, &HORIZONTAL_AXIS, &VERTICAL_AXIS)}
                {render_axis_select(fields, dimension, &VERTICAL_AXIS, &HORIZONTAL_AXIS)}
            }
            {fields.render_text_field(&MEAN)}
            {fields.render_text_field(&INITIAL_STATE)}
            {fields.render_wide_text_field(&COVARIANCE)}
            {fields.render_text_field(&BURN_IN)}
        </>
    }
}

fn render_dimension_select(form: &Form, dimension: usize) -> Html {
    let options = (MIN_DIMENSION..=MAX_DIMENSION)
        .map(|dimension| (dimension.to_string(), dimension.to_string()))
        .collect();
    let form = map_edited_url(form, apply_dimension);
    form.render_select_with_options(&DIMENSION, &dimension.to_string(), options)
}

/// Renders the select for `axis`. Selecting the coordinate of `other_axis` swaps the two.
fn render_axis_select(
    fields: &FieldRenderer,
    dimension: usize,
    axis: &'static Setting<usize>,
    other_axis: &'static Setting<usize>,
) -> Html {
    let options = (0..dimension)
        .map(|coordinate| ((coordinate + 1).to_string(), format_coordinate_name(coordinate)))
        .collect();
    let previous_url = fields.completed_url.clone();
    let form = map_edited_url(fields.form, move |url| {
        swap_duplicate_axis(url, &previous_url, axis, other_axis)
    });
    let value = fields.read_value(axis).unwrap_or(1).to_string();
    let control = form.render_select_with_options(axis, &value, options);
    fields.render_cell(axis.name, FieldWidth::HalfRow, control)
}

/// Returns a form that applies `transform` to each edited URL before passing it to `form`.
fn map_edited_url(form: &Form, transform: impl Fn(&UrlState) -> UrlState + 'static) -> Form {
    let on_change = form.on_change.reform(move |url: UrlState| transform(&url));
    Form { url_state: form.url_state.clone(), on_change }
}
