//! Draws a figure on a plotters backend.

use plotters::prelude::{DrawingBackend, IntoFont, RGBAColor, ShapeStyle, TextStyle};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color as _, FontTransform};

use super::color::{Color, Paint, Palette};
use super::figure::{Align, Figure, Mark, Point};
use super::layout::{FigureLayout, LABEL_GAP, LINE_HEIGHT, SWATCH_WIDTH};
use super::text::FONT_FAMILY;

/// Backend coordinates are integers, so they are given in units finer than a pixel. The caller
/// scales the surface down by this factor, which keeps curves smooth at any pixel density.
pub const UNITS_PER_PIXEL: f64 = 8.0;

/// Font sizes are multiplied by `font_scale`, to compensate for a backend that rescales them.
pub fn draw_figure(
    backend: &mut impl DrawingBackend,
    figure: &Figure,
    layout: &FigureLayout,
    palette: &Palette,
    font_scale: f64,
) {
    let mut renderer = Renderer { backend, layout, palette, font_scale };
    renderer.fill_rectangle((0.0, 0.0), layout.size, Color::Surface.into());
    renderer.draw_grid();
    let (labels, shapes): (Vec<_>, Vec<_>) =
        figure.marks.iter().partition(|mark| matches!(mark, Mark::Label { .. }));
    shapes.into_iter().for_each(|mark| renderer.draw_mark(mark));
    renderer.clear_margins();
    renderer.draw_axes();
    renderer.draw_legend(figure);
    if figure.has_label_backgrounds {
        labels.iter().for_each(|mark| renderer.draw_label_background(mark));
    }
    labels.into_iter().for_each(|mark| renderer.draw_mark(mark));
}

/// Draws in CSS pixels. A shape for which the backend returns an error is skipped.
struct Renderer<'a, Backend> {
    backend: &'a mut Backend,
    layout: &'a FigureLayout,
    palette: &'a Palette,
    font_scale: f64,
}

fn to_backend_units((x, y): Point) -> (i32, i32) {
    const MAX_COORDINATE: f64 = 1e5;
    let [x, y] = [x, y].map(|pixels| {
        (pixels.clamp(-MAX_COORDINATE, MAX_COORDINATE) * UNITS_PER_PIXEL).round() as i32
    });
    (x, y)
}

