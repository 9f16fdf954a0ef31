//! Exports the figures on the page as SVG and PNG.
//!
//! Every element with a `data-figure="TITLE"` attribute is listed. A chart is drawn again from its
//! figure, and any other element is converted from the DOM.

use std::rc::Rc;

use gloo::file::ObjectUrl;
use gloo::utils::document;
use protocol::Blob;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use super::chart_registry::find_figure;
use super::theme::with_light_theme;
use crate::hooks::use_size;
use crate::plot::svg::{self, SvgPanel};
use crate::plot::{Palette, Point, dom_to_svg};
use crate::services::assets::fetch_blob;
use crate::services::downloads::{build_file_name, download_blob};

const MIN_CHART_SIZE: Point = (560.0, 340.0);
/// PNG pixels per CSS pixel, which gives about 300 dpi in print.
const PNG_SCALE: f64 = 3.0;

/// A figure in the export list. It is rendered only when it is downloaded.
#[derive(Clone, PartialEq)]
pub struct ExportableFigure {
    pub name: String,
    pub render_panels: Callback<Rc<Palette>, Vec<SvgPanel>>,
}

#[derive(Clone, Copy)]
enum ImageFormat {
    Svg,
    Png,
}

impl ImageFormat {
    fn label(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FigureExportListProps {
    /// Returns the figures to list after those on the page.
    #[prop_or_default]
    pub extra_figures: Option<Callback<(), Vec<ExportableFigure>>>,
}

#[component]
pub fn FigureExportList(props: &FigureExportListProps) -> Html {
    let list = use_node_ref();
    // The list has a size only while its menu is open.
    let is_open = use_size(&list).is_some();
    let has_failed = use_state_eq(|| false);
    let mut figures = Vec::new();
    if is_open {
        figures.extend(list_page_figures());
        figures.extend(props.extra_figures.iter().flat_map(|callback| callback.emit(())));
    }
    let render_button = |figure: &ExportableFigure, format: ImageFormat| {
        let label = format!("{} as {}", figure.name, format.label());
        let figure = figure.clone();
        let has_failed = has_failed.setter();
        let onclick = move |_| {
            let download = download_figure(figure.clone(), format);
            let has_failed = has_failed.clone();
            wasm_bindgen_futures::spawn_local(
                async move { has_failed.set(download.await.is_err()) },
            );
        };
        html! { <button aria-label={label} {onclick}>{format.label()}</button> }
    };
    html! {
        <ul class="figure-list" ref={list}>
            if *has_failed {
                <li class="field-error" role="alert">{"The browser could not render that image."}</li>
            }
            for figure in &figures {
                <li>
                    <span title={figure.name.clone()}>{&figure.name}</span>
                    {render_button(figure, ImageFormat::Svg)}
                    {render_button(figure, ImageFormat::Png)}
                </li>
            }
        </ul>
    }
}

/// Lists the elements that have a `data-figure` attribute, in document order.
fn list_page_figures() -> impl Iterator<Item = ExportableFigure> {
    let node_list = document().query_selector_all("[data-figure]").ok();
    let nodes = (0..).map_while(move |index| node_list.as_ref()?.get(index));
    nodes.map(JsCast::unchecked_into).map(|element: Element| {
        let name = element.get_attribute("data-figure").unwrap_or_default();
        let title = name.clone();
        let render_panels =
            move |palette: Rc<Palette>| vec![render_panel(title.clone(), &element, &palette)];
        ExportableFigure { name, render_panels: render_panels.into() }
    })
}

fn render_panel(title: String, element: &Element, palette: &Palette) -> SvgPanel {
    let Some(figure) = find_figure(element) else {
        return dom_to_svg::convert_element(title, element);
    };
    let width = MIN_CHART_SIZE.0.max(element.client_width().into());
    let height = MIN_CHART_SIZE.1.max(element.client_height().into());
    SvgPanel::from_figure(title, &figure, (width, height), palette)
}

async fn download_figure(figure: ExportableFigure, format: ImageFormat) -> Result<(), JsValue> {
    let (panels, palette) =
        with_light_theme(|palette| (figure.render_panels.emit(palette.clone()), palette));
    let font_url = fetch_font_data_url().await.unwrap_or_default();
    let (markup, size) = svg::render_document(&panels, &palette, &font_url);
    let svg = gloo::file::Blob::new_with_options(markup.as_str(), Some("image/svg+xml"));
    let image: web_sys::Blob = match format {
        ImageFormat::Svg => svg.into(),
        ImageFormat::Png => rasterize_svg(svg, size).await?,
    };
    download_blob(&build_file_name(&figure.name, format.label()), Blob::from(image));
    Ok(())
}

async fn fetch_font_data_url() -> Option<String> {
    let font = fetch_blob("fonts/latin.woff2").await.ok()?;
    gloo::file::futures::read_as_data_url(&font.to_web().into()).await.ok()
}

/// Converts `svg`, whose `size` is in CSS pixels, to PNG.
async fn rasterize_svg(svg: gloo::file::Blob, size: Point) -> Result<web_sys::Blob, JsValue> {
    let url = ObjectUrl::from(svg);
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let width = PNG_SCALE * size.0;
    let height = PNG_SCALE * size.1;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let png = js_sys::Promise::new(&mut |resolve, reject| {
        let _ = canvas.to_blob(&resolve).map_err(|error| reject.call1(&JsValue::NULL, &error));
    });
    JsFuture::from(png).await?.dyn_into()
}
