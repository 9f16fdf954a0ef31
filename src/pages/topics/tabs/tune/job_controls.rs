//! The button that starts or stops a set of trials, with a time estimate and progress.

use std::rc::Rc;

use app_state::numbers::{
    format_count, format_count_with_noun, format_duration, format_time_remaining,
};
use app_state::topics::TopicsEvent;
use app_state::tuning::TuningEvent;
use protocol::topics::evaluation::Trial;
use yew::prelude::*;

use crate::components::{Icon, ProgressBar};
use crate::hooks::use_dispatch;
use crate::pages::topics::hooks::{use_corpus_size, use_session_selector, use_settings};
use crate::services::worker_pool::read_host_resources;

#[derive(PartialEq, Properties)]
pub struct JobControlsProps {
    pub label: &'static str,
    /// The planned trials that have no result.
    pub pending_trials: Rc<[Trial]>,
    pub trial_count: usize,
}

#[component]
pub fn JobControls(props: &JobControlsProps) -> Html {
    let JobControlsProps { label, pending_trials, trial_count } = props;
    let dispatch = use_dispatch();
    let corpus_size = use_corpus_size();
    let max_worker_count = use_settings().tuning.max_worker_count.unwrap_or(usize::MAX);
    let host = *use_memo((), |()| read_host_resources());
    let status = use_session_selector(|session| session.data.tuning.job_status());
    let estimator = use_session_selector(|session| session.data.tuning.estimator());
    let worker_count =
        estimator.compute_worker_count(pending_trials, corpus_size, host).min(max_worker_count);

    let finished_count = trial_count - pending_trials.len();
    let runs = format_count_with_noun(*trial_count as u64, "run");
    let progress = format!("{} of {runs} done", format_count(finished_count as u64));
    let format_workers = |count: usize| format_count_with_noun(count as u64, "worker");
    let (state, label, caption, event) = if let Some(status) = &status {
        let is_own_job = status.running_trials.iter().all(|trial| pending_trials.contains(trial));
        let subject = if is_own_job { &progress } else { "Busy with other runs" };
        let time = format_time_remaining(status.remaining_seconds);
        let caption = format!("{subject}, {time} on {}.", format_workers(status.worker_count));
        ("running", "Stop", caption, Some(TuningEvent::StopJob))
    } else if pending_trials.is_empty() {
        ("done", *label, format!("{progress}."), None)
    } else {
        let seconds = estimator.estimate_seconds(pending_trials, corpus_size, worker_count);
        let time = format_duration(seconds);
        let (label, caption) = match finished_count {
            0 => (*label, format!("{runs}: roughly {time} on {}.", format_workers(worker_count))),
            _ => ("Run the rest", format!("{progress}. Roughly {time} more.")),
        };
        let trials = pending_trials.clone();
        (
            "waiting",
            label,
            caption,
            Some(TuningEvent::StartJob { trials, corpus_size, worker_count }),
        )
    };
    let is_disabled = event.is_none();
    let onclick = event.map(|event| dispatch.callback(move |_| TopicsEvent::Tuning(event.clone())));
    let icon = if status.is_some() { Icon::Pause } else { Icon::Play };
    let fraction =
        status.map_or(finished_count as f64 / *trial_count as f64, |status| status.fraction);
    html! {
        <div class="tune-job" data-testid="trials" data-state={state} data-finished={finished_count.to_string()}>
            <button class="primary" data-testid="run-trials" aria-disabled={is_disabled.to_string()} {onclick}>
                {icon.to_html()}{label}
            </button>
            <ProgressBar label="Runs" {fraction} />
            <small>{caption}</small>
        </div>
    }
}
