//! Hooks that several pages and components share.

mod query;
mod size;
mod store;

pub use query::{QueryOptions, QueryResponse, use_query};
pub use size::use_size;
pub use store::{Dispatch, use_dispatch, use_selector, use_store};
