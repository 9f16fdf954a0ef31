//! Values displayed as bar lengths and color intensities.

use app_state::numbers::format_percent;
use protocol::topics::ground_truth::BARS_GRID_SIZE;
use yew::prelude::*;

use crate::components::format_color_class;

/// The maximum of `values`, ignoring NaN. It is always positive, and so safe as a divisor.
pub fn find_scale_maximum(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MIN_POSITIVE, f64::max)
}

/// A bar that fills `fraction` of its container's width.
pub fn render_bar(class: &'static str, fraction: f64) -> Html {
    let style = format!("transform:scaleX({fraction:.3})");
    html! { <span class={classes!("bar", class)} {style} /> }
}

/// A heat map cell in the color of `topic`. `intensity` is from 0 to 1; NaN is displayed as 0.
pub fn render_heat_cell(
    topic: u32,
    intensity: f64,
    content: Html,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let style = format!("--intensity:{:.2}", if intensity > 0.0 { intensity } else { 0.0 });
    html! { <td class={format_color_class(topic)} {style} {onclick}>{content}</td> }
}

/// A topic of the bars example as an image: word `r{row}c{column}` is a pixel, whose intensity is
/// proportional to its probability. With `on_word_click`, the pixels are `word` elements.
pub fn render_pixel_grid(
    words: &[String],
    probabilities: impl Iterator<Item = f64>,
    on_word_click: Option<&Callback<String>>,
) -> Html {
    let render_pixel = |(word, probability): (&String, f64)| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        let intensity = (probability * BARS_GRID_SIZE as f64).min(1.0);
        let style = format!("grid-area:{row}/{column};--intensity:{intensity:.2}");
        let title = format!("{word}: {}", format_percent(probability));
        let onclick = on_word_click.map(|on_word_click| {
            let word = word.clone();
            on_word_click.reform(move |_| word.clone())
        });
        let test_id = on_word_click.map(|_| "word");
        Some(html! { <li class="term" {style} {title} data-testid={test_id} {onclick}>{word}</li> })
    };
    let pixels = words.iter().zip(probabilities).filter_map(render_pixel);
    html! { <ol class="pixel-grid">{for pixels}</ol> }
}
