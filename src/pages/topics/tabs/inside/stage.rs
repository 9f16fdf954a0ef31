//! The animation of a token update. The worker applies the update atomically; the page then
//! displays it in four stages.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use protocol::topics::inspection::TokenStep;
use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::browser;
use crate::pages::topics::hooks::use_token_step;

const STAGE_DURATION_MS: u32 = 800;

/// The names are the values of the `data-stage` attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// Decrements the counts of the token's previous topic.
    Remove,
    #[strum(serialize = "weigh")]
    ComputeWeights,
    Draw,
    /// Increments the counts of the drawn topic.
    Add,
}

impl Stage {
    pub fn label(self) -> &'static str {
        match self {
            Self::Remove => "1 Take it out",
            Self::ComputeWeights => "2 Weigh",
            Self::Draw => "3 Draw",
            Self::Add => "4 Put it back",
        }
    }

    pub fn next_stage(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}

/// A token update, and the stage that is displayed.
#[derive(Clone)]
pub struct StepAnimation {
    pub step: Rc<TokenStep>,
    pub stage: Stage,
    /// A timer advances to the next stage.
    is_playing: bool,
}

impl StepAnimation {
    fn new(step: Rc<TokenStep>, is_playing: bool) -> Self {
        let is_skipped = is_playing && browser::prefers_reduced_motion();
        Self { step, stage: if is_skipped { Stage::Add } else { Stage::Remove }, is_playing }
    }

    /// The same update, paused at `stage`.
    pub fn with_stage(&self, stage: Stage) -> Self {
        Self { step: self.step.clone(), stage, is_playing: false }
    }
}

impl PartialEq for StepAnimation {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.step, &other.step)
            && self.stage == other.stage
            && self.is_playing == other.is_playing
    }
}

/// The animation of the session's latest token update, and a callback that replaces it.
/// `should_autoplay` is read when a new update arrives.
#[hook]
pub fn use_step_animation(
    should_autoplay: bool,
) -> (Option<StepAnimation>, Callback<StepAnimation>) {
    let step = use_token_step();
    // The memoized value holds the `Rc`, so another update cannot reuse its address.
    let initial = use_memo(step.as_ref().map(Rc::as_ptr), |_| {
        step.map(|step| StepAnimation::new(step, should_autoplay))
    });
    let latest = use_state_eq(|| None::<StepAnimation>);
    let current = initial.as_ref().as_ref().map(|initial| match &*latest {
        Some(latest) if Rc::ptr_eq(&latest.step, &initial.step) => latest.clone(),
        _ => initial.clone(),
    });
    let on_change = latest.setter().to_callback().reform(Some);
    use_effect_with(current.clone(), {
        let on_change = on_change.clone();
        move |current| {
            let timer = current.clone().and_then(|animation| {
                let stage = animation.stage.next_stage().filter(|_| animation.is_playing)?;
                let advance_stage = move || on_change.emit(StepAnimation { stage, ..animation });
                Some(Timeout::new(STAGE_DURATION_MS, advance_stage))
            });
            move || drop(timer)
        }
    });
    (current, on_change)
}
