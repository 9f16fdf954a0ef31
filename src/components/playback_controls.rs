//! The playback controls of a run: play or pause, step, restart, pace and progress.

use app_state::numbers::{
    format_compact, format_count, format_count_with_noun, format_time_remaining,
};
use app_state::pace::{PACE, Pace};
use app_state::playback::{PlaybackCommand, RunState, RunStatus};
use yew::prelude::*;

use super::form::Form;
use super::icon::Icon;
use super::progress_bar::ProgressBar;

const PRESET_PACES: [Pace; 5] =
    [Pace::PerSecond(1.0), Pace::PerSecond(4.0), Pace::PerSecond(15.0), Pace::Frame, Pace::Full];

#[derive(PartialEq, Properties)]
pub struct PlaybackControlsProps {
    pub status: RunStatus,
    pub pace: Pace,
    /// The noun for one step, such as "sweep".
    pub step_name: &'static str,
    /// The label of [`Pace::Frame`] in the pace list.
    pub frame_pace_label: &'static str,
    pub form: Form,
    pub on_command: Callback<PlaybackCommand>,
    /// Additional controls of the page.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PlaybackControls(props: &PlaybackControlsProps) -> Html {
    let RunStatus { state, position, target, remaining_seconds } = props.status;
    let create_handler = |command| props.on_command.reform(move |_| command);
    let (primary_command, icon, label) = match state {
        RunState::Running => (PlaybackCommand::Pause, Icon::Pause, "Pause"),
        RunState::Done => (PlaybackCommand::Extend, Icon::Play, "Run more"),
        _ => (PlaybackCommand::Play, Icon::Play, "Play"),
    };
    let has_failed = state == RunState::Failed;
    let status_text = match state {
        RunState::Done => "done".to_owned(),
        RunState::Paused => "paused".to_owned(),
        _ => remaining_seconds.map_or_default(format_time_remaining),
    };
    let fraction = (position.step_count as f64 + position.step_fraction) / target.max(1) as f64;
    html! {
        <div class="playback-controls" role="group" aria-label="Run">
            <button class="primary play-button" data-testid="play" data-key="space"
                disabled={has_failed} onclick={create_handler(primary_command)}>
                {icon.to_html()}{label}
            </button>
            <button data-testid="step" data-key="s" aria-label="Step" title={format!("One {}", props.step_name)}
                disabled={has_failed || state == RunState::Done} onclick={create_handler(PlaybackCommand::Step)}>
                {Icon::Step.to_html()}<span class="wide-only">{"Step"}</span>
            </button>
            <button data-testid="restart" data-key="r" aria-label="Restart" title="Start again from the same seed"
                onclick={create_handler(PlaybackCommand::Restart)}>
                {Icon::Restart.to_html()}<span class="wide-only">{"Restart"}</span>
            </button>
            {props.form.render_select_with_options(&PACE, &props.pace.to_string(), list_pace_options(props))}
            <div class="progress-status">
                <span>
                    <strong>{format_count(position.step_count)}</strong>
                    {" of "}{format_count_with_noun(target, props.step_name)}
                </span>
                <span class="muted">{status_text}</span>
                <ProgressBar label="Run" {fraction} />
            </div>
            {props.children.clone()}
        </div>
    }
}

/// Returns the value and label of each preset, preceded by the current pace if that is not one.
fn list_pace_options(props: &PlaybackControlsProps) -> Vec<(String, String)> {
    let custom_pace = Some(props.pace).filter(|pace| !PRESET_PACES.contains(pace));
    let format_label = |pace| match pace {
        Pace::PerSecond(rate) => format!("{} a second", format_compact(rate)),
        Pace::Frame => props.frame_pace_label.to_owned(),
        Pace::Full => "Full speed".to_owned(),
    };
    let paces = custom_pace.into_iter().chain(PRESET_PACES);
    paces.map(|pace| (pace.to_string(), format_label(pace))).collect()
}
