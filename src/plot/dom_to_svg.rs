//! Converts a chart that is built from HTML elements, such as a heat map or a bar list, to SVG.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{CssStyleDeclaration, DomRect, Element, Node};

use super::svg::{SvgPanel, escape_text};

const NO_FILL: &str = r#" fill="none""#;

/// Converts the backgrounds, borders, text and inline SVG of `element`, as currently laid out.
pub fn convert_element(title: String, element: &Element) -> SvgPanel {
    let bounds = element.get_bounding_client_rect();
    let mut body = format!(r#"<g transform="translate({:.1} {:.1})">"#, -bounds.x(), -bounds.y());
    write_element(element, f64::INFINITY, &mut body);
    let width = bounds.width().max(element.scroll_width().into());
    let height = bounds.height().max(element.scroll_height().into());
    SvgPanel { title, size: (width.ceil(), height.ceil()), body: body + "</g>" }
}

struct ComputedStyle(CssStyleDeclaration);

impl ComputedStyle {
    fn from_element(element: &Element) -> Option<Self> {
        window().get_computed_style(element).ok()?.map(Self)
    }

    fn read_property(&self, property: &str) -> String {
        self.0.get_property_value(property).unwrap_or_default()
    }

    /// Returns the value of `property` without its unit, or 0 if it is not a number.
    fn read_number(&self, property: &str) -> f64 {
        let value = self.read_property(property);
        value.trim_end_matches(|character: char| !character.is_ascii_digit()).parse().unwrap_or(0.0)
    }

    /// Formats the color in `property` as the SVG 1.1 `attribute` and its opacity, or returns `None`
    /// if it is transparent. Computed colors are `rgb(…)` from 0 to 255, or `color(srgb …)` to 1.
    fn format_paint(&self, attribute: &str, property: &str) -> Option<String> {
        let color = self.read_property(property);
        let scale = if color.starts_with("color") { 255.0 } else { 1.0 };
        let mut channels =
            color.split(['(', ')', ',', '/', ' ']).filter_map(|token| token.parse::<f64>().ok());
        let [red, green, blue] = [channels.next()?, channels.next()?, channels.next()?]
            .map(|channel| (channel * scale).round());
        let opacity = channels.next().unwrap_or(1.0);
        (opacity > 0.0).then(|| {
            format!(r#" {attribute}="rgb({red},{green},{blue})" {attribute}-opacity="{opacity}""#)
        })
    }
}

fn iter_children(node: &Node) -> impl Iterator<Item = Node> + use<> {
    std::iter::successors(node.first_child(), Node::next_sibling)
}

fn format_bounds(bounds: &DomRect) -> String {
    format!(
        r#"x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}""#,
        bounds.x(),
        bounds.y(),
        bounds.width(),
        bounds.height()
    )
}

/// Appends `element` and its descendants to `svg`. Text to the right of `clip_x` is truncated.
fn write_element(element: &Element, clip_x: f64, svg: &mut String) -> Option<()> {
    let style = ComputedStyle::from_element(element)?;
    let bounds = element.get_bounding_client_rect();
    if element.tag_name() == "svg" {
        write_inline_svg(element, &bounds, svg);
        return Some(());
    }
    let fill = style.format_paint("fill", "background-color");
    let has_border = style.read_number("border-left-width") > 0.0;
    let stroke = style.format_paint("stroke", "border-left-color").filter(|_| has_border);
    *svg += &format!(r#"<g opacity="{}">"#, style.read_property("opacity"));
    if fill.is_some() || stroke.is_some() {
        let fill = fill.as_deref().unwrap_or(NO_FILL);
        let stroke = stroke.unwrap_or_default();
        let radius = style.read_number("border-top-left-radius").min(0.5 * bounds.height());
        *svg += &format!(r#"<rect {} rx="{radius}"{fill}{stroke}/>"#, format_bounds(&bounds));
    }
    let truncates_text = style.read_property("text-overflow") == "ellipsis"
        && style.read_property("overflow-x") != "visible";
    let clip_x = if truncates_text { clip_x.min(bounds.right()) } else { clip_x };
    for child in iter_children(element) {
        match child.dyn_ref() {
            Some(child_element) => write_element(child_element, clip_x, svg),
            None => write_text_node(&child, &style, clip_x, svg),
        };
    }
    svg.push_str("</g>");
    Some(())
}

/// Positions each word separately, which preserves line wrapping. As on the page, a word that
/// crosses `clip_x` is truncated with an ellipsis.
fn write_text_node(
    node: &Node,
    style: &ComputedStyle,
    clip_x: f64,
    svg: &mut String,
) -> Option<()> {
    let range = document().create_range().ok()?;
    let font_size = style.read_number("font-size");
    let font = format!(
        r#"font-size="{font_size}" font-weight="{}"{}"#,
        style.read_property("font-weight"),
        style.format_paint("fill", "color")?
    );
    let rotation = style.read_number("rotate");
    // An ellipsis is at most 1 em wide.
    let max_ellipsis_width = font_size;
    let count_code_units = |text: &str| text.encode_utf16().count() as u32;
    let mut offset = 0;
    for word in node.node_value()?.split(' ') {
        let measure_prefix = |prefix: &str| {
            range.set_start(node, offset).ok()?;
            range.set_end(node, offset + count_code_units(prefix)).ok()?;
            Some(range.get_bounding_client_rect())
        };
        let fits_with_ellipsis = |prefix: &&str| {
            measure_prefix(prefix)
                .is_some_and(|bounds| bounds.right() + max_ellipsis_width <= clip_x)
        };
        let prefixes = word.char_indices().map(|(end, _)| &word[..end]).skip(1);
        let word_bounds = measure_prefix(word)?;
        let visible_text = if word_bounds.right() <= clip_x + 1.0 {
            Some((word_bounds, escape_text(word), 0.0))
        } else if let Some(prefix) = prefixes.take_while(fits_with_ellipsis).last() {
            Some((measure_prefix(prefix)?, escape_text(prefix) + "…", max_ellipsis_width))
        } else {
            // No prefix of a right-to-left word fits, so such a word is written in full.
            let starts_inside = word_bounds.x() + 2.0 * font_size <= clip_x;
            starts_inside.then(|| (word_bounds, escape_text(word), 0.0))
        };
        if let Some((bounds, text, ellipsis_width)) = visible_text
            && bounds.width() + ellipsis_width > 0.0
        {
            let x = bounds.x() + 0.5 * (bounds.width() + ellipsis_width);
            let y = bounds.y() + 0.5 * bounds.height();
            *svg += &format!(
                r#"<text transform="translate({x:.1} {y:.1}) rotate({rotation})" dy="0.32em" text-anchor="middle" {font}>{text}</text>"#
            );
        }
        offset += count_code_units(word) + 1;
    }
    Some(())
}

/// The page's inline SVG contains no user text, and takes its colors from the style sheet.
fn write_inline_svg(element: &Element, bounds: &DomRect, svg: &mut String) {
    let view_box =
        element.get_attribute("viewBox").map_or_default(|value| format!(r#" viewBox="{value}""#));
    *svg += &format!(r#"<svg {}{view_box} preserveAspectRatio="none">"#, format_bounds(bounds));
    for shape in iter_children(element).filter_map(|child| child.dyn_into::<Element>().ok()) {
        let Some(style) = ComputedStyle::from_element(&shape) else { continue };
        let fill = style.format_paint("fill", "fill").unwrap_or_else(|| NO_FILL.to_owned());
        let stroke = style.format_paint("stroke", "stroke").unwrap_or_default();
        *svg += &format!("<g{fill}{stroke}>{}</g>", shape.outer_html());
    }
    svg.push_str("</svg>");
}
