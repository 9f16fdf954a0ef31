//! The views and hooks that several tabs share.

mod bars;
mod card;
mod grouping;
mod passage_list;
mod scroll;
mod topic_select;

pub use bars::{find_scale_maximum, render_bar, render_heat_cell, render_pixel_grid};
pub use card::{read_response, render_caption, render_card, render_chart, render_placeholder};
pub use grouping::{render_column_select, render_missing_columns};
pub use passage_list::{PassageList, format_document_name};
pub use scroll::use_scroll_to_token;
pub use topic_select::TopicSelect;
