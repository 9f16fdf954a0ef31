//! One lesson's page: the playback controls, the scene and the settings sidebar.

use std::rc::Rc;

use app_state::lesson_session::LessonEvent;
use app_state::lessons::{LessonPlan, STEP_COUNT};
use app_state::pace::{PACE, PAUSED};
use app_state::playback::RunState;
use app_state::url_state::{SEED, ValidationError};
use yew::prelude::*;

use super::definition::LessonDefinition;
use super::downloads::LessonDownloads;
use super::fields::FieldRenderer;
use super::scene_player::ScenePlayer;
use crate::components::{Alert, Form, PlaybackControls, render_validation_errors};
use crate::hooks::{use_dispatch, use_selector};
use crate::pages::form::use_form;

#[derive(PartialEq, Properties)]
pub struct LessonPageProps {
    pub lesson: &'static LessonDefinition,
}

#[component]
pub fn LessonPage(&LessonPageProps { lesson }: &LessonPageProps) -> Html {
    let view = use_selector(|state| state.lesson.view());
    let form = use_form();
    let on_command = use_dispatch().callback(LessonEvent::Playback);
    // Snapshots arrive on every frame, and the sidebar does not depend on them.
    let sidebar = use_memo((form.clone(), view.requested.clone()), |(form, requested)| {
        render_sidebar(lesson, form, requested)
    });
    let status = view.status;
    let plan = view.displayed.as_ref().map(|(plan, _)| Rc::clone(plan));
    let pace = plan.as_ref().map_or_default(|plan| plan.pace);
    let row_count = status.position.step_count;
    let share_url = form.url_state.with(STEP_COUNT.name, &status.target.to_string());
    html! {
        <main class="lesson" data-lesson={lesson.route()} data-testid="run"
            data-state={status.state.as_str()} data-steps={row_count.to_string()}>
            <PlaybackControls {status} {pace} step_name={lesson.step_name}
                frame_pace_label="Batch a frame" form={form.clone()} {on_command}>
                <LessonDownloads {plan} {row_count} {share_url} />
            </PlaybackControls>
            if let Some(error) = &view.error {
                <Alert message={error.to_string()} />
            }
            <div class="lesson-body">
                if let Some((plan, snapshot)) = view.displayed {
                    <ScenePlayer {lesson} {plan} {snapshot} {form} is_playing={status.state == RunState::Running} />
                } else if view.requested.is_err() {
                    <p class="lesson-placeholder">{"The lesson will appear once its settings are put right."}</p>
                }
                {(*sidebar).clone()}
            </div>
        </main>
    }
}

fn render_sidebar(
    lesson: &LessonDefinition,
    form: &Form,
    requested: &Result<Rc<LessonPlan>, Rc<[ValidationError]>>,
) -> Html {
    let errors = requested.as_ref().err().map_or(&[][..], Rc::as_ref);
    let completed_url = &lesson.schema.apply_defaults(&form.url_state);
    let fields = FieldRenderer { form, completed_url, errors };
    let errors_without_field: Vec<ValidationError> = errors
        .iter()
        .filter(|error| [PACE.name, PAUSED.name].contains(&error.name))
        .cloned()
        .collect();
    let scene = requested.as_deref().ok().and_then(lesson.create_scene);
    html! {
        <aside class="lesson-sidebar">
            <h1>{lesson.title}</h1>
            <p>{scene.map_or(lesson.summary, |scene| scene.description())}</p>
            <div class="lesson-fields" role="group" aria-label="Settings">
                {(lesson.render_fields)(&fields)}
                {fields.render_text_field(&STEP_COUNT)}
                {fields.render_text_field(&SEED)}
            </div>
            {render_validation_errors(&errors_without_field, form)}
        </aside>
    }
}
