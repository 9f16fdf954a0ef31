//! The state of the Topics page: its input, its session, autosave and the stored runs.

mod config;
mod edits;
mod effect;
mod event;
mod input;
mod loading;
mod persistence;
mod reconcile;
mod session;
mod state;
mod update;
mod word_selection;

pub use config::{ChainChange, TopicsConfig};
pub use effect::{ChainRequest, StorageEffect, TopicsEffect, WorkerCommand};
pub use event::{StorageEvent, TopicsEvent};
pub use input::{Input, LoadedInput};
pub use session::{Topics, TopicsData, TopicsSession};
pub use state::TopicsState;
pub use word_selection::{WordEdit, WordSelection};
