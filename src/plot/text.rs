//! Measures text in the page's font on a canvas, which avoids a DOM layout.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Must match `--font-family` in the style sheet.
pub const FONT_FAMILY: &str = "'Source Sans 3', system-ui, sans-serif";

const REFERENCE_FONT_SIZE: f64 = 32.0;

#[derive(Clone, Copy)]
pub enum FontWeight {
    Regular = 400,
    Semibold = 600,
}

thread_local! {
    static REGULAR_CONTEXT: CanvasRenderingContext2d = create_context(FontWeight::Regular);
    static SEMIBOLD_CONTEXT: CanvasRenderingContext2d = create_context(FontWeight::Semibold);
}

/// Returns the width of `text` in ems.
pub fn measure_width(text: &str, weight: FontWeight) -> f64 {
    let context = match weight {
        FontWeight::Regular => &REGULAR_CONTEXT,
        FontWeight::Semibold => &SEMIBOLD_CONTEXT,
    };
    let metrics = context.with(|context| context.measure_text(text));
    metrics.map_or(0.0, |metrics| metrics.width() / REFERENCE_FONT_SIZE)
}

fn create_context(weight: FontWeight) -> CanvasRenderingContext2d {
    let canvas = document().create_element("canvas").expect("canvas is a valid tag name");
    let context = canvas.unchecked_into::<HtmlCanvasElement>().get_context("2d").ok().flatten();
    let context: CanvasRenderingContext2d =
        context.expect("a new canvas has a 2-D context").unchecked_into();
    context.set_font(&format!("{} {REFERENCE_FONT_SIZE}px {FONT_FAMILY}", weight as u32));
    context
}
