//! Renders figures as SVG, for export.

use plotters::backend::SVGBackend;

use super::color::{Color, Palette};
use super::figure::{Figure, Point};
use super::layout::FigureLayout;
use super::renderer::{UNITS_PER_PIXEL, draw_figure};
use super::text::FONT_FAMILY;

const FONT_SIZE: f64 = 14.0;
const MARGIN: f64 = 12.0;
const TITLE_HEIGHT: f64 = 28.0;

/// plotters' SVG backend divides every font size by this value.
const FONT_DIVISOR: f64 = 1.24;

/// One titled part of an SVG document.
pub struct SvgPanel {
    pub title: String,
    /// In CSS pixels.
    pub size: Point,
    /// The markup of its SVG elements.
    pub body: String,
}

impl SvgPanel {
    pub fn from_figure(title: String, figure: &Figure, size: Point, palette: &Palette) -> Self {
        let mut markup = String::new();
        let backend_size = ((size.0 * UNITS_PER_PIXEL) as u32, (size.1 * UNITS_PER_PIXEL) as u32);
        let layout = FigureLayout::new(figure, size, FONT_SIZE);
        draw_figure(
            &mut SVGBackend::with_string(&mut markup, backend_size),
            figure,
            &layout,
            palette,
            FONT_DIVISOR,
        );
        let scale = 1.0 / UNITS_PER_PIXEL;
        let body = format!(r#"<g transform="scale({scale})" stroke-linejoin="round">{markup}</g>"#);
        Self { title, size, body }
    }
}

/// Returns an SVG document with `panels` in a grid, and its size. `font_url` is a data URL.
pub fn render_document(panels: &[SvgPanel], palette: &Palette, font_url: &str) -> (String, Point) {
    let column_count = ((panels.len() as f64).sqrt().ceil() as usize).max(1);
    let panel_size = panels.first().map_or_default(|panel| panel.size);
    let cell_size = (panel_size.0 + MARGIN, panel_size.1 + TITLE_HEIGHT + MARGIN);
    let locate_cell = |column: usize, row: usize| {
        (MARGIN + column as f64 * cell_size.0, MARGIN + row as f64 * cell_size.1)
    };
    let (width, height) = locate_cell(column_count, panels.len().div_ceil(column_count));
    let surface_color = format_hex_color(palette, Color::Surface);
    let text_color = format_hex_color(palette, Color::Text);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILY}">
<style>@font-face{{font-family:"Source Sans 3";font-weight:200 900;src:url({font_url})}}</style>
<rect width="{width}" height="{height}" fill="{surface_color}"/>
"#
    );
    for (index, SvgPanel { title, body, .. }) in panels.iter().enumerate() {
        let (x, y) = locate_cell(index % column_count, index / column_count);
        svg += &format!(
            r#"<g transform="translate({x} {})"><text y="-12" font-size="16" font-weight="600" fill="{text_color}">{}</text>{body}</g>
"#,
            y + TITLE_HEIGHT,
            escape_text(title)
        );
    }
    svg.retain(is_exportable_character);
    (svg + "</svg>\n", (width, height))
}

/// False for control characters other than the newline, and for noncharacters that XML forbids.
fn is_exportable_character(character: char) -> bool {
    character == '\n' || !(character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'))
}

pub fn format_hex_color(palette: &Palette, color: Color) -> String {
    let (red, green, blue) = palette.resolve_color(color);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Escapes `text` for use as the content of an element.
pub fn escape_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
