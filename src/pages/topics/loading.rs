//! The progress of an import or a reconfiguration.

use app_state::numbers::format_time_remaining;
use protocol::Progress;
use yew::prelude::*;

use crate::browser;
use crate::components::ProgressBar;

/// The time that a stage must run before its rate gives an estimate of the remaining time.
const MIN_MEASUREMENT_SECONDS: f64 = 0.2;

#[derive(PartialEq, Properties)]
pub struct LoadingProps {
    pub progress: Progress,
    /// `None` if the operation cannot be canceled.
    pub on_cancel: Option<Callback<()>>,
}

#[component]
pub fn Loading(LoadingProps { progress, on_cancel }: &LoadingProps) -> Html {
    let fraction = progress.fraction;
    let label = progress.stage.to_string();
    let (start_time, start_fraction) = *use_memo(label.clone(), |_| (browser::now(), fraction));
    let elapsed_seconds = browser::now() - start_time;
    let measured_fraction = fraction - start_fraction;
    let remaining_seconds = (elapsed_seconds > MIN_MEASUREMENT_SECONDS && measured_fraction > 0.0)
        .then(|| (1.0 - fraction) * elapsed_seconds / measured_fraction);
    html! {
        <div class="loading">
            <div class="progress-status">
                <strong role="status">{&label}{"…"}</strong>
                <span class="muted">{remaining_seconds.map_or_default(format_time_remaining)}</span>
                <ProgressBar label={label.clone()} {fraction} />
            </div>
            if let Some(on_cancel) = on_cancel {
                <button data-testid="cancel" onclick={on_cancel.reform(drop)}>{"Cancel"}</button>
            }
        </div>
    }
}
