//! The commands and the status of the playback controls.

use protocol::run::SamplerPosition;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    Play,
    Pause,
    /// Pauses, then runs one step.
    Step,
    /// Starts again from the same seed.
    Restart,
    /// Raises the target step of a finished run, and plays.
    Extend,
}

/// A run as the playback controls display it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunStatus {
    pub state: RunState,
    pub position: SamplerPosition,
    /// The step at which the run ends.
    pub target: u64,
    pub remaining_seconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RunState {
    #[default]
    Empty,
    Reading,
    Running,
    Paused,
    Done,
    Failed,
}

impl RunState {
    /// The value of the `data-state` attribute.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}
