//! Runs a sampler in batches that are short enough for the worker to stay responsive.

use protocol::run::{Advance, BatchResult, SamplerPosition, SnapshotPolicy};
use web_time::{Duration, Instant};

const BATCH_DURATION: Duration = Duration::from_millis(30);

/// The minimum interval between throttled snapshots, which also cost the page time to draw.
const MIN_THROTTLED_INTERVAL: Duration = Duration::from_millis(250);

/// A computation that the page's scheduler can drive.
pub trait Sampler {
    type Snapshot;

    fn position(&self) -> SamplerPosition;

    /// Samples for at most a few milliseconds, and not past `until_step`. The boundaries of slices
    /// must not affect the result.
    fn run_slice(&mut self, until_step: u64);

    /// The state that the page draws. Its size is bounded, and taking it must not affect the result.
    fn take_snapshot(&mut self) -> Self::Snapshot;
}

/// Handles [`Advance`], and limits the fraction of the time that snapshots take.
#[derive(Default)]
pub struct BatchRunner {
    last_snapshot: Option<SnapshotTiming>,
}

#[derive(Clone, Copy)]
struct SnapshotTiming {
    finished_at: Instant,
    duration: Duration,
}

impl BatchRunner {
    /// Runs slices of `sampler` until it reaches `request.until_step` or the batch's time is over.
    pub fn run_batch<S: Sampler>(
        &mut self,
        sampler: &mut S,
        request: &Advance<S::Snapshot>,
    ) -> BatchResult<S::Snapshot> {
        let started_at = Instant::now();
        while !has_reached_step(sampler.position(), request.until_step)
            && started_at.elapsed() < BATCH_DURATION
        {
            sampler.run_slice(request.until_step);
        }
        let position = sampler.position();
        let needs_snapshot = has_reached_step(position, request.target_step)
            || self.is_snapshot_due(request.snapshot_policy);
        BatchResult { position, snapshot: needs_snapshot.then(|| self.take_snapshot(sampler)) }
    }

    fn is_snapshot_due(&self, policy: SnapshotPolicy) -> bool {
        self.last_snapshot.is_none_or(|SnapshotTiming { finished_at, duration }| {
            let min_interval = match policy {
                SnapshotPolicy::Force => Duration::ZERO,
                SnapshotPolicy::Frequent => duration * 3,
                SnapshotPolicy::Throttled => (duration * 50).max(MIN_THROTTLED_INTERVAL),
            };
            finished_at.elapsed() >= min_interval
        })
    }

    fn take_snapshot<S: Sampler>(&mut self, sampler: &mut S) -> S::Snapshot {
        let started_at = Instant::now();
        let snapshot = sampler.take_snapshot();
        let finished_at = Instant::now();
        self.last_snapshot =
            Some(SnapshotTiming { finished_at, duration: finished_at - started_at });
        snapshot
    }
}

fn has_reached_step(position: SamplerPosition, step: u64) -> bool {
    position.is_finished || position.step_count >= step
}
