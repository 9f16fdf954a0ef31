//! Requests about results: a topic's words and neighbors, documents, and prevalence by metadata.

pub use engine::api::explore::*;

crate::requests! {
    RankWords => RankedWords,
    GetTopicMap => TopicMap,
    FindDocuments => DocumentPage,
    ReadDocument => Excerpt,
    GetPrevalence => Prevalence,
}
