//! The notices above the Topics page: errors, the previous run, and progress.

use app_state::playback::PlaybackCommand;
use app_state::session::SessionState;
use app_state::topics::TopicsEvent;
use yew::prelude::*;

use super::loading::Loading;
use super::stored_runs::PreviousRunNotice;
use crate::components::{Alert, render_validation_errors};
use crate::hooks::{use_dispatch, use_selector};
use crate::pages::form::use_form;

#[component]
pub fn Notices() -> Html {
    let dispatch = use_dispatch();
    let form = use_form();
    let validation_errors = use_selector(|state| state.topics.validation_errors.clone());
    let progress = use_selector(|state| state.topics.machine.state().progress().cloned());
    let is_cancellable =
        use_selector(|state| matches!(state.topics.machine.state(), SessionState::Loading { .. }));
    let on_cancel = is_cancellable.then(|| dispatch.callback(|()| TopicsEvent::CancelLoad));
    html! {
        <div class="notices">
            {render_validation_errors(&validation_errors, &form)}
            <ErrorNotice />
            <PreviousRunNotice />
            if let Some(progress) = progress {
                <Loading {progress} {on_cancel} />
            }
        </div>
    }
}

/// The latest error. After a worker crash, it offers to resume or to start again.
#[component]
fn ErrorNotice() -> Html {
    let dispatch = use_dispatch();
    let error = use_selector(|state| state.topics.error.clone());
    let recovery_input = use_selector(|state| state.topics.recovery_input());
    let has_crashed =
        use_selector(|state| state.topics.session().is_some_and(|session| session.has_failed));
    let Some(error) = error else { return Html::default() };
    let on_restart = dispatch.callback(|_| TopicsEvent::Playback(PlaybackCommand::Restart));
    html! {
        <Alert message={error.to_string()} on_dismiss={dispatch.callback(|()| TopicsEvent::DismissError)}>
            if let Some(input) = recovery_input {
                <button onclick={dispatch.callback(move |_| TopicsEvent::OpenInput(input.clone()))}>{"Resume"}</button>
            }
            if has_crashed {
                <button onclick={on_restart}>{"Start again"}</button>
            }
        </Alert>
    }
}
