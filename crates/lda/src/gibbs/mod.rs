//! The Gibbs samplers: one chain type, parameterized by its sweep algorithm.

mod algorithm;
mod chain;
mod collapsed;
mod initialization;
mod likelihood;
mod state;
mod uncollapsed;

pub use chain::Chain;
pub use collapsed::CollapsedSweep;
pub use initialization::Initialization;
pub use uncollapsed::UncollapsedSweep;
