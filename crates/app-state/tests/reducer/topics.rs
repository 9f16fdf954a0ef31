//! The transitions of the Topics page.

use app_state::Event;
use app_state::playback::{PlaybackCommand, RunState};
use app_state::session::{SessionEffect, SessionState};
use app_state::topics::{TopicsEffect, TopicsEvent, WordEdit};
use protocol::Blob;

use crate::chain::build_rejection;
use crate::responses::EMPTY_FILE;
use crate::simulator::Simulator;

const SONNETS: &str = "topics?example=sonnets&seed=1&sweeps=10&pace=full";

fn count_queued_batches(simulator: &Simulator) -> usize {
    let inbox = &simulator.topics_workers[&simulator.session().id()].inbox;
    let is_batch =
        |effect: &&_| matches!(effect, TopicsEffect::Session(SessionEffect::RunBatch { .. }));
    inbox.iter().filter(is_batch).count()
}

/// A run at full pace that has done some sweeps, and is far from its target.
fn start_long_run() -> Simulator {
    let mut simulator = Simulator::new("topics?example=sonnets&seed=1&sweeps=1000&pace=full");
    (0..8).for_each(|_| assert!(simulator.complete_effects()));
    simulator
}

fn edit_word(simulator: &mut Simulator, word: &str, edit: WordEdit) {
    let word = word.to_owned();
    simulator.send_event(TopicsEvent::SelectWord { word, is_removed: false, topic: None });
    simulator.send_event(TopicsEvent::EditWord(edit));
}

#[test]
fn example_url_loads_and_runs_to_its_target() {
    let mut simulator = Simulator::new(SONNETS);
    assert_eq!(simulator.run_state(), RunState::Reading);
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Done);
    assert_eq!(simulator.sweep_count(), 10);
}

#[test]
fn empty_url_gets_the_topics_route_and_a_seed() {
    let simulator = Simulator::new("");
    assert_eq!(simulator.run_state(), RunState::Empty);
    assert!(simulator.address_bar.to_string().starts_with("#/topics?seed="));
}

#[test]
fn full_pace_keeps_two_batches_queued_and_throttles_the_status() {
    let mut simulator = start_long_run();
    let status = simulator.state.topics.status();
    for _ in 0..20 {
        simulator.complete_effects();
        assert_eq!(count_queued_batches(&simulator), 2);
        assert_eq!(simulator.state.topics.status(), status);
    }
    simulator.advance_time(0.25);
    assert!(simulator.sweep_count() > status.position.step_count);
}

#[test]
fn invalid_setting_keeps_pending_input_until_it_is_fixed() {
    let mut simulator = Simulator::new("topics?k=many&sweeps=5");
    simulator.open_file("a.txt");
    assert_eq!(simulator.run_state(), RunState::Failed);
    simulator.edit_setting("k", "3");
    simulator.run_until_idle();
    assert_eq!(simulator.session().data.name, "a.txt");
}

#[test]
fn rejected_input_keeps_the_session_and_its_url() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    let key = simulator.session().key;
    simulator.open_file(EMPTY_FILE);
    simulator.run_until_idle();
    assert_eq!(simulator.session().key, key);
    assert_eq!(simulator.state.topics.error, Some(build_rejection().into()));
    assert_eq!(simulator.address_bar.get("example"), Some("sonnets"));
}

#[test]
fn rejected_input_is_retried_after_a_setting_changes() {
    let mut simulator = Simulator::new("topics?sweeps=5&min-count=9999");
    simulator.open_file("a.txt");
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Failed);
    simulator.edit_setting("min-count", "1");
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Done);
}

#[test]
fn rejected_change_restores_the_url() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    simulator.edit_setting("min-count", "9999");
    simulator.run_until_idle();
    assert_eq!(simulator.address_bar.get("min-count"), None);
    assert_eq!(simulator.run_state(), RunState::Done);
    assert!(simulator.state.topics.error.is_some());
}

#[test]
fn cancel_returns_to_empty_without_an_error() {
    let mut simulator = Simulator::new(SONNETS);
    simulator.send_event(TopicsEvent::CancelLoad);
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Empty);
    assert_eq!(simulator.address_bar.get("example"), None);
}

#[test]
fn only_the_latest_setting_follows_a_pending_change() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    for topic_count in ["3", "4", "5"] {
        simulator.edit_setting("k", topic_count);
        assert!(matches!(
            simulator.state.topics.machine.state(),
            SessionState::Reconfiguring { .. }
        ));
    }
    simulator.run_until_idle();
    assert_eq!(simulator.session().topic_count(), 5);
    assert_eq!(simulator.session().key.epoch, 2);
}

#[test]
fn setting_restarts_the_chain_only_if_the_chain_depends_on_it() {
    for (name, value, expected_sweep_count) in [
        ("k", "3", 0),
        ("clean", "off", 0),
        ("seed-words", "rose", 0),
        ("stop", "rose", 1),
        ("sweeps", "20", 1),
        ("tab", "words", 1),
    ] {
        let mut simulator = Simulator::from_finished_run(&format!("{SONNETS}&paused=1"));
        simulator.send_command(PlaybackCommand::Step);
        simulator.run_until_idle();
        simulator.edit_setting(name, value);
        simulator.run_until_idle();
        assert_eq!(simulator.run_state(), RunState::Paused, "{name}");
        assert_eq!(simulator.sweep_count(), expected_sweep_count, "{name}");
    }
}

