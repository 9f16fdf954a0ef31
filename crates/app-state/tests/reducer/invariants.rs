//! The properties that hold after every event.

use app_state::lesson_session::LessonEvent;
use app_state::playback::RunState;
use app_state::session::{Session, SessionId, SessionKind, SessionState};
use app_state::topics::TopicsEvent;
use app_state::url_state::{SEED, UrlState};
use app_state::{AppState, Event};

use crate::chain::format_config;

/// `live_workers` holds the Topics workers, then the lesson workers.
pub fn assert_invariants(
    state: &AppState,
    address_bar: &UrlState,
    live_workers: &[Vec<SessionId>; 2],
) {
    assert_eq!(*address_bar, state.url, "the address bar is out of date");
    assert!(state.url.get(SEED.name).is_some(), "{} has no seed", state.url);
    assert_machine_invariants(state.topics.machine.state(), &live_workers[0]);
    assert_machine_invariants(state.lesson.machine.state(), &live_workers[1]);
    if state.is_topics_displayed() {
        assert_eq!(state.url, state.topics.url);
    } else {
        assert_ne!(state.topics.status().state, RunState::Running, "a hidden page is sampling");
    }
    if let Some(session) = state.topics.session() {
        let expected = format_config(&session.config.settings.run_config);
        assert_eq!(session.run.snapshot().keywords[0], expected, "the snapshot has other settings");
        let effective_model = &session.data.effective_settings.run_config.model;
        assert_eq!(effective_model.topic_count, session.topic_count());
    }
    if let SessionState::Ready(session) = state.topics.machine.state()
        && state.topics.validation_errors.is_empty()
    {
        assert_eq!(session.config.url, state.topics.url, "a valid URL has not been applied");
    }
    if let Some(session) = state.lesson.machine.session() {
        assert_eq!(session.config.route, state.url.route, "a lesson outlives its route");
    }
    if let SessionState::Ready(session) = state.lesson.machine.state()
        && let Ok(requested) = state.lesson.view().requested
    {
        assert_eq!(session.config, requested, "a valid plan has not been applied");
    }
}

fn assert_machine_invariants<K: SessionKind>(state: &SessionState<K>, live_workers: &[SessionId]) {
    let mut expected: Vec<_> = state.session().map(Session::id).into_iter().collect();
    match state {
        SessionState::Loading { load, .. } => expected.push(load.id),
        SessionState::Ready(session) | SessionState::Reconfiguring { session, .. } => {
            assert!(!session.has_failed);
        }
        SessionState::Failed(Some(session)) => assert!(session.has_failed),
        SessionState::Empty | SessionState::Failed(None) => {}
    }
    assert_eq!(live_workers, expected, "a worker has leaked, or was terminated while in use");
}

/// The variant names of `event` and of the events nested in it.
pub fn list_event_names(event: &Event) -> Vec<&'static str> {
    let mut names = vec![event.into()];
    match event {
        Event::Topics(event) => {
            names.push(event.into());
            match event {
                TopicsEvent::Storage(event) => names.push(event.into()),
                TopicsEvent::Session(event) => names.push(event.into()),
                _ => {}
            }
        }
        Event::Lesson(event) => {
            names.push(event.into());
            if let LessonEvent::Session(event) = event {
                names.push(event.into());
            }
        }
        _ => {}
    }
    names
}
