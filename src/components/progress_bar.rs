//! A determinate progress bar.

use app_state::numbers::format_fixed;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    pub label: AttrValue,
    /// The completed fraction, which is clamped to the range 0 to 1.
    pub fraction: f64,
}

#[component]
pub fn ProgressBar(props: &ProgressBarProps) -> Html {
    let fraction = props.fraction.clamp(0.0, 1.0);
    html! {
        <div class="progress" role="progressbar" aria-label={&props.label}
            aria-valuenow={format_fixed(100.0 * fraction, 0)}>
            <div style={format!("transform:scaleX({fraction:.4})")} />
        </div>
    }
}
