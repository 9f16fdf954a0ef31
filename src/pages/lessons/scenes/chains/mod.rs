//! The form and the plots that the MCMC lessons share.

mod fields;
mod plots;

pub use fields::render_chain_fields;
pub use plots::{ChainPlots, KernelOverlay};
