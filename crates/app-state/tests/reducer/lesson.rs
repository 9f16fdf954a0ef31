//! The transitions of a lesson.

use app_state::lesson_session::LessonEvent;
use app_state::playback::{PlaybackCommand, RunState};

use crate::simulator::Simulator;

const FINISHED_LESSON: &str = "sample/gaussian?n=20&seed=1&pace=full";

#[track_caller]
fn assert_idle_status(simulator: &mut Simulator, state: RunState, step_count: u64) {
    simulator.run_until_idle();
    let status = simulator.state.lesson.status();
    assert_eq!(status.state, state);
    assert_eq!(status.position.step_count, step_count);
}

#[test]
fn lesson_starts_only_if_the_url_has_a_step_count() {
    assert_idle_status(&mut Simulator::new(FINISHED_LESSON), RunState::Done, 20);
    assert_idle_status(&mut Simulator::new("sample/gaussian"), RunState::Paused, 0);
}

#[test]
fn edit_restarts_only_if_the_draws_differ_and_stays_paused() {
    let mut simulator = Simulator::from_finished_run("sample/gaussian?seed=1");
    simulator.send_event(LessonEvent::Playback(PlaybackCommand::Step));
    assert_idle_status(&mut simulator, RunState::Paused, 1);
    simulator.edit_setting("n", "50");
    assert_idle_status(&mut simulator, RunState::Paused, 1);
    simulator.edit_setting("mu", "3");
    assert_idle_status(&mut simulator, RunState::Paused, 0);
}

#[test]
fn navigation_restarts_and_follows_the_paused_key() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    simulator.navigate_to(&format!("{FINISHED_LESSON}&paused=1"));
    assert_idle_status(&mut simulator, RunState::Paused, 0);
}

#[test]
fn lower_step_count_replays_the_lesson() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    simulator.edit_setting("n", "5");
    assert_idle_status(&mut simulator, RunState::Done, 5);
}

#[test]
fn rapid_edits_keep_one_request_in_flight() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    for mean in 1..20 {
        simulator.edit_setting("mu", &mean.to_string());
    }
    assert_eq!(simulator.lesson_workers.values().flat_map(|worker| &worker.inbox).count(), 1);
    assert_idle_status(&mut simulator, RunState::Done, 20);
}

#[test]
fn invalid_setting_keeps_the_run_or_fails_without_one() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    simulator.edit_setting("sigma", "0");
    assert!(simulator.state.lesson.view().requested.is_err());
    assert_idle_status(&mut simulator, RunState::Done, 20);
    assert_idle_status(&mut Simulator::new("sample/gaussian?sigma=0"), RunState::Failed, 0);
}

#[test]
fn extend_multiplies_the_step_count_in_the_url() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    simulator.send_event(LessonEvent::Playback(PlaybackCommand::Extend));
    assert_eq!(simulator.address_bar.get("n"), Some("200"));
    assert_idle_status(&mut simulator, RunState::Done, 200);
}

#[test]
fn restart_after_a_crash_clears_the_error() {
    let mut simulator = Simulator::from_finished_run(FINISHED_LESSON);
    simulator.crash_workers();
    assert_idle_status(&mut simulator, RunState::Failed, 20);
    simulator.send_event(LessonEvent::Playback(PlaybackCommand::Restart));
    assert_idle_status(&mut simulator, RunState::Paused, 0);
    assert_eq!(simulator.state.lesson.view().error, None);
}
