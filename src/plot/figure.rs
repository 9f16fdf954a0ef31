//! The contents of a chart, in data coordinates.

use super::axis::Axis;
use super::color::Paint;

pub type Point = (f64, f64);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub x: Axis,
    pub y: Axis,
    /// Drawn in order, so later marks cover earlier ones.
    pub marks: Vec<Mark>,
    pub legend: Vec<(Paint, String)>,
    /// Extends one axis so that a data unit has the same length on both.
    pub has_equal_aspect: bool,
    /// The minimum width of the y tick labels in ems, for aligning stacked charts.
    pub min_left_margin: f64,
    /// Draws a rectangle in the surface color behind each label, for legibility over other marks.
    pub has_label_backgrounds: bool,
}

impl Figure {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, ..Self::default() }
    }

    #[must_use]
    pub fn with_marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    #[must_use]
    pub fn with_legend_entry(mut self, paint: impl Into<Paint>, label: impl Into<String>) -> Self {
        self.legend.push((paint.into(), label.into()));
        self
    }
}

/// Widths and radii are in CSS pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        points: Vec<Point>,
        paint: Paint,
        width: f64,
    },
    /// A filled polygon.
    Polygon {
        points: Vec<Point>,
        paint: Paint,
    },
    /// A filled rectangle, given by opposite corners.
    Rectangle {
        corners: [Point; 2],
        paint: Paint,
    },
    Scatter {
        points: Vec<Point>,
        paint: Paint,
        radius: f64,
    },
    Label {
        position: Point,
        text: String,
        paint: Paint,
        align: Align,
    },
}

/// The position of a label relative to its anchor point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Center,
    Above,
    Below,
    Left,
    Right,
}
