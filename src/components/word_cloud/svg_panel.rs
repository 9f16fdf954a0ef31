//! Renders a static cloud as SVG, for export.

use super::geometry::Point;
use super::layout::{LayoutWord, compute_layout};
use super::measure::measure_word;
use crate::plot::svg::{SvgPanel, escape_text};

const PANEL_SIZE: Point = (380.0, 270.0);
/// The distance from the vertical center of a line to its baseline, in ems.
const BASELINE_OFFSET: f64 = 0.3;

/// Each word has an explicit `textLength`, so that words don't overlap in a substitute font.
pub fn render_svg_panel(title: String, words: &[String], weights: &[f32], fill: &str) -> SvgPanel {
    let to_layout_word = |(word, &weight): (&String, &f32)| LayoutWord {
        weight: weight.into(),
        width_ems: measure_word(word),
        previous_box: None,
    };
    let layout_words: Vec<_> = words.iter().zip(weights).map(to_layout_word).collect();
    let mut body = format!(r#"<g font-weight="600" fill="{fill}">"#);
    for (word, word_box) in words.iter().zip(compute_layout(&layout_words, PANEL_SIZE)) {
        let font_size = word_box.font_size;
        let half_width = word_box.half_size().0;
        body += &format!(
            r#"<text x="{:.1}" y="{:.1}" font-size="{font_size:.1}" textLength="{:.1}" lengthAdjust="spacingAndGlyphs">{}</text>"#,
            0.5 * PANEL_SIZE.0 + word_box.center.0 - half_width,
            0.5 * PANEL_SIZE.1 + word_box.center.1 + BASELINE_OFFSET * font_size,
            2.0 * half_width,
            escape_text(word)
        );
    }
    SvgPanel { title, size: PANEL_SIZE, body: body + "</g>" }
}
