//! Interprets a table of any format: one document per row, with the other cells as metadata.

mod column_names;
mod count_matrix;
mod grid;
mod header;
mod records;
mod statistics;

pub(crate) use column_names::is_common_column_name;
pub(crate) use grid::Grid;
pub(crate) use header::{MAX_PREAMBLE_ROWS, split_header};
pub(crate) use records::extract_records;
pub(crate) use statistics::collect_distinct;
