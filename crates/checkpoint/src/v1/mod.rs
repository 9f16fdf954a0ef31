//! The on-disk types of format version 1.
//!
//! Users have files with these shapes, so serialized names, field order and defaults must not
//! change. The types contain no type of another crate, so a change elsewhere in the workspace
//! can't alter the format. `conversion` maps them to and from the types of `corpus`, `lda` and
//! `sampling`, and the engine converts its own types.
//!
//! A file is its [`Documents`] followed by a [`Run`].

mod conversion;
mod documents;
mod metadata;
mod report;
mod run;
mod settings;
mod state;

pub use documents::{Documents, DocumentsHeader, Language};
pub use metadata::{
    HeldOutScore, Metadata, TestSetSummary, TopicProfile, TopicQuality, Trial, TrialResult,
    decode_profiles, encode_profiles,
};
pub use report::{
    FileCount, ImportOptions, ImportReport, SkippedFile, SplitMode, TableReport, TextLayout,
};
pub use run::{Run, Tokens};
pub use settings::{
    CleaningOptions, Holdout, Initialization, LearningMethod, ModelKind, ModelSettings,
    ModelVariant, PriorLearning, RunConfig,
};
pub use state::{
    AlphaSampler, ChainState, CloudAverages, ConvergenceStatus, GeneratorState, History,
    PriorLearner, TopicAverage, Trace, UserEdits, WeightedWord,
};
