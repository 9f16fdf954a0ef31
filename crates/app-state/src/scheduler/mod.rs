//! Decides which batch to request next. It has no access to workers, frames or clocks.

#[cfg(test)]
mod tests;

use protocol::run::{SamplerPosition, SnapshotPolicy};

use crate::pace::Pace;
use crate::playback::{RunState, RunStatus};

/// The number of steps in one animation frame, given the step count so far and the target step.
pub type BatchSizeFn = fn(u64, u64) -> u64;

/// The parameters of one `Advance` request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub until_step: u64,
    pub target_step: u64,
    pub snapshot_policy: SnapshotPolicy,
}

/// The first point of a throughput measurement.
#[derive(Clone, Copy, Debug)]
struct RateOrigin {
    time: f64,
    progress: f64,
}

#[derive(Debug)]
pub struct Scheduler {
    /// A hidden page gets no animation frames, so frame pace runs at full pace there.
    pub is_hidden: bool,
    /// A checkpoint is waiting for the worker to be idle at a step boundary.
    pub is_aligning: bool,
    pace: Pace,
    compute_batch_size: BatchSizeFn,
    position: SamplerPosition,
    target_step: u64,
    is_playing: bool,
    /// The step that the pace or the Step button has requested so far.
    requested_step: u64,
    /// Steps that the pace allows and `requested_step` does not yet include.
    step_budget: f64,
    in_flight_count: u32,
    /// The displayed snapshot may be older than the worker's state.
    is_snapshot_stale: bool,
    rate_origin: Option<RateOrigin>,
}

impl Scheduler {
    pub fn new(compute_batch_size: BatchSizeFn) -> Self {
        Self {
            is_hidden: false,
            is_aligning: false,
            pace: Pace::Frame,
            compute_batch_size,
            position: SamplerPosition::default(),
            target_step: 0,
            is_playing: false,
            requested_step: 0,
            step_budget: 0.0,
            in_flight_count: 0,
            is_snapshot_stale: false,
            rate_origin: None,
        }
    }

