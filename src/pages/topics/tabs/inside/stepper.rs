//! Updates the current chain one token at a time.

use app_state::selection::Navigation;
use app_state::topics::TopicsEvent;
use protocol::topics::Snapshot;
use protocol::topics::inspection::{STEP_PAGE_TOKEN_COUNT, StepToken, TokenStep};
use strum::VariantArray;
use yew::prelude::*;

use super::conditional::render_conditional;
use super::stage::{Stage, StepAnimation, use_step_animation};
use crate::components::{ColoredText, Icon, render_mixture_bar, render_pager};
use crate::hooks::use_dispatch;
use crate::pages::topics::hooks::{FAST_REFRESH_MS, use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::navigation::{Navigator, use_navigator};
use crate::pages::topics::widgets::{read_response, render_card, use_scroll_to_token};

/// The user's request to resample the first modeled token at or after `position`.
struct StepCommand {
    position: u32,
    should_autoplay: bool,
}

#[component]
pub fn Stepper() -> Html {
    let snapshot = use_snapshot();
    let settings = use_settings();
    let dispatch = use_dispatch();
    let navigator = use_navigator();
    let should_autoplay = use_state_eq(|| false);
    let (animation, on_animation) = use_step_animation(*should_autoplay);
    // After a later sweep the update's counts are stale, and the preview replaces it.
    let animation =
        animation.filter(|animation| animation.step.sweep_count >= snapshot.sweep_count);
    let selection = &settings.selection;
    let selected_document = selection.document.unwrap_or(0);
    let preview = use_chain_query(
        StepToken { document: selected_document, position: selection.position, draw: false },
        FAST_REFRESH_MS,
    );
    let step = match &animation {
        Some(animation) => Ok(&*animation.step),
        None => read_response(&preview).map(|(_, step)| step),
    };
    let text_container =
        use_scroll_to_token(step.as_ref().ok().map(|step| (step.excerpt.document, step.position)));
    let step = match step {
        Ok(step) => step,
        Err(placeholder) => {
            let onclick = navigator.create_click_handler(Navigation::default().with_token(0, 0));
            return html! {
                <div class="card empty">
                    {placeholder}
                    if selection.document.is_some() {
                        <button {onclick}>{"Go to the first document"}</button>
                    }
                </div>
            };
        }
    };
    let document = step.excerpt.document;
    let on_step = dispatch.callback(move |command: StepCommand| {
        should_autoplay.set(command.should_autoplay);
        TopicsEvent::StepToken { document, position: command.position }
    });
    let stage = animation.as_ref().map(|animation| animation.stage);
    let renderer = StepperRenderer { step, animation: animation.as_ref(), on_step, on_animation };
    html! {
        <div class="stepper">
            {renderer.render_document_card(selected_document, &text_container, &snapshot, &navigator)}
            <section class="card conditional" data-testid="conditional" data-stage={stage.map_or("live", <&str>::from)}>
                <header>{renderer.render_stage_buttons()}{renderer.render_step_buttons()}</header>
                {render_conditional(step, stage, &snapshot, settings.run_config.model.variant.kind)}
            </section>
        </div>
    }
}

struct StepperRenderer<'a> {
    step: &'a TokenStep,
    /// `None` if `step` is a preview, in which no topic has been drawn.
    animation: Option<&'a StepAnimation>,
    on_step: Callback<StepCommand>,
    on_animation: Callback<StepAnimation>,
}

