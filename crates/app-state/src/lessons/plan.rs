//! The validated settings of a lesson, and the rules for the length of its run.

use lessons::LessonConfig;
use strum::{IntoStaticStr, VariantArray};

use crate::pace::Pace;
use crate::url_state::{Choice, Setting, parse_integer};

/// The maximum length of a run.
pub(super) const MAX_STEP_COUNT: u64 = 1_000_000_000;

pub const STEP_COUNT: Setting<u64> = Setting {
    name: "n",
    label: "Length n",
    hint: "How many steps to run.",
    parse: |text| parse_integer(text, 1..=MAX_STEP_COUNT),
};

/// Everything that a valid lesson URL specifies. Only `config` affects the draws.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonPlan {
    pub route: &'static str,
    pub config: LessonConfig,
    /// The step at which the run ends.
    pub step_count: u64,
    pub pace: Pace,
    /// Whether opening the URL starts the run.
    pub autostart: bool,
    /// The 0-based coordinates on the horizontal and vertical axes.
    pub axes: [usize; 2],
    /// The last preparation stage to display.
    pub stage: PreparationStage,
}

/// A stage of the preprocessing that Stevens' method applies to the weights. Lessons without
/// preprocessing use the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PreparationStage {
    #[default]
    Given,
    Sorted,
    Buckets,
}

impl Choice for PreparationStage {
    fn label(self) -> &'static str {
        match self {
            Self::Given => "1 As given",
            Self::Sorted => "2 Sort",
            Self::Buckets => "3 Cut",
        }
    }
}

/// Computes the length of a run of `target_step_count` steps after "Run more".
pub fn extend_step_count(target_step_count: u64) -> u64 {
    target_step_count.saturating_mul(10).min(MAX_STEP_COUNT)
}

/// Computes the steps per animation frame after `step_count` steps. It grows in proportion to
/// `step_count`, so each factor of ten takes about the same time, whatever the target.
pub fn compute_batch_size(step_count: u64, _target_step_count: u64) -> u64 {
    1 + step_count / 40
}
