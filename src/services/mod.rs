//! Browser effects. [`store`] runs the reducer, and `effects` runs what the reducer returns.

pub mod assets;
pub mod downloads;
mod effects;
pub mod file_drop;
pub mod file_import;
mod location;
mod run_store;
pub mod service_worker;
pub mod store;
pub mod worker_client;
pub mod worker_pool;
