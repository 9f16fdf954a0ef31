//! Requests to the topics worker, which owns the documents and the training run.
//!
//! The engine defines the value types. These modules re-export them, add the requests that concern
//! only the worker, and bind each request to its response.

mod control;
pub mod evaluation;
pub mod explore;
pub mod ground_truth;
pub mod inspection;
pub mod persistence;
pub mod variant;
pub mod words;

pub use control::{ExportFile, LoadDocuments, RenameTopic, SetTopicPage, UpdateCleaning};
pub use engine::EngineError;
pub use engine::api::config::{Holdout, ModelSettings, PriorLearning, RunConfig};
pub use engine::api::export::ExportFormat;
pub use engine::api::passage::{Mixture, Passage, PassageToken};
pub use engine::api::snapshot::{
    CLOUD_WORD_COUNT, MAX_TOPIC_NAME_LENGTH, Snapshot, TOPICS_PER_PAGE, TopicWords,
};
pub use engine::api::summary::{CorpusSize, RunSummary};
pub use engine::api::trace::Trace;
