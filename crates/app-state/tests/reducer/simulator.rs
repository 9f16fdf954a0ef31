//! Runs the reducer's effects against simulated services, at times that the test chooses.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use app_state::error::WorkerError;
use app_state::lesson_session::{LessonEffect, LessonEvent};
use app_state::playback::{PlaybackCommand, RunState};
use app_state::session::{SessionEvent, SessionId};
use app_state::topics::{Input, TopicsEffect, TopicsEvent, TopicsSession};
use app_state::url_state::UrlState;
use app_state::{AppState, Effect, Event, update};
use lessons::LessonRun;
use protocol::Blob;
use protocol::reader::InputFile;

use crate::chain::SimulatedChain;
use crate::invariants::{assert_invariants, list_event_names};
use crate::responses::{run_lesson_effect, run_page_effect, run_topics_effect};
use crate::storage::SimulatedStorage;
use crate::workers::{
    Workers, apply_session_effect, list_live_ids, mark_crashed, pop_effects, push_effect,
};

pub struct Simulator {
    pub state: AppState,
    pub address_bar: UrlState,
    pub storage: SimulatedStorage,
    pub topics_workers: Workers<SimulatedChain, TopicsEffect>,
    pub lesson_workers: Workers<LessonRun, LessonEffect>,
    /// The variant names of the events so far.
    pub event_names: BTreeSet<&'static str>,
    /// The effects that no session's worker runs.
    page_inbox: VecDeque<TopicsEffect>,
    is_frame_requested: bool,
    now: f64,
}

impl Simulator {
    /// A page that has loaded `#/{url}`. No effect has completed yet.
    pub fn new(url: &str) -> Self {
        Self::with_storage(UrlState::parse(url), SimulatedStorage::default())
    }

    /// A page that has loaded `#/{url}` and run until it is idle.
    pub fn from_finished_run(url: &str) -> Self {
        let mut simulator = Self::new(url);
        simulator.run_until_idle();
        simulator
    }

    fn with_storage(url: UrlState, storage: SimulatedStorage) -> Self {
        let mut simulator = Self {
            state: AppState::new(1),
            address_bar: url.clone(),
            storage,
            topics_workers: Workers::new(),
            lesson_workers: Workers::new(),
            event_names: BTreeSet::new(),
            page_inbox: VecDeque::new(),
            is_frame_requested: false,
            now: 0.0,
        };
        simulator.send_event(Event::PageLoaded(url));
        simulator
    }

    /// Discards everything but the storage and the address bar.
    pub fn reload_page(&mut self) {
        let mut page =
            Self::with_storage(self.address_bar.clone(), std::mem::take(&mut self.storage));
        page.event_names.append(&mut self.event_names);
        *self = page;
    }

    pub fn session(&self) -> &TopicsSession {
        self.state.topics.session().expect("there is a Topics session")
    }

    pub fn run_state(&self) -> RunState {
        self.state.topics.status().state
    }

    pub fn sweep_count(&self) -> u64 {
        self.state.topics.status().position.step_count
    }

    pub fn send_event(&mut self, event: impl Into<Event>) {
        for event in [Event::ClockAdvanced(self.now), event.into()] {
            self.event_names.extend(list_event_names(&event));
            for effect in update(&mut self.state, event) {
                self.queue_effect(effect);
            }
        }
        assert_invariants(&self.state, &self.address_bar, &self.list_live_workers());
    }

    pub fn send_command(&mut self, command: PlaybackCommand) {
        self.send_event(TopicsEvent::Playback(command));
    }

    pub fn navigate_to(&mut self, url: &str) {
        self.address_bar = UrlState::parse(url);
        self.send_event(Event::Navigated(self.address_bar.clone()));
    }

    pub fn edit_setting(&mut self, name: &str, value: &str) {
        self.send_event(Event::UrlEdited(self.state.url.with(name, value)));
    }

    pub fn open_file(&mut self, path: &str) {
        self.open_blob(path, Blob::from_bytes(Vec::new()));
    }

    pub fn open_blob(&mut self, path: &str, contents: Blob) {
        let file = InputFile { path: path.to_owned(), contents };
        self.send_event(TopicsEvent::OpenInput(Input::Files(Rc::new([file]))));
    }

