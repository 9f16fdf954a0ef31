//! A reader for each file format, and the dispatch among them.

mod delimited;
mod dispatch;
mod html;
mod json;
mod ldac;
mod mail;
mod markdown;
mod mbox;
mod name_label_text;
mod pdf;
mod quoting;
mod separator;
mod spreadsheet;
mod text_file;
mod uci;

pub(crate) use dispatch::{read_parser_output, read_text_file};
