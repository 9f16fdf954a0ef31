//! Computes a figure's margins and ticks, and the mapping between data and pixel coordinates.

use super::axis::{Axis, Tick, Ticks};
use super::figure::{Figure, Point};
use super::text::{self, FontWeight};

/// The space between an axis and its labels, in ems.
pub(super) const LABEL_GAP: f64 = 0.4;
/// The height of a line of labels, in ems.
pub(super) const LINE_HEIGHT: f64 = 1.25;
/// The width of a legend swatch, and of the space after each legend entry, in ems.
pub(super) const SWATCH_WIDTH: f64 = 1.1;

/// A figure's geometry at one size, in CSS pixels.
#[derive(Clone, Debug)]
pub struct FigureLayout {
    pub(super) size: Point,
    pub(super) font_size: f64,
    /// The corners of the plot area, which contains the data.
    pub(super) top_left: Point,
    pub(super) bottom_right: Point,
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) x_ticks: Vec<Tick>,
    pub(super) y_ticks: Vec<Tick>,
    /// The left edge and vertical center of each legend entry.
    pub(super) legend_positions: Vec<Point>,
}

impl FigureLayout {
    pub fn new(figure: &Figure, size: Point, font_size: f64) -> Self {
        let mut layout = Self {
            size,
            font_size,
            top_left: (0.0, 0.0),
            bottom_right: size,
            x: figure.x.clone(),
            y: figure.y.clone(),
            x_ticks: Vec::new(),
            y_ticks: Vec::new(),
            legend_positions: Vec::new(),
        };
        layout.position_legend(figure);
        layout.fit_margins(figure.min_left_margin);
        if figure.has_equal_aspect {
            layout.equalize_aspect();
            layout.select_y_ticks();
        }
        layout.select_x_ticks();
        layout
    }

    pub fn to_pixel(&self, (x, y): Point) -> Point {
        let (width, height) = self.plot_size();
        (
            self.top_left.0 + self.x.normalize_value(x) * width,
            self.bottom_right.1 - self.y.normalize_value(y) * height,
        )
    }

    pub fn to_data(&self, (x, y): Point) -> Point {
        let (width, height) = self.plot_size();
        (
            self.x.interpolate_value((x - self.top_left.0) / width),
            self.y.interpolate_value((self.bottom_right.1 - y) / height),
        )
    }

    pub(super) fn measure_label(&self, label: &str) -> f64 {
        text::measure_width(label, FontWeight::Regular) * self.font_size
    }

    fn plot_size(&self) -> Point {
        let width = self.bottom_right.0 - self.top_left.0;
        let height = self.bottom_right.1 - self.top_left.1;
        (width.max(1.0), height.max(1.0))
    }

    fn measure_widest_label(&self, ticks: &[Tick]) -> f64 {
        ticks.iter().map(|(_, label)| self.measure_label(label)).fold(0.0, f64::max)
    }

    fn position_legend(&mut self, figure: &Figure) {
        let em = self.font_size;
        let mut x = 0.0;
        let mut y = 0.5 * LINE_HEIGHT * em;
        for (_, label) in &figure.legend {
            let width = self.measure_label(label) + SWATCH_WIDTH * em;
            if x > 0.0 && x + width > self.size.0 {
                x = 0.0;
                y += LINE_HEIGHT * em;
            }
            self.legend_positions.push((x, y));
            x += width + SWATCH_WIDTH * em;
        }
    }

    fn fit_margins(&mut self, min_left_margin: f64) {
        let em = self.font_size;
        let reserve_line = |is_visible: bool| if is_visible { LINE_HEIGHT * em } else { 0.0 };
        let legend_height = self.legend_positions.last().map_or(0.0, |(_, y)| y + 0.6 * em);
        self.top_left.1 = legend_height + 0.6 * em;
        let x_label_height = reserve_line(!self.x.compute_ticks(3).is_empty())
            + reserve_line(!self.x.title.is_empty());
        self.bottom_right = (self.size.0 - 0.6 * em, self.size.1 - x_label_height - LABEL_GAP * em);
        self.select_y_ticks();
        // Rounded up to whole ems, so that the margin is stable while the labels change.
        let y_label_ems = (self.measure_widest_label(&self.y_ticks) / em + LABEL_GAP).ceil();
        self.top_left.0 =
            reserve_line(!self.y.title.is_empty()) + y_label_ems.max(min_left_margin) * em;
    }

    fn select_y_ticks(&mut self) {
        let ems_per_tick = if matches!(self.y.ticks, Ticks::Labeled(_)) { 1.1 } else { 2.2 };
        let max_count = (self.plot_size().1 / (ems_per_tick * self.font_size)) as usize + 1;
        self.y_ticks = self.y.compute_ticks(max_count);
    }

    /// Selects as many ticks as fit with 0.8 em between their labels.
    fn select_x_ticks(&mut self) {
        let width = self.plot_size().0;
        let ems_per_tick = if matches!(self.x.ticks, Ticks::Labeled(_)) { 1.0 } else { 3.0 };
        let mut max_count = (width / (ems_per_tick * self.font_size)) as usize + 1;
        loop {
            self.x_ticks = self.x.compute_ticks(max_count);
            let min_spacing = self.measure_widest_label(&self.x_ticks) + 0.8 * self.font_size;
            let is_separated = |[(left, _), (right, _)]: &[Tick; 2]| {
                let fraction = self.x.normalize_value(*right) - self.x.normalize_value(*left);
                fraction.abs() * width >= min_spacing
            };
            if max_count <= 2 || self.x_ticks.array_windows().all(is_separated) {
                return;
            }
            max_count = max_count.min(self.x_ticks.len()) - 1;
        }
    }

    fn equalize_aspect(&mut self) {
        let (width, height) = self.plot_size();
        let compute_span = |axis: &Axis| axis.range.end - axis.range.start;
        let units_per_pixel = (compute_span(&self.x) / width).max(compute_span(&self.y) / height);
        for (axis, length) in [(&mut self.x, width), (&mut self.y, height)] {
            let midpoint = axis.interpolate_value(0.5);
            let half_span = 0.5 * units_per_pixel * length;
            axis.range = midpoint - half_span..midpoint + half_span;
        }
    }
}
