//! The rules that the lessons supply to the session machine.

use std::rc::Rc;

use lessons::LessonSnapshot;
use protocol::run::SamplerPosition;

use super::message::LessonEffect;
use crate::lessons::{LessonPlan, compute_batch_size};
use crate::pace::Pace;
use crate::session::SessionKind;

#[derive(Debug)]
pub struct Lessons;

/// The only change that a lesson's worker applies.
#[derive(Debug)]
pub struct LessonRestart;

impl SessionKind for Lessons {
    type Config = Rc<LessonPlan>;
    type Change = LessonRestart;
    type Snapshot = LessonSnapshot;
    type Data = ();
    type LoadData = ();
    type Effect = LessonEffect;

    fn pace(plan: &Rc<LessonPlan>) -> Pace {
        plan.pace
    }

    fn target_step(plan: &Rc<LessonPlan>) -> u64 {
        plan.step_count
    }

    fn compute_batch_size(step_count: u64, target_step: u64) -> u64 {
        compute_batch_size(step_count, target_step)
    }

    fn can_reuse_worker(loaded: &Rc<LessonPlan>, requested: &Rc<LessonPlan>) -> bool {
        loaded.route == requested.route
    }

    fn classify_change(
        applied: &Rc<LessonPlan>,
        requested: &Rc<LessonPlan>,
        position: SamplerPosition,
    ) -> Option<LessonRestart> {
        (applied.config != requested.config || requested.step_count < position.step_count)
            .then_some(LessonRestart)
    }
}
