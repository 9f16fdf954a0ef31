//! The application's state and rules, independent of the browser.
//!
//! [`update`] is the only function that changes an [`AppState`]. It applies an [`Event`], and returns
//! the [`Effect`]s that the page's services run. Their results come back as further events.
//!
//! ```
//! use app_state::playback::RunState;
//! use app_state::url_state::UrlState;
//! use app_state::{AppState, Effect, Event, update};
//!
//! let mut state = AppState::new(1);
//! let effects = update(&mut state, Event::PageLoaded(UrlState::parse("#/topics?example=bars")));
//! assert_eq!(state.topics.status().state, RunState::Reading);
//! assert!(matches!(effects.last(), Some(Effect::WriteUrl(url)) if url.get("seed").is_some()));
//! ```

mod app;
pub mod autosave;
pub mod error;
pub mod lesson_session;
pub mod lessons;
pub mod numbers;
pub mod pace;
pub mod playback;
pub mod presentation;
pub mod route;
pub mod scheduler;
pub mod selection;
pub mod session;
pub mod settings;
pub mod topics;
pub mod tuning;
pub mod url_state;

pub use app::{AppState, Effect, Event, update};
