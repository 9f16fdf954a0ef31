//! The autosave policy, through the reducer.

use std::rc::Rc;

use app_state::error::{AppError, StorageError};
use app_state::playback::{PlaybackCommand, RunState};
use app_state::topics::{Input, StorageEvent, TopicsEvent};

use crate::simulator::Simulator;

const SHORT_RUN: &str = "topics?example=sonnets&seed=1&sweeps=10&pace=full";
const LONG_RUN: &str = "topics?example=sonnets&seed=1&sweeps=1000&pace=full";

fn rename_first_topic(simulator: &mut Simulator) {
    simulator.send_event(TopicsEvent::RenameTopic { topic: 0, name: "Love".to_owned() });
    simulator.run_until_idle();
}

fn complete_effect_rounds(simulator: &mut Simulator, round_count: usize) {
    (0..round_count).for_each(|_| assert!(simulator.complete_effects()));
}

#[test]
fn running_chain_is_saved_at_a_sweep_boundary_after_the_interval() {
    let mut simulator = Simulator::new(LONG_RUN);
    complete_effect_rounds(&mut simulator, 9);
    simulator.advance_time(1.9);
    complete_effect_rounds(&mut simulator, 10);
    assert!(simulator.storage.runs.is_empty());
    simulator.advance_time(0.2);
    complete_effect_rounds(&mut simulator, 10);
    let record = &simulator.storage.runs[0].record;
    let chain = simulator.storage.decode_chain(&record.run);
    assert_eq!(chain.half_sweep_count, 2 * u64::from(record.sweep_count));
    assert_eq!(simulator.run_state(), RunState::Running);
}

#[test]
fn pause_in_mid_sweep_defers_the_save_until_a_topic_is_renamed() {
    let mut simulator = Simulator::new(LONG_RUN);
    complete_effect_rounds(&mut simulator, 5);
    simulator.send_command(PlaybackCommand::Pause);
    simulator.run_until_idle();
    assert_eq!(simulator.state.topics.status().position.step_fraction, 0.5);
    assert!(simulator.storage.runs.is_empty());
    rename_first_topic(&mut simulator);
    assert_eq!(simulator.state.topics.status().position.step_fraction, 0.0);
    assert!(simulator.storage.runs[0].record.is_retained);
}

#[test]
fn each_chain_has_one_record() {
    let mut simulator = Simulator::from_finished_run(SHORT_RUN);
    simulator.send_command(PlaybackCommand::Extend);
    simulator.run_until_idle();
    assert_eq!(simulator.storage.list_sweep_counts(), [20]);
    simulator.navigate_to("topics?example=sonnets&seed=2&sweeps=7&pace=full");
    simulator.run_until_idle();
    assert_eq!(simulator.storage.list_sweep_counts(), [7, 20]);
    assert_eq!(simulator.state.topics.previous_run, None);
}

#[test]
fn replaced_chain_is_saved_before_its_worker_ends() {
    let mut simulator = Simulator::new(LONG_RUN);
    complete_effect_rounds(&mut simulator, 9);
    simulator.navigate_to("topics?seed=1");
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Empty);
    assert_eq!(simulator.storage.runs.len(), 1);
}

#[test]
fn deleted_run_is_not_stored_again() {
    let mut simulator = Simulator::from_finished_run(SHORT_RUN);
    let id = simulator.storage.runs[0].record.id.clone();
    simulator.send_event(StorageEvent::ListRuns);
    simulator.complete_all_effects();
    assert_eq!(simulator.state.topics.stored_runs.len(), 1);
    simulator.send_event(StorageEvent::DeleteRun { id });
    simulator.send_command(PlaybackCommand::Extend);
    simulator.run_until_idle();
    assert!(simulator.storage.runs.is_empty());
    assert!(simulator.state.topics.stored_runs.is_empty());
}

