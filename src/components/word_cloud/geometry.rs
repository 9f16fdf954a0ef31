//! The bounding box of a word in a cloud.

/// The line height in ems. It must match that of `.word-cloud li` in the style sheet.
pub const LINE_HEIGHT: f64 = 1.05;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WordBox {
    /// In pixels from the center of the cloud.
    pub center: Point,
    /// In pixels. A word of size 0 is hidden.
    pub font_size: f64,
    pub width_ems: f64,
}

impl WordBox {
    /// A box of size 0 at the center of the cloud.
    pub fn new_hidden(width_ems: f64) -> Self {
        Self { width_ems, ..Self::default() }
    }

    pub fn half_size(&self) -> Point {
        (0.5 * self.width_ems * self.font_size, 0.5 * LINE_HEIGHT * self.font_size)
    }

    /// Returns the box as it is displayed. Rasterizing glyphs is most of a cloud's cost: integer
    /// font sizes hit the browser's glyph cache, and integer positions avoid many repaints.
    pub fn snap_to_pixels(&self) -> Self {
        Self {
            center: (self.center.0.round(), self.center.1.round()),
            font_size: self.font_size.floor(),
            width_ems: self.width_ems,
        }
    }
}
