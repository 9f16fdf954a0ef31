//! Requests that load documents, and start, change or export a run.

use corpus::CleaningOptions;
use engine::api::config::RunConfig;
use engine::api::export::ExportFormat;
use engine::api::ground_truth::SyntheticCorpusConfig;
use engine::api::summary::RunSummary;
use serde::{Deserialize, Serialize};

use crate::blob::Blob;

crate::requests! {
    LoadDocuments => (),
    RunConfig => RunSummary,
    UpdateCleaning => RunSummary,
    SetTopicPage => (),
    RenameTopic => (),
    ExportFile => Blob,
}

/// Gives a new worker its documents.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LoadDocuments {
    /// An encoded `ImportedCollection`, from the reader worker.
    Collection(Blob),
    /// The JSON of a bundled example: a list of `[name, values]` columns.
    Example(Blob),
    /// A synthetic corpus, which the worker generates.
    Generated(SyntheticCorpusConfig),
}

/// Changes the cleaning options, but not the tokenization mode. The chain continues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UpdateCleaning(pub CleaningOptions);

/// Selects the page of topics whose clouds later snapshots hold. A new run starts at page 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetTopicPage {
    pub page: u32,
}

/// Sets the name of `topic`. An empty `name` removes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RenameTopic {
    pub topic: u32,
    pub name: String,
}

/// Writes the current state of the run to a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExportFile(pub ExportFormat);
