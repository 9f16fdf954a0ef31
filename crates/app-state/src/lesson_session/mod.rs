//! The lessons' instance of the session machine. A session ends when the route changes.

mod kind;
mod message;
mod state;
mod view;

pub use kind::Lessons;
pub use message::{LessonEffect, LessonEvent, UrlOrigin};
pub use state::LessonState;
pub use view::LessonView;