#[test]
fn pinning_and_its_undo_continue_the_chain() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    simulator.send_command(PlaybackCommand::Pause);
    // The second pin arrives while the worker is applying the first.
    edit_word(&mut simulator, "rose", WordEdit::Pin(0));
    edit_word(&mut simulator, "thorn", WordEdit::Pin(1));
    for expected_seed_words in ["rose;thorn", "rose"] {
        while simulator.complete_effects() {
            assert_eq!(simulator.sweep_count(), 10);
        }
        assert_eq!(simulator.address_bar.get("seed-words"), Some(expected_seed_words));
        simulator.send_event(TopicsEvent::UndoWordEdit);
    }
}

#[test]
fn pin_key_in_a_url_continues_the_chain() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    simulator.navigate_to(&format!("{SONNETS}&seed-words=;love&pin=love"));
    while simulator.complete_effects() {
        assert_eq!(simulator.sweep_count(), 10);
    }
    assert_eq!(simulator.session().key.epoch, 1);
}

#[test]
fn history_navigation_across_a_pin_continues_the_chain() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    let unpinned_url = simulator.address_bar.to_string();
    edit_word(&mut simulator, "rose", WordEdit::Pin(0));
    simulator.run_until_idle();
    let pinned_url = simulator.address_bar.to_string();
    simulator.navigate_to(&unpinned_url);
    simulator.run_until_idle();
    simulator.navigate_to(&pinned_url);
    while simulator.complete_effects() {
        assert_eq!(simulator.sweep_count(), 10);
    }
    assert_eq!(simulator.session().config.settings.run_config.model.variant.seed_words, [["rose"]]);
}

#[test]
fn navigation_discards_the_undo_entry_of_a_word_edit() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    edit_word(&mut simulator, "rose", WordEdit::Pin(0));
    simulator.run_until_idle();
    simulator.navigate_to(&format!("{SONNETS}&seed-words=time;beauty"));
    simulator.run_until_idle();
    assert_eq!(simulator.session().data.word_selection, None);
    simulator.send_event(TopicsEvent::UndoWordEdit);
    assert_eq!(simulator.address_bar.get("seed-words"), Some("time;beauty"));
}

#[test]
fn word_edits_and_imports_change_the_stop_words() {
    let mut simulator = Simulator::from_finished_run(&format!("{SONNETS}&keep=rose"));
    edit_word(&mut simulator, "rose", WordEdit::Stop);
    assert_eq!(simulator.address_bar.get("stop"), Some("rose"));
    assert_eq!(simulator.address_bar.get("keep"), None);
    simulator.send_event(TopicsEvent::UndoWordEdit);
    assert_eq!(simulator.address_bar.get("keep"), Some("rose"));
    simulator.send_event(TopicsEvent::ImportStopWords(Blob::from_bytes(Vec::new())));
    simulator.run_until_idle();
    assert_eq!(simulator.address_bar.get("stop"), Some("one,two"));
}

#[test]
fn token_step_pauses_and_selects_the_token() {
    let mut simulator = start_long_run();
    simulator.send_event(TopicsEvent::StepToken { document: 2, position: 7 });
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Paused);
    assert_eq!(simulator.address_bar.get("doc"), Some("3"));
    assert_eq!(simulator.address_bar.get("at"), Some("8"));
    assert!(simulator.session().data.token_step.is_some());
    simulator.edit_setting("tab", "words");
    assert!(simulator.session().data.token_step.is_none());
}

#[test]
fn extend_raises_the_target_in_the_url() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    simulator.send_command(PlaybackCommand::Extend);
    simulator.run_until_idle();
    assert_eq!(simulator.address_bar.get("sweeps"), Some("20"));
    assert_eq!(simulator.sweep_count(), 20);
}

#[test]
fn leaving_the_page_pauses_the_run_and_a_drop_returns_to_it() {
    let mut simulator = start_long_run();
    simulator.navigate_to("about");
    assert_eq!(simulator.run_state(), RunState::Paused);
    simulator.open_file("a.txt");
    simulator.run_until_idle();
    assert!(simulator.state.is_topics_displayed());
    assert_eq!(simulator.session().data.name, "a.txt");
    assert_eq!(simulator.address_bar.get("example"), None);
}

#[test]
fn hidden_tab_runs_frame_pace_without_frames() {
    let mut simulator = Simulator::new("topics?example=sonnets&sweeps=10");
    simulator.complete_all_effects();
    assert_eq!(simulator.sweep_count(), 0);
    simulator.send_event(Event::VisibilityChanged { is_hidden: true });
    simulator.complete_all_effects();
    assert_eq!(simulator.run_state(), RunState::Done);
}

#[test]
fn restart_after_a_crash_loads_a_new_worker() {
    let mut simulator = start_long_run();
    let crashed_id = simulator.session().id();
    simulator.crash_workers();
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Failed);
    assert!(simulator.state.topics.error.is_some());
    simulator.send_command(PlaybackCommand::Restart);
    simulator.run_until_idle();
    assert_ne!(simulator.session().id(), crashed_id);
    assert_eq!(simulator.run_state(), RunState::Done);
}

#[test]
fn generate_seed_restarts_the_chain_with_another_seed() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    simulator.send_event(Event::GenerateSeed);
    simulator.run_until_idle();
    assert_ne!(simulator.session().config.settings.run_config.model.seed, 1);
}

#[test]
fn errors_of_a_replaced_run_are_ignored() {
    let mut simulator = Simulator::from_finished_run(SONNETS);
    let run = simulator.session().key;
    simulator.open_file("a.txt");
    simulator.run_until_idle();
    simulator.send_event(TopicsEvent::TokenStepped { run, result: Err(build_rejection()) });
    let session = run.session;
    simulator.send_event(TopicsEvent::ExportFinished { session, result: Err(build_rejection()) });
    assert_eq!(simulator.state.topics.error, None);
}
