//! Opening saved runs and MALLET states.

use app_state::error::AppError;
use app_state::playback::RunState;
use app_state::settings::TopicsSettings;
use app_state::topics::TopicsEvent;
use app_state::url_state::UrlState;
use protocol::topics::RunConfig;
use protocol::topics::persistence::{CheckpointSource, RunMetadata};

use crate::chain::SimulatedChain;
use crate::responses::CHECKPOINT_FILE;
use crate::simulator::Simulator;

fn parse_run_config(query: &str) -> RunConfig {
    TopicsSettings::from_url(&UrlState::parse(&format!("topics?{query}"))).unwrap().run_config
}

/// Opens a checkpoint at sweep 3, on a page with other settings.
fn open_checkpoint(config: RunConfig, saved_url: &str, source: CheckpointSource) -> Simulator {
    let mut simulator = Simulator::new("topics?k=2&seed=77&sweeps=55&pace=15");
    let chain = SimulatedChain { half_sweep_count: 6, ..SimulatedChain::new(config) };
    let metadata = RunMetadata { link: saved_url.to_owned(), ..RunMetadata::default() };
    let file = simulator.storage.encode_checkpoint(chain, metadata, source);
    simulator.open_blob(CHECKPOINT_FILE, file);
    simulator.run_until_idle();
    simulator
}

#[test]
fn resume_uses_the_typed_settings_and_not_the_saved_url() {
    let config = parse_run_config("k=4&alpha=0.7&seed=5&stop=rose");
    let saved_url = "#/topics?k=9&seed=6&sweeps=40&pace=full&view=bars&present=1";
    let simulator = open_checkpoint(config.clone(), saved_url, CheckpointSource::SavedRun);
    assert_eq!(simulator.session().config.settings.run_config, config);
    assert_eq!(simulator.run_state(), RunState::Paused);
    assert_eq!(simulator.sweep_count(), 3);

    let url = &simulator.address_bar;
    assert_eq!(TopicsSettings::from_url(url).unwrap().run_config, config);
    let values = ["sweeps", "view", "pace", "present"].map(|key| url.get(key));
    assert_eq!(values, [Some("40"), Some("bars"), Some("15"), None]);
}

#[test]
fn resumed_setting_that_no_url_expresses_survives_url_edits() {
    let mut config = parse_run_config("seed=5&holdout=0.1");
    config.model.holdout.as_mut().unwrap().seed = 6;
    let mut simulator = open_checkpoint(config.clone(), "#/topics", CheckpointSource::SavedRun);
    simulator.edit_setting("tab", "words");
    simulator.run_until_idle();
    assert_eq!(simulator.session().config.settings.run_config, config);
    assert_eq!(simulator.sweep_count(), 3);
}

#[test]
fn mallet_state_takes_the_current_seed_and_target() {
    let config = parse_run_config("k=4&clean=off&seed=0");
    let simulator = open_checkpoint(config, "", CheckpointSource::MalletState);
    let settings = &simulator.session().config.settings;
    assert_eq!(settings.run_config, parse_run_config("k=4&clean=off&seed=77"));
    assert_eq!(settings.target_sweep, 55);
}

#[test]
fn invalid_parameter_in_the_saved_url_takes_its_default() {
    let saved_url = "#/topics?sweeps=-1&tab=x&k=0&view=bars";
    let simulator =
        open_checkpoint(parse_run_config("seed=5"), saved_url, CheckpointSource::SavedRun);
    assert_eq!(simulator.run_state(), RunState::Paused);
    let values = ["sweeps", "tab", "view"].map(|key| simulator.address_bar.get(key));
    assert_eq!(values, [None, None, Some("bars")]);
}

#[test]
fn invalid_model_setting_in_a_checkpoint_is_reported() {
    let mut config = parse_run_config("seed=5");
    config.model.beta = -1.0;
    let simulator = open_checkpoint(config, "#/topics", CheckpointSource::SavedRun);
    assert_eq!(simulator.run_state(), RunState::Failed);
    assert!(matches!(simulator.state.topics.error, Some(AppError::InvalidCheckpointSetting(_))));
}

#[test]
fn import_options_of_a_checkpoint_cannot_change() {
    let config = parse_run_config("seed=5");
    let mut simulator = open_checkpoint(config, "#/topics", CheckpointSource::SavedRun);
    simulator.edit_setting("split", "lines");
    assert_eq!(simulator.state.topics.error, Some(AppError::SourceFilesUnavailable));
    assert_eq!(simulator.address_bar.get("split"), None);
}

#[test]
fn crashed_run_resumes_from_its_latest_checkpoint() {
    let mut simulator = Simulator::from_finished_run("topics?example=sonnets&sweeps=10&pace=full");
    assert_eq!(simulator.state.topics.recovery_input(), None);
    simulator.crash_workers();
    let input = simulator.state.topics.recovery_input().expect("the run was saved");
    simulator.send_event(TopicsEvent::OpenInput(input));
    simulator.run_until_idle();
    assert_eq!(simulator.run_state(), RunState::Done);
    assert_eq!(simulator.storage.list_sweep_counts(), [10]);
    assert_eq!(simulator.state.topics.previous_run, None);
}