#[test]
fn replaced_named_run_can_be_resumed_with_or_without_storage() {
    for is_disabled in [false, true] {
        let mut simulator = Simulator::new(SHORT_RUN);
        simulator.storage.error = is_disabled.then_some(StorageError::Disabled);
        simulator.run_until_idle();
        rename_first_topic(&mut simulator);
        simulator.edit_setting("k", "4");
        simulator.run_until_idle();
        let previous = simulator.state.topics.previous_run.clone().expect("the run is offered");
        assert_eq!(previous.is_stored, !is_disabled);
        simulator.send_event(TopicsEvent::OpenInput(Input::Stored(Rc::new(previous.run))));
        simulator.run_until_idle();
        assert_eq!(simulator.session().run.snapshot().topic_name(0), Some("Love"));
    }
}

#[test]
fn consecutive_storage_failures_are_reported_once() {
    let mut simulator = Simulator::new(SHORT_RUN);
    simulator.storage.error = Some(StorageError::Disabled);
    simulator.run_until_idle();
    assert_eq!(simulator.state.topics.error, Some(StorageError::Disabled.into()));
    simulator.send_event(TopicsEvent::DismissError);
    rename_first_topic(&mut simulator);
    assert_eq!(simulator.state.topics.error, None);
}

#[test]
fn reload_offers_the_run_of_this_tab() {
    let mut simulator = Simulator::from_finished_run(SHORT_RUN);
    let expected = simulator.storage.runs[0].clone();
    simulator.reload_page();
    simulator.complete_effects();
    assert_eq!(simulator.state.topics.previous_run.map(|previous| previous.run), Some(expected));
}

#[test]
fn closing_during_a_restart_keeps_the_previous_chain() {
    let mut simulator = Simulator::from_finished_run(&format!("{LONG_RUN}&paused=1"));
    simulator.send_command(PlaybackCommand::Step);
    simulator.run_until_idle();
    simulator.send_command(PlaybackCommand::Step);
    simulator.send_command(PlaybackCommand::Restart);
    // The batch that was in flight returns a new snapshot.
    complete_effect_rounds(&mut simulator, 1);
    simulator.navigate_to("topics?seed=1");
    simulator.run_until_idle();
    assert!(
        simulator.storage.decode_chain(&simulator.storage.runs[0].record.run).half_sweep_count > 0
    );
}

#[test]
fn record_that_another_tab_wrote_is_not_overwritten() {
    let mut simulator = Simulator::from_finished_run(SHORT_RUN);
    simulator.storage.runs[0].record.saved_at += 0.5;
    for expected in [[10, 20], [10, 40]] {
        simulator.send_command(PlaybackCommand::Extend);
        simulator.run_until_idle();
        assert_eq!(simulator.storage.list_sweep_counts(), expected);
    }
}

#[test]
fn failed_listing_is_reported_unless_storage_is_disabled() {
    for (error, expected) in [
        (StorageError::Disabled, None),
        (StorageError::RequestFailed, Some(AppError::StoredRunsUnreadable)),
    ] {
        let mut simulator = Simulator::new("topics");
        simulator.storage.error = Some(error);
        simulator.send_event(StorageEvent::ListRuns);
        simulator.run_until_idle();
        assert_eq!(simulator.state.topics.error, expected);
        assert_eq!(simulator.run_state(), RunState::Empty);
    }
}

#[test]
fn failed_deletion_is_reported() {
    let mut simulator = Simulator::new("topics");
    simulator.storage.error = Some(StorageError::RequestFailed);
    simulator.send_event(StorageEvent::DeleteRun { id: "0".to_owned() });
    simulator.complete_effects();
    assert_eq!(simulator.state.topics.error, Some(AppError::DeletionFailed));
}

#[test]
fn unreadable_run_of_this_tab_is_reported_after_a_reload() {
    let mut simulator = Simulator::from_finished_run(SHORT_RUN);
    simulator.storage.unreadable_ids.push(simulator.storage.runs[0].record.id.clone());
    simulator.reload_page();
    simulator.run_until_idle();
    assert_eq!(simulator.state.topics.error, Some(AppError::PreviousRunUnreadable));
}

#[test]
fn baseline_trials_start_without_an_event_and_do_not_retain_the_run() {
    let simulator = Simulator::from_finished_run(&format!("{SHORT_RUN}&model=uncollapsed"));
    assert_eq!(simulator.session().data.tuning.finished_trials().len(), 1);
    assert!(!simulator.storage.runs[0].record.is_retained);
}
