//! Describes the selected model.

mod model_bar;
mod text;

pub use model_bar::ModelBar;
pub use text::{
    describe_derivation_difference, describe_mallet_limitation, describe_model,
    describe_weight_factors,
};
