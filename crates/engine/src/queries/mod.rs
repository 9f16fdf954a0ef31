//! Read-only queries about a run, and the token stepper.
//!
//! Every result is a bounded page and costs at most one pass over the tokens. No query builds the
//! document-topic matrix.

mod count_tables;
mod dates;
mod documents;
mod excerpt;
mod grouping;
mod import_report;
pub mod inference;
mod paging;
mod prevalence;
mod prior_samples;
mod query;
mod recovery;
mod search;
pub mod stepper;
mod topic_layout;
mod topics;
mod vocabulary;

pub use inference::concatenate_texts;
pub use prior_samples::draw_mixtures;
pub use query::{Query, QueryCache};
