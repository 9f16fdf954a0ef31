//! The URL fragment, `#/ROUTE?name=value&...`, and the typed settings that are parsed from it.

mod choice;
mod error;
mod fragment;
mod parse;
mod reader;
mod setting;

pub use choice::{Choice, parse_choice};
pub use error::{InvalidValue, ValidationError};
pub use fragment::UrlState;
pub use parse::{parse_bool, parse_integer, parse_number};
pub use reader::SettingsReader;
pub use setting::{MAX_SEED, Parameter, SEED, Setting};
