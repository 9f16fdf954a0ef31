//! Requests about the import, the effect of cleaning, and the vocabulary.

pub use engine::api::words::*;

crate::requests! {
    GetImportSummary => ImportSummary,
    ListOmissions => OmissionPage,
    GetCleaningPreview => CleaningPreview,
    ListWords => WordPage,
}
