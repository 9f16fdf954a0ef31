//! The plots that several lessons share, and their building blocks.

pub mod chart;
pub mod diagnostics;
pub mod error_trace;
pub mod histogram;
pub mod inverse_transform;
pub mod labels;
pub mod marks;
pub mod scatter;