impl<Backend: DrawingBackend> Renderer<'_, Backend> {
    fn draw_mark(&mut self, mark: &Mark) {
        let layout = self.layout;
        let project_points = |points: &[Point]| -> Vec<(i32, i32)> {
            let valid_points = points.iter().filter(|(x, y)| !x.is_nan() && !y.is_nan());
            valid_points.map(|&point| to_backend_units(layout.to_pixel(point))).collect()
        };
        match mark {
            Mark::Line { points, paint, width } => {
                let stroke_width = (width * UNITS_PER_PIXEL) as u32;
                let style = self.build_shape_style(*paint).stroke_width(stroke_width);
                let _ = self.backend.draw_path(project_points(points), &style);
            }
            Mark::Polygon { points, paint } => {
                let style = self.build_shape_style(*paint);
                let _ = self.backend.fill_polygon(project_points(points), &style);
            }
            Mark::Rectangle { corners: [start, end], paint } => {
                self.fill_rectangle(layout.to_pixel(*start), layout.to_pixel(*end), *paint);
            }
            Mark::Scatter { points, paint, radius } => {
                let radius = (radius * UNITS_PER_PIXEL) as u32;
                let style = self.build_shape_style(*paint);
                for center in project_points(points) {
                    let _ = self.backend.draw_circle(center, radius, &style, true);
                }
            }
            Mark::Label { position, text, paint, align } => {
                self.draw_label(text, layout.to_pixel(*position), *paint, *align);
            }
        }
    }

    fn draw_grid(&mut self) {
        let FigureLayout { top_left, bottom_right, y_ticks, .. } = self.layout;
        for (value, _) in y_ticks {
            let y = self.layout.to_pixel((0.0, *value)).1.floor();
            self.fill_rectangle((top_left.0, y), (bottom_right.0, y + 1.0), Color::Grid.into());
        }
    }

    /// Backends have no clipping, so marks outside the plot area are painted over.
    fn clear_margins(&mut self) {
        let size = self.layout.size;
        let (left, top) = self.layout.top_left;
        let (right, bottom) = self.layout.bottom_right;
        let surface = Color::Surface.into();
        self.fill_rectangle((0.0, 0.0), (size.0, top.floor() - 1.0), surface);
        self.fill_rectangle((0.0, bottom.floor() + 1.0), size, surface);
        self.fill_rectangle((0.0, 0.0), (left.floor() - 1.0, size.1), surface);
        self.fill_rectangle((right.ceil() + 1.0, 0.0), size, surface);
    }

    fn draw_axes(&mut self) {
        let layout = self.layout;
        let em = layout.font_size;
        let (left, top) = layout.top_left;
        let (right, bottom) = layout.bottom_right;
        let muted = Color::Muted.into();
        if !layout.x_ticks.is_empty() {
            self.fill_rectangle((left, bottom.floor()), (right, bottom.floor() + 1.0), muted);
        }
        for (value, label) in &layout.x_ticks {
            let x = layout.to_pixel((*value, 0.0)).0.floor();
            let label_y = bottom + (LABEL_GAP + 0.5 * LINE_HEIGHT) * em;
            self.fill_rectangle((x, bottom), (x + 1.0, bottom + 0.3 * em), muted);
            self.draw_label(label, (x, label_y), muted, Align::Center);
        }
        for (value, label) in &layout.y_ticks {
            self.draw_label(label, (left, layout.to_pixel((0.0, *value)).1), muted, Align::Left);
        }
        let x_title_center = (0.5 * (left + right), layout.size.1 - 0.5 * LINE_HEIGHT * em);
        self.draw_label(&layout.x.title, x_title_center, muted, Align::Center);
        let y_title_center = to_backend_units((0.55 * em, 0.5 * (top + bottom)));
        let rotated_style = self.build_text_style(muted).transform(FontTransform::Rotate270);
        let _ = self.backend.draw_text(&layout.y.title, &rotated_style, y_title_center);
    }

    fn draw_legend(&mut self, figure: &Figure) {
        let em = self.layout.font_size;
        for ((paint, label), &(x, y)) in figure.legend.iter().zip(&self.layout.legend_positions) {
            let right = x + (SWATCH_WIDTH - LABEL_GAP) * em;
            self.fill_rectangle((x, y - 0.35 * em), (right, y + 0.35 * em), *paint);
            self.draw_label(label, (right, y), Color::Text.into(), Align::Right);
        }
    }

    fn draw_label(&mut self, text: &str, anchor: Point, paint: Paint, align: Align) {
        let center = to_backend_units(self.compute_label_center(text, anchor, align));
        let _ = self.backend.draw_text(text, &self.build_text_style(paint), center);
    }

    fn draw_label_background(&mut self, mark: &Mark) {
        let Mark::Label { position, text, align, .. } = mark else { return };
        let (x, y) = self.compute_label_center(text, self.layout.to_pixel(*position), *align);
        let half_width = 0.5 * self.layout.measure_label(text.trim()) + 2.0;
        let half_height = 0.55 * self.layout.font_size;
        self.fill_rectangle(
            (x - half_width, y - half_height),
            (x + half_width, y + half_height),
            Color::Surface.with_opacity(0.8),
        );
    }

    /// The result is clamped, so that the label stays inside the figure.
    fn compute_label_center(&self, text: &str, (x, y): Point, align: Align) -> Point {
        let em = self.layout.font_size;
        let size = self.layout.size;
        let half_width = 0.5 * self.layout.measure_label(text);
        let half_height = 0.5 * LINE_HEIGHT * em;
        let (x, y) = match align {
            Align::Center => (x, y),
            Align::Above => (x, y - half_height - 0.2 * em),
            Align::Below => (x, y + half_height + 0.2 * em),
            Align::Left => (x - half_width - LABEL_GAP * em, y),
            Align::Right => (x + half_width + LABEL_GAP * em, y),
        };
        (x.min(size.0 - half_width).max(half_width), y.min(size.1 - half_height).max(half_height))
    }

    /// `start` and `end` are any two opposite corners.
    fn fill_rectangle(&mut self, start: Point, end: Point, paint: Paint) {
        let top_left = to_backend_units((start.0.min(end.0), start.1.min(end.1)));
        let bottom_right = to_backend_units((start.0.max(end.0), start.1.max(end.1)));
        let style = self.build_shape_style(paint);
        let _ = self.backend.draw_rect(top_left, bottom_right, &style, true);
    }

    fn resolve_paint(&self, paint: Paint) -> RGBAColor {
        let (red, green, blue) = self.palette.resolve_color(paint.color);
        RGBAColor(red, green, blue, paint.opacity)
    }

    fn build_shape_style(&self, paint: Paint) -> ShapeStyle {
        self.resolve_paint(paint).filled()
    }

    fn build_text_style(&self, paint: Paint) -> TextStyle<'static> {
        let font_size = self.layout.font_size * self.font_scale * UNITS_PER_PIXEL;
        let font = (FONT_FAMILY, font_size).into_font();
        font.color(&self.resolve_paint(paint)).pos(Pos::new(HPos::Center, VPos::Center))
    }
}
