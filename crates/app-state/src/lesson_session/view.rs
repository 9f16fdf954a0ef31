//! The part of a lesson's state that its page reads.

use std::rc::Rc;

use lessons::LessonSnapshot;

use crate::error::WorkerError;
use crate::lessons::LessonPlan;
use crate::playback::RunStatus;
use crate::url_state::ValidationError;

/// What a lesson's page displays. Plans and snapshots are compared by address.
#[derive(Clone, Debug)]
pub struct LessonView {
    pub status: RunStatus,
    /// The plan of the current URL, or its invalid settings.
    pub requested: Result<Rc<LessonPlan>, Rc<[ValidationError]>>,
    /// The latest snapshot, with the plan that it belongs to.
    pub displayed: Option<(Rc<LessonPlan>, Rc<LessonSnapshot>)>,
    pub error: Option<WorkerError>,
}

impl PartialEq for LessonView {
    fn eq(&self, other: &Self) -> bool {
        let get_addresses = |view: &Self| {
            let displayed = view.displayed.as_ref();
            (
                view.requested.as_ref().ok().map(Rc::as_ptr),
                displayed.map(|(plan, snapshot)| (Rc::as_ptr(plan), Rc::as_ptr(snapshot))),
            )
        };
        self.status == other.status
            && self.error == other.error
            && self.requested.as_ref().err() == other.requested.as_ref().err()
            && get_addresses(self) == get_addresses(other)
    }
}
