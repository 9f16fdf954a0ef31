//! Draws a figure on a canvas that fills its container, at the screen's pixel density.

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};
use yew::prelude::*;

use super::chart_registry::use_chart_registration;
use super::theme::use_theme;
use crate::hooks::use_size;
use crate::plot::{
    CachedFillBackend, Figure, FigureLayout, Palette, Point, UNITS_PER_PIXEL, draw_figure,
};

const DEFAULT_FONT_SIZE: f64 = 14.0;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub figure: Rc<Figure>,
    /// The chart's title in the export list and in exported images.
    pub title: AttrValue,
    /// The accessible label: what the chart shows, with its main values.
    pub description: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// Receives each press, drag and release.
    #[prop_or_default]
    pub on_pointer: Option<Callback<ChartPointerEvent>>,
}

#[derive(Clone, Debug)]
pub struct ChartPointerEvent {
    pub phase: PointerPhase,
    /// In data coordinates.
    pub position: Point,
    /// Converts between data and pixel coordinates, for hit testing.
    pub layout: Rc<FigureLayout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Press,
    Drag,
    Release,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let container = use_node_ref();
    let canvas = use_node_ref();
    let size = use_size(&container);
    let theme = use_theme();
    use_chart_registration(&container, &props.figure);
    let font_size = *use_memo(size, |_| read_font_size(&container));
    let layout = use_memo((props.figure.clone(), size, theme), |(figure, size, theme)| {
        let size = (*size)?;
        let layout = FigureLayout::new(figure, size, font_size);
        paint_canvas(&canvas.cast()?, figure, &layout, &theme.palette, size);
        Some(Rc::new(layout))
    });
    let create_handler = |phase| {
        let on_pointer = props.on_pointer.clone()?;
        let layout = (*layout).clone()?;
        Some(Callback::from(move |event: PointerEvent| {
            let canvas: Element = event.target_unchecked_into();
            if phase == PointerPhase::Press {
                let _ = canvas.set_pointer_capture(event.pointer_id());
            } else if !canvas.has_pointer_capture(event.pointer_id()) {
                return;
            }
            let position = layout.to_data((event.offset_x().into(), event.offset_y().into()));
            on_pointer.emit(ChartPointerEvent { phase, position, layout: layout.clone() });
        }))
    };
    let interactive = props.on_pointer.is_some().then_some("interactive");
    html! {
        <div ref={container} class={classes!("chart", interactive, props.class.clone())} data-figure={&props.title}>
            <canvas ref={canvas} role="img" aria-label={&props.description}
                onpointerdown={create_handler(PointerPhase::Press)}
                onpointermove={create_handler(PointerPhase::Drag)}
                onpointerup={create_handler(PointerPhase::Release)} />
        </div>
    }
}

/// Returns the computed font size of `node` in pixels, so that the style sheet sizes chart labels.
pub fn read_font_size(node: &NodeRef) -> f64 {
    node.cast::<Element>()
        .and_then(|element| window().get_computed_style(&element).ok()?)
        .and_then(|style| style.get_property_value("font-size").ok())
        .and_then(|size| size.trim_end_matches("px").parse().ok())
        .unwrap_or(DEFAULT_FONT_SIZE)
}

fn paint_canvas(
    canvas: &HtmlCanvasElement,
    figure: &Figure,
    layout: &FigureLayout,
    palette: &Palette,
    (css_width, css_height): Point,
) -> Option<()> {
    let pixel_ratio = window().device_pixel_ratio();
    let width = (css_width * pixel_ratio).round() as u32;
    let height = (css_height * pixel_ratio).round() as u32;
    if width != canvas.width() || height != canvas.height() {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let x_scale = f64::from(width) / css_width / UNITS_PER_PIXEL;
    let y_scale = f64::from(height) / css_height / UNITS_PER_PIXEL;
    context.set_transform(x_scale, 0.0, 0.0, y_scale, 0.0, 0.0).ok()?;
    context.set_line_join("round");
    draw_figure(&mut CachedFillBackend::new(context)?, figure, layout, palette, 1.0);
    Some(())
}
