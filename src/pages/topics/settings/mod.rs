//! The form fields of the Topics settings.

mod import;
mod model;
mod panel;
mod synthetic_corpus;
mod variant;

pub use import::{render_detected_select, render_encoding_field};
pub use model::{render_average_field, render_prior_fields, render_topic_count_field};
pub use panel::SettingsPanel;
pub use synthetic_corpus::render_synthetic_corpus_fields;
