//! Charts. A [`Figure`] is plain data, which [`draw_figure`] draws on any plotters backend.

mod axis;
mod canvas;
mod color;
pub mod dom_to_svg;
mod figure;
mod layout;
mod renderer;
pub mod svg;
pub mod text;

pub use axis::{Axis, Ticks};
pub use canvas::CachedFillBackend;
pub use color::{Color, Paint, Palette, Rgb};
pub use figure::{Align, Figure, Mark, Point};
pub use layout::FigureLayout;
pub use renderer::{UNITS_PER_PIXEL, draw_figure};
