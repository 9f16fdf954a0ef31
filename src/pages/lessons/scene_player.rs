//! Renders a lesson's scene, and animates each step when the pace allows.

use std::rc::Rc;

use app_state::lessons::LessonPlan;
use app_state::pace::Pace;
use lessons::LessonSnapshot;
use yew::prelude::*;

use super::animation::{use_animation_progress, use_linear_transition};
use super::definition::LessonDefinition;
use super::formula::render_formula;
use super::plots::error_trace::render_error_chart;
use super::scene::{Frame, SceneContent};
use crate::browser;
use crate::components::Form;

/// The duration of a step's animation while paused, and of a transition between adjacent stages.
const STEP_SECONDS: f64 = 1.6;

/// Steps are not animated above this pace.
const MAX_ANIMATED_STEPS_PER_SECOND: f64 = 20.0;

#[derive(Properties)]
pub struct ScenePlayerProps {
    pub lesson: &'static LessonDefinition,
    pub plan: Rc<LessonPlan>,
    pub snapshot: Rc<LessonSnapshot>,
    pub form: Form,
    pub is_playing: bool,
}

impl PartialEq for ScenePlayerProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.plan, &other.plan)
            && Rc::ptr_eq(&self.snapshot, &other.snapshot)
            && self.is_playing == other.is_playing
            && self.form == other.form
    }
}

#[component]
pub fn ScenePlayer(props: &ScenePlayerProps) -> Html {
    let ScenePlayerProps { lesson, plan, snapshot, form, is_playing } = props;
    let scene = use_memo(Rc::clone(plan), |plan| (lesson.create_scene)(plan));
    let step_seconds = compute_step_seconds(plan.pace, *is_playing);
    let is_animated = step_seconds.is_some();
    let (previous_snapshot, progress) = use_step_animation(snapshot, step_seconds);
    let stage_index = f64::from(plan.stage as u8);
    let initial_stage_index = if is_animated { 0.0 } else { stage_index };
    let is_mid_run = (1..plan.step_count).contains(&snapshot.step_count);
    let frame = Frame {
        latest: snapshot,
        completed: previous_snapshot.as_ref().filter(|_| progress < 1.0).unwrap_or(snapshot),
        phase: (is_animated && is_mid_run || progress < 1.0).then_some(progress),
        stage_progress: use_linear_transition(initial_stage_index, stage_index, STEP_SECONDS),
        form,
    };
    let SceneContent { main_plots, formulas, diagnostic_charts, statistics, caption } =
        scene.as_deref().and_then(|scene| scene.render_frame(&frame)).unwrap_or_default();
    let step_name = lesson.step_name;
    html! {
        <>
            <section class="card lesson-visualization" aria-label="The method">
                <div class="lesson-plots">{main_plots}</div>
                <div class="formula">{for formulas.iter().map(|line| render_formula(line))}</div>
            </section>
            <section class="card lesson-diagnostics" aria-label="The draws against the theory">
                <div class="charts">
                    {diagnostic_charts}
                    {render_error_chart(frame.completed, plan.step_count, step_name)}
                </div>
                {render_statistics(&statistics)}
                <p class="lesson-note">
                    if snapshot.step_count == 0 {
                        {format!("Press Step for one {step_name} in slow motion, or Play to let it run.")}
                    } else {
                        {caption}
                    }
                </p>
            </section>
        </>
    }
}

/// Computes the duration of a step's animation, or `None` if `pace` is too fast to animate.
fn compute_step_seconds(pace: Pace, is_playing: bool) -> Option<f64> {
    match pace {
        _ if !is_playing => Some(STEP_SECONDS),
        Pace::PerSecond(rate) if rate <= MAX_ANIMATED_STEPS_PER_SECOND => {
            Some((0.85 / rate).min(2.0 * STEP_SECONDS))
        }
        _ => None,
    }
}

/// Returns the snapshot one step before `snapshot`, if it was rendered, and the progress of the
/// animation between the two.
#[hook]
fn use_step_animation(
    snapshot: &Rc<LessonSnapshot>,
    step_seconds: Option<f64>,
) -> (Option<Rc<LessonSnapshot>>, f64) {
    let previous_render = use_mut_ref(|| (Rc::clone(snapshot), step_seconds));
    let animation = use_memo(snapshot.step_count, |step_count| {
        // The duration is that of the previous render, because the last step of a run arrives
        // together with the change to the stopped state.
        let (previous, previous_seconds) = previous_render.borrow().clone();
        let previous = Some(previous).filter(|previous| previous.step_count + 1 == *step_count);
        let duration_seconds = previous.as_ref().and(previous_seconds).unwrap_or(0.0);
        (previous, browser::now(), duration_seconds)
    });
    previous_render.replace((Rc::clone(snapshot), step_seconds));
    let (previous, start_time, duration_seconds) = (*animation).clone();
    (previous, use_animation_progress(start_time, duration_seconds))
}

fn render_statistics(rows: &[Vec<String>]) -> Html {
    let render_row = |(row_index, cells): (usize, &Vec<String>)| {
        let render_cell = |(column_index, text): (usize, &String)| match (row_index, column_index) {
            (0, _) if !text.is_empty() => html! { <th scope="col">{text}</th> },
            (1.., 0) => html! { <th scope="row">{text}</th> },
            _ => html! { <td>{text}</td> },
        };
        html! { <tr>{for cells.iter().enumerate().map(render_cell)}</tr> }
    };
    html! {
        <table class="statistics-table" data-testid="facts">
            <tbody>{for rows.iter().enumerate().map(render_row)}</tbody>
        </table>
    }
}
