//! Runs the effects of a lesson.

use app_state::lesson_session::{LessonEffect, LessonEvent};
use lessons::LessonSnapshot;
use yew::Callback;

use super::session::SessionWorkers;

pub struct LessonEffectRunner {
    workers: SessionWorkers<LessonSnapshot>,
    on_event: Callback<LessonEvent>,
}

impl LessonEffectRunner {
    pub fn new(on_event: Callback<LessonEvent>) -> Self {
        let on_session_event = on_event.reform(LessonEvent::Session);
        Self {
            workers: SessionWorkers::new(protocol::lessons::PROGRAM, on_session_event),
            on_event,
        }
    }

    pub fn run_effect(&mut self, effect: LessonEffect) {
        match effect {
            LessonEffect::Session(effect) => self.workers.run_effect(effect),
            LessonEffect::StartLesson { session, request } => {
                self.workers.send_request(session, &*request, &self.on_event, move |result| {
                    LessonEvent::LessonStarted { session, result: result.map(Box::new) }
                });
            }
            LessonEffect::SetAxes { session, request } => {
                self.workers.send_command(session, &request)
            }
        }
    }
}
