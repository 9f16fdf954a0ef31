//! Runs the reducer's effects, and reports their results as events. It makes no decisions.

mod checkpoint;
mod lesson;
mod session;
mod storage;
mod topics;

use app_state::session::SessionId;
use app_state::{Effect, Event};
use gloo::render::{AnimationFrame, request_animation_frame};
use yew::Callback;

use self::lesson::LessonEffectRunner;
use self::topics::TopicsEffectRunner;
use super::location;
use super::worker_client::WorkerClient;

pub struct EffectRunner {
    on_event: Callback<Event>,
    topics: TopicsEffectRunner,
    lesson: LessonEffectRunner,
    /// Dropping the handle cancels the request.
    animation_frame: Option<AnimationFrame>,
}

impl EffectRunner {
    pub fn new(on_event: Callback<Event>) -> Self {
        Self {
            topics: TopicsEffectRunner::new(on_event.reform(Event::Topics)),
            lesson: LessonEffectRunner::new(on_event.reform(Event::Lesson)),
            on_event,
            animation_frame: None,
        }
    }

    pub fn run_effect(&mut self, effect: Effect) {
        match effect {
            Effect::WriteUrl(url) => location::write_url(&url),
            Effect::RequestAnimationFrame => {
                let on_event = self.on_event.clone();
                self.animation_frame = Some(request_animation_frame(move |timestamp_ms| {
                    on_event.emit(Event::AnimationFrame(timestamp_ms / 1000.0));
                }));
            }
            Effect::Topics(effect) => self.topics.run_effect(effect),
            Effect::Lesson(effect) => self.lesson.run_effect(effect),
        }
    }

    pub fn find_topics_worker(&self, session: SessionId) -> Option<WorkerClient> {
        self.topics.find_worker(session).cloned()
    }
}
