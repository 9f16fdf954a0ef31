//! The lesson reducer.

use std::rc::Rc;

use lessons::LessonSnapshot;
use protocol::lessons::{SetAxes, StartLesson};
use protocol::run::SamplerPosition;

use super::kind::{LessonRestart, Lessons};
use super::message::{LessonEffect, LessonEvent, UrlOrigin};
use super::view::LessonView;
use crate::error::WorkerError;
use crate::lessons::{LessonPlan, STEP_COUNT, extend_step_count, find_schema};
use crate::playback::{PlaybackCommand, RunState, RunStatus};
use crate::session::{
    Environment, Session, SessionEffect, SessionFailure, SessionId, SessionMachine, SessionState,
    Transition,
};
use crate::url_state::{UrlState, ValidationError};

#[derive(Debug, Default)]
pub struct LessonState {
    pub machine: SessionMachine<Lessons>,
    /// The latest valid plan for the current route.
    plan: Option<Rc<LessonPlan>>,
    /// The invalid settings in the URL. While there are any, the session keeps its plan.
    validation_errors: Option<Rc<[ValidationError]>>,
    error: Option<WorkerError>,
}

impl LessonState {
    pub fn view(&self) -> LessonView {
        let requested = match (&self.plan, &self.validation_errors) {
            (Some(plan), None) => Ok(plan.clone()),
            (_, errors) => Err(errors.clone().unwrap_or_default()),
        };
        let session = self.machine.session();
        let displayed =
            session.map(|session| (session.config.clone(), session.run.snapshot().clone()));
        LessonView { status: self.status(), requested, displayed, error: self.error.clone() }
    }

    pub fn status(&self) -> RunStatus {
        let state = match self.machine.state() {
            SessionState::Ready(session) | SessionState::Failed(Some(session)) => {
                return session.status();
            }
            SessionState::Empty => RunState::Empty,
            SessionState::Failed(None) => RunState::Failed,
            SessionState::Loading { .. } => RunState::Reading,
            SessionState::Reconfiguring { change, .. } if change.should_play => RunState::Running,
            SessionState::Reconfiguring { .. } => RunState::Paused,
        };
        let target = self.plan.as_ref().map_or(0, |plan| plan.step_count);
        RunStatus { state, target, ..RunStatus::default() }
    }

    /// Ends the session, because the route has changed.
    pub(crate) fn close_session(&mut self, effects: &mut Vec<LessonEffect>) {
        self.machine.replace_session(None, effects);
        self.plan = None;
        self.validation_errors = None;
        self.error = None;
    }

    /// Applies `url`, if its route is a lesson's.
    pub(crate) fn apply_url(
        &mut self,
        url: &UrlState,
        origin: UrlOrigin,
        effects: &mut Vec<LessonEffect>,
    ) {
        let Some(schema) = find_schema(&url.route) else { return };
        match schema.parse_plan(url) {
            Err(errors) => self.validation_errors = Some(errors.into()),
            Ok(plan) => {
                let autostart = plan.autostart;
                self.validation_errors = None;
                self.plan = Some(Rc::new(plan));
                match origin {
                    UrlOrigin::Navigation => self.restart_lesson(autostart, effects),
                    UrlOrigin::Edit => self.reconcile_session(effects),
                }
            }
        }
    }

    /// `url` is the page's URL, which [`PlaybackCommand::Extend`] changes.
    pub(crate) fn handle_event(
        &mut self,
        event: LessonEvent,
        url: &mut UrlState,
        now: f64,
        effects: &mut Vec<LessonEffect>,
    ) {
        match event {
            LessonEvent::Playback(command) => self.execute_playback_command(command, url, effects),
            LessonEvent::Session(event) => {
                if let Some(
                    SessionFailure::Load(error)
                    | SessionFailure::Change(error)
                    | SessionFailure::Run(error),
                ) = self.machine.handle_event(event, now, effects)
                {
                    self.error = Some(error);
                }
            }
            LessonEvent::LessonStarted { session, result } => {
                self.handle_lesson_started(session, result, effects);
            }
        }
    }

