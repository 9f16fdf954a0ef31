//! Requests about seed words and labels.

use engine::api::summary::RunSummary;
pub use engine::api::variant::*;

crate::requests! {
    UpdateSeedWords => RunSummary,
    GetLabelAccuracy => LabelAccuracy,
}
