//! The state machine that Topics and the lessons share.
//!
//! A session is one worker with the run that it holds. [`SessionMachine`] decides how a session
//! reaches a requested configuration, and schedules its batches. A [`SessionKind`] supplies what
//! differs between Topics and the lessons.

mod active;
mod kind;
mod machine;
mod message;
mod run;
mod state;

pub use active::Session;
pub use kind::{Environment, SessionKind};
pub use machine::{SessionFailure, SessionMachine, Transition};
pub use message::{RunKey, SessionEffect, SessionEvent, SessionId};
pub use run::Run;
pub use state::{PendingChange, PendingLoad, SessionState};
