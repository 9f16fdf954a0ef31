//! Estimation of α and β from the topic assignments.
//!
//! Both methods place a Gamma(1, 1) hyperprior, with density e^(−x), on each α_k and on β. On the
//! log scale that density is x e^(−x), which vanishes at both ends, so an empty topic or a
//! single-document corpus drives no parameter to zero or infinity.

mod evidence;
mod histogram;
mod learner;
mod metropolis;
mod minka;

pub use evidence::Evidence;
pub use learner::{LearningMethod, PriorLearner, UPDATE_INTERVAL};
pub use metropolis::AlphaSampler;