    /// Advances the clock, then fires the timer and any requested animation frame.
    pub fn advance_time(&mut self, seconds: f64) {
        self.now += seconds;
        self.send_event(Event::TimerElapsed);
        if std::mem::take(&mut self.is_frame_requested) {
            self.send_event(Event::AnimationFrame(self.now));
        }
    }

    /// Completes the oldest effect of each worker and of the page. Returns whether there was any.
    pub fn complete_effects(&mut self) -> bool {
        let topics = pop_effects(&mut self.topics_workers);
        let lesson = pop_effects(&mut self.lesson_workers);
        let page = self.page_inbox.pop_front();
        let has_effects = !topics.is_empty() || !lesson.is_empty() || page.is_some();
        let mut events = Vec::new();
        for (id, effect) in topics {
            let worker = self.topics_workers.get_mut(&id).expect("the worker has an inbox");
            events.extend(run_topics_effect(worker, &mut self.storage, effect).map(Event::Topics));
        }
        for (id, effect) in lesson {
            let worker = self.lesson_workers.get_mut(&id).expect("the worker has an inbox");
            events.extend(run_lesson_effect(worker, effect).map(Event::Lesson));
        }
        events.into_iter().for_each(|event| self.send_event(event));
        let live_workers = list_live_ids(&self.topics_workers);
        if let Some(event) =
            page.and_then(|effect| run_page_effect(&live_workers, &mut self.storage, effect))
        {
            self.send_event(event);
        }
        has_effects
    }

    /// Completes effects, without advancing the clock, until there are none.
    pub fn complete_all_effects(&mut self) {
        assert!((0..10_000).any(|_| !self.complete_effects()), "effects do not terminate");
    }

    /// Completes effects and advances the clock until nothing more happens.
    pub fn run_until_idle(&mut self) {
        for _ in 0..10_000 {
            self.complete_all_effects();
            self.advance_time(if self.is_frame_requested { 0.25 } else { 1000.0 });
            if !self.complete_effects() && !self.is_frame_requested {
                return;
            }
        }
        panic!("the page does not become idle");
    }

    /// Crashes every worker that the page holds.
    pub fn crash_workers(&mut self) {
        let error = || WorkerError::Crashed("simulated".to_owned());
        for session in mark_crashed(&mut self.topics_workers) {
            self.send_event(TopicsEvent::Session(SessionEvent::WorkerFailed {
                session,
                error: error(),
            }));
        }
        for session in mark_crashed(&mut self.lesson_workers) {
            self.send_event(LessonEvent::Session(SessionEvent::WorkerFailed {
                session,
                error: error(),
            }));
        }
    }

    /// The Topics workers and the lesson workers that have not been terminated.
    fn list_live_workers(&self) -> [Vec<SessionId>; 2] {
        [list_live_ids(&self.topics_workers), list_live_ids(&self.lesson_workers)]
    }

    fn queue_effect(&mut self, effect: Effect) {
        match effect {
            Effect::WriteUrl(url) => self.address_bar = url,
            Effect::RequestAnimationFrame => {
                assert!(!self.is_frame_requested, "a frame is already requested");
                self.is_frame_requested = true;
            }
            Effect::Topics(effect) => {
                let id = match &effect {
                    TopicsEffect::Session(effect) => {
                        apply_session_effect(&mut self.topics_workers, *effect)
                    }
                    TopicsEffect::LoadInput { session, .. }
                    | TopicsEffect::StartChain { session, .. }
                    | TopicsEffect::SendCommand { session, .. }
                    | TopicsEffect::ReadInferenceText { session, .. }
                    | TopicsEffect::ExportFile { session, .. }
                    | TopicsEffect::DownloadRun { session, .. } => Some(*session),
                    TopicsEffect::StepToken { run, .. }
                    | TopicsEffect::CreateCheckpoint { chain: run, .. } => Some(run.session),
                    TopicsEffect::ReadStopWords(_)
                    | TopicsEffect::Storage(_)
                    | TopicsEffect::Tuning { .. } => return self.page_inbox.push_back(effect),
                };
                push_effect(&mut self.topics_workers, id, effect);
            }
            Effect::Lesson(effect) => {
                let id = match &effect {
                    LessonEffect::Session(effect) => {
                        apply_session_effect(&mut self.lesson_workers, *effect)
                    }
                    LessonEffect::StartLesson { session, .. }
                    | LessonEffect::SetAxes { session, .. } => Some(*session),
                };
                push_effect(&mut self.lesson_workers, id, effect);
            }
        }
    }
}
