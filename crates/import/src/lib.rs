//! Converts files to documents.
//!
//! [`Importer`] extracts, decodes and parses each file independently as it is added. Everything
//! that depends on the other files (order, labels, splitting, language) is deferred to
//! [`Importer::finish`], so the order in which files are added does not matter.
//!
//! ```
//! use import::Importer;
//! use import_types::ImportOptions;
//!
//! let mut importer = Importer::new(ImportOptions::default());
//! let csv = b"year;text\n1999;Rain in Spain\n2000;Snow in Oslo\n";
//! importer.add_file("notes.csv", csv.to_vec())?;
//! let collection = importer.finish()?.collection;
//! assert_eq!(collection.texts.get(1), "Snow in Oslo");
//! assert_eq!(collection.find_column("year").unwrap().values.get(1), "2000");
//! # Ok::<(), import_types::ImportError>(())
//! ```
//!
//! # Features
//!
//! `pdf`, `office` and `segmenter` each enable a large third-party library. Each is linked into a
//! worker of its own, which is loaded only if a file needs it and is discarded if it panics.

mod archive;
mod assembly;
mod batch;
mod boilerplate;
mod content;
mod counts;
mod encoding;
mod error;
mod file_type;
mod formats;
mod html_text;
mod importer;
mod language;
mod lines;
pub mod parsers;
mod path;
#[cfg(feature = "segmenter")]
pub mod segmentation;
mod source;
mod splitting;
mod stop_words;
mod table;

pub use batch::FileHandle;
pub use importer::{Importer, ParseJob};
pub use language::needs_segmentation;
pub use stop_words::{check_stop_word_file_size, parse_stop_word_file};
