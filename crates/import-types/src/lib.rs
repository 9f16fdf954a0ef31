//! The options, report and errors of an import.
//!
//! These types are separate from the `import` crate so that the protocol, the application state,
//! checkpoints and the page can use them without compiling any reader or its libraries.

mod error;
mod imported_collection;
mod languages;
pub mod limits;
mod options;
mod parser;
mod report;
mod skip_reason;

pub use error::ImportError;
pub use imported_collection::ImportedCollection;
pub use languages::{LANGUAGES, LanguageInfo};
pub use options::{ImportOptions, SplitMode, TextLayout};
pub use parser::{ParseError, ParserKind};
pub use report::{FileCount, ImportReport, SkippedFile, TableReport};
pub use skip_reason::{SkipReason, UnsupportedFormat};
