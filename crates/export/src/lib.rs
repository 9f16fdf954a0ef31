//! Writes results as CSV tables and in the formats of other topic modeling tools.
//!
//! [`csv`] is the project's only CSV writer.

pub mod counts;
pub mod csv;
mod integer;
pub mod ldavis;
pub mod mallet;
mod results;
pub mod tables;
mod word_frequencies;

pub use results::{ModelResults, RankedWords};