    pub fn position(&self) -> SamplerPosition {
        self.position
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Discards the batches in flight, because the worker has a new run at `position`.
    pub fn reset_position(&mut self, position: SamplerPosition) {
        self.position = position;
        self.in_flight_count = 0;
        self.is_snapshot_stale = true;
        self.reset_pacing();
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
        self.is_snapshot_stale = true;
        self.reset_pacing();
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.reset_pacing();
    }

    pub fn set_target(&mut self, target_step: u64) {
        self.target_step = target_step;
        self.rate_origin = None;
        self.is_snapshot_stale = true;
        self.position.is_finished = false;
        self.requested_step = self.requested_step.min(target_step);
    }

    /// Pauses, and requests one more step.
    pub fn request_step(&mut self) {
        if self.is_playing {
            self.set_playing(false);
        }
        let next_step = self.requested_step.max(self.position.step_count) + 1;
        self.requested_step = next_step.min(self.target_step);
    }

    /// Requests a new snapshot, after a request that changed what it contains.
    pub fn invalidate_snapshot(&mut self) {
        self.is_snapshot_stale = true;
    }

    /// Whether the worker is idle between two steps.
    pub fn is_at_step_boundary(&self) -> bool {
        self.in_flight_count == 0 && self.position.step_fraction == 0.0
    }

    /// Whether progress depends on [`Self::record_frame`].
    pub fn needs_frames(&self) -> bool {
        self.is_playing && !self.is_done() && !self.is_unthrottled()
    }

    /// Records an animation frame, `elapsed_seconds` after the previous one. The budget is capped,
    /// so a slow worker accumulates no backlog.
    pub fn record_frame(&mut self, elapsed_seconds: f64) {
        self.step_budget = match self.pace {
            Pace::PerSecond(rate) => {
                let max_budget = 1.0 + rate * elapsed_seconds.max(0.1);
                (self.step_budget + rate * elapsed_seconds).min(max_budget)
            }
            Pace::Frame | Pace::Full => {
                (self.compute_batch_size)(self.position.step_count, self.target_step).max(1) as f64
            }
        };
    }

    /// The next batch to request, if any. It counts as in flight from now on.
    pub fn take_next_batch(&mut self) -> Option<Batch> {
        let batch = if self.is_playing && !self.is_done() && self.is_unthrottled() {
            self.select_unthrottled_batch()
        } else if self.in_flight_count == 0 {
            self.select_paced_batch()
        } else {
            None
        };
        self.in_flight_count += u32::from(batch.is_some());
        batch
    }

    /// Records the worker's response to a batch, at time `now` in seconds.
    pub fn complete_batch(&mut self, position: SamplerPosition, has_snapshot: bool, now: f64) {
        self.in_flight_count -= 1;
        self.position = position;
        // While playing at frame pace or full pace, a later batch delivers the snapshot.
        let needs_snapshot = !self.is_playing || matches!(self.pace, Pace::PerSecond(_));
        self.is_snapshot_stale |= needs_snapshot && !has_snapshot;
        self.rate_origin.get_or_insert(RateOrigin { time: now, progress: self.progress() });
    }

    /// Records that a batch failed. The run pauses, since a retry would fail too.
    pub fn fail_batch(&mut self) {
        self.in_flight_count -= 1;
        self.set_playing(false);
        self.is_snapshot_stale = false;
    }

    pub fn state(&self) -> RunState {
        match (self.is_done(), self.is_playing) {
            (true, _) => RunState::Done,
            (false, true) => RunState::Running,
            (false, false) => RunState::Paused,
        }
    }

    /// The status at time `now`, in seconds.
    pub fn status(&self, now: f64) -> RunStatus {
        let state = self.state();
        let remaining_seconds =
            self.estimate_remaining_seconds(now).filter(|_| state == RunState::Running);
        RunStatus { state, position: self.position, target: self.target_step, remaining_seconds }
    }

    fn reset_pacing(&mut self) {
        self.requested_step = self.position.step_count;
        self.step_budget = 0.0;
        self.rate_origin = None;
    }

    fn select_unthrottled_batch(&self) -> Option<Batch> {
        // With a second batch queued, the worker never waits for the page.
        let queue_length = if self.is_aligning { 1 } else { 2 };
        let until_step =
            if self.is_aligning { self.position.step_count + 1 } else { self.target_step };
        (self.in_flight_count < queue_length)
            .then(|| self.build_batch(until_step, SnapshotPolicy::Throttled))
    }

    fn select_paced_batch(&mut self) -> Option<Batch> {
        let step_count = self.position.step_count;
        if self.is_playing && self.requested_step <= step_count {
            self.requested_step = (step_count + self.step_budget as u64).min(self.target_step);
            self.step_budget = self.step_budget.fract();
        }
        if self.requested_step > step_count && !self.is_done() {
            return Some(self.build_batch(self.requested_step, SnapshotPolicy::Frequent));
        }
        std::mem::take(&mut self.is_snapshot_stale)
            .then(|| self.build_batch(0, SnapshotPolicy::Force))
    }

    fn build_batch(&self, until_step: u64, snapshot_policy: SnapshotPolicy) -> Batch {
        Batch { until_step, target_step: self.target_step, snapshot_policy }
    }

    fn estimate_remaining_seconds(&self, now: f64) -> Option<f64> {
        const MIN_MEASUREMENT_SECONDS: f64 = 0.5;
        let origin = self.rate_origin?;
        let remaining_steps = self.target_step as f64 - self.progress();
        let elapsed_seconds = now - origin.time;
        let measured_rate = (self.progress() - origin.progress) / elapsed_seconds;
        match self.pace {
            Pace::PerSecond(rate) if rate <= 1.0 => Some(remaining_steps / rate),
            _ => (elapsed_seconds > MIN_MEASUREMENT_SECONDS && measured_rate > 0.0)
                .then(|| remaining_steps / measured_rate),
        }
    }

    /// The step count, including the fraction of the current step.
    fn progress(&self) -> f64 {
        self.position.step_count as f64 + self.position.step_fraction
    }

    fn is_done(&self) -> bool {
        self.position.is_finished || self.position.step_count >= self.target_step
    }

    fn is_unthrottled(&self) -> bool {
        self.pace == Pace::Full || (self.pace == Pace::Frame && self.is_hidden)
    }
}
