//! Detects whether a run has changed since it was saved.

use std::rc::Rc;

use protocol::topics::Snapshot;

/// The properties of a run that a checkpoint depends on.
#[derive(Clone, Debug)]
pub struct RunRevision {
    pub epoch: u32,
    pub target_sweep: u64,
    /// The number of finished trials that the user started.
    pub trial_count: usize,
    pub snapshot: Rc<Snapshot>,
}

impl PartialEq for RunRevision {
    fn eq(&self, other: &Self) -> bool {
        self.epoch == other.epoch
            && self.target_sweep == other.target_sweep
            && self.trial_count == other.trial_count
            && (Rc::ptr_eq(&self.snapshot, &other.snapshot) || self.snapshot == other.snapshot)
    }
}

impl RunRevision {
    /// Whether the user has named topics or run trials.
    pub fn has_user_edits(&self) -> bool {
        self.trial_count > 0 || self.snapshot.has_renamed_topics
    }

    /// Whether any topic name differs from `saved`. `None` has no names.
    pub fn has_unsaved_names(&self, saved: Option<&Self>) -> bool {
        !self.iter_topic_names().eq(saved.into_iter().flat_map(Self::iter_topic_names))
    }

    fn iter_topic_names(&self) -> impl Iterator<Item = (usize, &String)> {
        self.snapshot.topic_names.iter().enumerate().filter(|(_, name)| !name.is_empty())
    }
}
