//! Requests about the sampler: one token's update, the count tables, and the prior.

pub use engine::api::inspection::*;

crate::requests! {
    StepToken => TokenStep,
    GetCountTables => CountTableWindow,
    DrawMixtures => MixtureSamples,
}
