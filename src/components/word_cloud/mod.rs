//! An animated word cloud of DOM text.
//!
//! `layout` computes target boxes, `motion` moves boxes toward them, and `scene` combines the two
//! without any browser dependency. `renderer` mirrors a scene in the DOM, and `animator` schedules
//! its layouts and frames.

mod animator;
mod component;
mod geometry;
mod layout;
mod measure;
mod motion;
mod renderer;
mod scene;
mod svg_panel;
#[cfg(test)]
mod tests;

pub use animator::UpdateMode;
pub use component::WordCloud;
pub use svg_panel::render_svg_panel;
