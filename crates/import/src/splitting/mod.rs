//! Splits prose into documents.

mod line_wrapping;
mod mode_detection;
mod sections;
mod sentences;
mod splitter;
mod words;

pub(crate) use splitter::split_text;
pub(crate) use words::count_words;
