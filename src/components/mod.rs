//! The components that the pages share. They receive props and emit callbacks, and know no page.

mod alert;
mod chart;
mod chart_registry;
mod fields;
mod figure_export;
mod form;
mod icon;
mod input_events;
mod pager;
mod playback_controls;
mod popover;
mod progress_bar;
mod slider;
pub mod theme;
mod topic_colors;
pub mod word_cloud;

pub use alert::{Alert, render_validation_errors};
pub use chart::{Chart, ChartPointerEvent, PointerPhase, read_font_size};
pub use fields::SelectField;
pub use figure_export::{ExportableFigure, FigureExportList};
pub use form::Form;
pub use icon::Icon;
pub use input_events::{create_file_input_handler, read_input_value};
pub use pager::render_pager;
pub use playback_controls::PlaybackControls;
pub use popover::Popover;
pub use progress_bar::ProgressBar;
pub use slider::Slider;
pub use topic_colors::{
    ColoredText, format_color_class, render_bar_segment, render_mixture_bar, render_topic_badge,
    render_topic_tag,
};