    /// Runs after every event.
    pub(crate) fn schedule_work(
        &mut self,
        environment: Environment,
        effects: &mut Vec<LessonEffect>,
    ) {
        self.machine.set_error_flag(self.error.is_some() || self.validation_errors.is_some());
        self.machine.schedule_batches(environment, effects);
    }

    fn execute_playback_command(
        &mut self,
        command: PlaybackCommand,
        url: &mut UrlState,
        effects: &mut Vec<LessonEffect>,
    ) {
        let status = self.status();
        match (command, self.machine.idle_session_mut()) {
            (PlaybackCommand::Restart, _) => {
                self.restart_lesson(status.state == RunState::Running, effects);
            }
            (PlaybackCommand::Step, Some(session)) => session.run.scheduler.request_step(),
            (PlaybackCommand::Extend, Some(session)) => {
                session.run.scheduler.set_playing(true);
                let step_count = extend_step_count(status.target);
                *url = url.with(STEP_COUNT.name, &step_count.to_string());
                self.apply_url(url, UrlOrigin::Edit, effects);
            }
            _ => self.machine.set_playing(command == PlaybackCommand::Play),
        }
    }

    /// Starts the transition that makes the session match the plan.
    fn reconcile_session(&mut self, effects: &mut Vec<LessonEffect>) {
        let Some(plan) = self.plan.clone() else { return };
        match self.machine.select_transition(&plan) {
            Transition::Wait => {}
            Transition::Load | Transition::Reconfigure(LessonRestart) => {
                let should_play = self.machine.session().is_some_and(|session| {
                    !session.has_failed && session.run.scheduler.state() != RunState::Paused
                });
                self.restart_lesson(should_play, effects);
            }
            Transition::Adjust => {
                let Some(session) = self.machine.session_mut() else { return };
                let request = SetAxes(plan.axes);
                effects.push(LessonEffect::SetAxes { session: session.id(), request });
                session.adjust_config(plan);
                session.run.scheduler.invalidate_snapshot();
            }
        }
    }

    /// Starts the plan from step 0. One request is in flight at a time, so a drag queues no work.
    fn restart_lesson(&mut self, should_play: bool, effects: &mut Vec<LessonEffect>) {
        let Some(plan) = self.plan.clone() else { return };
        let request = Box::new(StartLesson { config: plan.config.clone(), axes: plan.axes });
        let session = match (self.machine.select_transition(&plan), self.machine.session()) {
            (Transition::Wait, _) => return self.machine.set_playing(should_play),
            (Transition::Load, _) | (_, None) => {
                self.machine.begin_load(plan, should_play, effects)
            }
            (Transition::Reconfigure(_) | Transition::Adjust, Some(session)) => {
                let id = session.id();
                self.machine.begin_change(LessonRestart, plan, should_play, effects);
                id
            }
        };
        self.error = None;
        effects.push(LessonEffect::StartLesson { session, request });
    }

    fn handle_lesson_started(
        &mut self,
        id: SessionId,
        result: Result<Box<LessonSnapshot>, WorkerError>,
        effects: &mut Vec<LessonEffect>,
    ) {
        let is_load = self.machine.load_mut(id).is_some();
        let pending = if is_load {
            self.machine.take_load().map(|load| (load.config, load.should_play))
        } else {
            self.machine.take_change(id).map(|change| (change.config, change.should_play))
        };
        let Some((plan, should_play)) = pending else { return };
        let is_outdated = self.plan.as_ref().is_some_and(|latest| !Rc::ptr_eq(latest, &plan));
        match result {
            Ok(snapshot) => {
                let position = SamplerPosition::default();
                if is_load {
                    let session = Session::new(id, plan, position, *snapshot, ());
                    self.machine.replace_session(Some(session), effects);
                } else if let Some(session) = self.machine.session_mut() {
                    session.replace_run(plan, position, *snapshot);
                }
                self.machine.set_playing(should_play);
            }
            Err(error) => {
                if is_load {
                    effects.push(SessionEffect::TerminateWorker(id).into());
                }
                self.error = Some(error);
            }
        }
        if is_outdated {
            self.restart_lesson(should_play, effects);
        }
    }
}
