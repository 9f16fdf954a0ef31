//! The events and effects of a lesson.

use lessons::LessonSnapshot;
use protocol::lessons::{SetAxes, StartLesson};

use crate::error::WorkerError;
use crate::playback::PlaybackCommand;
use crate::session::{SessionEffect, SessionEvent, SessionId};

#[derive(Debug, strum::IntoStaticStr, strum::VariantNames)]
pub enum LessonEvent {
    Playback(PlaybackCommand),
    Session(SessionEvent<LessonSnapshot>),
    /// The response to [`LessonEffect::StartLesson`].
    LessonStarted {
        session: SessionId,
        result: Result<Box<LessonSnapshot>, WorkerError>,
    },
}

#[derive(Debug)]
pub enum LessonEffect {
    Session(SessionEffect),
    StartLesson { session: SessionId, request: Box<StartLesson> },
    SetAxes { session: SessionId, request: SetAxes },
}

impl From<SessionEffect> for LessonEffect {
    fn from(effect: SessionEffect) -> Self {
        Self::Session(effect)
    }
}

/// Where a URL came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UrlOrigin {
    /// The address bar, a hyperlink or a slide. The lesson restarts, and plays if the URL says so.
    Navigation,
    /// A control. The lesson restarts only if its draws would differ, and stays paused if it was.
    Edit,
}
