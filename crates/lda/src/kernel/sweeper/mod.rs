//! The sweep over a corpus. From the lowest layer up: its state, the acceptance stage of a round, a
//! whole round, and a whole sweep.

mod acceptance;
mod round;
mod state;
mod sweep;

pub use state::Sweeper;
