//! A labeled slider.

use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

pub struct Slider<'a> {
    pub label: &'a str,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub value: f64,
    /// The formatted value, for display and for screen readers.
    pub value_text: String,
}

impl Slider<'_> {
    /// `on_change` receives each value, and whether the user has released the slider.
    pub fn into_html(self, on_change: &Callback<(f64, bool)>) -> Html {
        let read_value =
            |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        html! {
            <label class="slider">
                <span>{self.label}</span>
                <input type="range" min={self.range.start().to_string()} max={self.range.end().to_string()}
                    step={self.step.to_string()} value={self.value.to_string()} aria-valuetext={self.value_text.clone()}
                    oninput={on_change.reform(move |event: InputEvent| (read_value(&event), false))}
                    onchange={on_change.reform(move |event: Event| (read_value(&event), true))} />
                <span aria-hidden="true">{self.value_text}</span>
            </label>
        }
    }
}
