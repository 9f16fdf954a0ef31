//! Requests about the ground truth of a synthetic corpus.

pub use engine::api::ground_truth::*;

crate::requests! {
    GetRecovery => RecoveryReport,
}