impl StepperRenderer<'_> {
    fn stage(&self) -> Option<Stage> {
        self.animation.map(|animation| animation.stage)
    }

    /// A handler that pauses the animation at `stage`, if there is an animation.
    fn create_stage_handler(&self, stage: Stage) -> Option<Callback<MouseEvent>> {
        let animation = self.animation?.with_stage(stage);
        Some(self.on_animation.reform(move |_| animation.clone()))
    }

    fn render_stage_buttons(&self) -> Html {
        let render_button = |&stage: &Stage| {
            let is_pressed = self.stage() == Some(stage);
            html! {
                <button aria-pressed={is_pressed.to_string()} disabled={self.animation.is_none()}
                    onclick={self.create_stage_handler(stage)}>{stage.label()}</button>
            }
        };
        html! {
            <div class="segmented-control" role="group" aria-label="Stage">
                {for Stage::VARIANTS.iter().map(render_button)}
            </div>
        }
    }

    fn render_step_buttons(&self) -> Html {
        let is_updated = self.animation.is_some();
        let position = self.step.position + u32::from(is_updated);
        let create_step_handler = |should_autoplay| {
            self.on_step.reform(move |_: MouseEvent| StepCommand { position, should_autoplay })
        };
        let on_next_stage = self
            .stage()
            .and_then(Stage::next_stage)
            .and_then(|stage| self.create_stage_handler(stage))
            .unwrap_or_else(|| create_step_handler(false));
        html! {
            <div class="toolbar">
                <button data-testid="next-stage" data-key="s" onclick={on_next_stage}>{"Next stage"}</button>
                <button class="primary" data-testid="next-word" onclick={create_step_handler(true)}>
                    {Icon::Step.to_html()}{if is_updated { "Next word" } else { "This word" }}
                </button>
            </div>
        }
    }

    /// `selected_document` differs from the step's document if it has no modeled token.
    fn render_document_card(
        &self,
        selected_document: u32,
        text_container: &NodeRef,
        snapshot: &Snapshot,
        navigator: &Navigator,
    ) -> Html {
        let TokenStep { excerpt, position, previous_topic, drawn, .. } = self.step;
        let topic = match self.stage() {
            None => Some(*previous_topic),
            Some(Stage::Add) => drawn.map(|(_, topic)| topic),
            Some(_) => None,
        };
        let document = excerpt.document;
        let on_document =
            navigator.create_callback(|document| Navigation::default().with_token(document, 0));
        let on_position = navigator
            .create_callback(move |position| Navigation::default().with_token(document, position));
        let on_token_click =
            self.on_step.reform(|position| StepCommand { position, should_autoplay: true });
        let onkeydown = create_key_handler(self.step, on_position.clone(), on_token_click.clone());
        let body = html! {
            <>
                <div ref={text_container} class="scrollable" tabindex="0" role="group" {onkeydown}
                    aria-label="The document. Left and right arrows choose a word, and Enter redraws its topic.">
                    <ColoredText passage={excerpt.passage.clone()} current_token={Some((*position, topic))} {on_token_click} />
                </div>
                <div class="toolbar">
                    {render_pager("Document", selected_document, 1, excerpt.document_count, &on_document)}
                    {render_pager("Words", excerpt.first_position, STEP_PAGE_TOKEN_COUNT, excerpt.token_count, &on_position)}
                </div>
                // The mixture includes the draw, so it is obscured until the last stage.
                <div class={classes!(topic.is_none().then_some("obscured"))}>
                    {render_mixture_bar(&excerpt.mixture, snapshot)}
                </div>
                <small>{"Click any word to redraw its topic. Plain words aren’t modelled."}</small>
            </>
        };
        render_card("stepper-document", excerpt.name.as_str(), Html::default(), body)
    }
}

/// The arrow keys emit an adjacent position to `on_select`. Enter and Space emit the current
/// position to `on_resample`.
fn create_key_handler(
    step: &TokenStep,
    on_select: Callback<u32>,
    on_resample: Callback<u32>,
) -> Callback<KeyboardEvent> {
    let position = step.position;
    let tokens = step.excerpt.passage.words();
    let previous_position = tokens
        .filter(|token| token.position < position && token.topic.is_some())
        .last()
        .map_or(position, |token| token.position);
    Callback::from(move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" => on_select.emit(previous_position),
            "ArrowRight" => on_select.emit(position + 1),
            "Enter" | " " => on_resample.emit(position),
            _ => return,
        }
        event.prevent_default();
    })
}
