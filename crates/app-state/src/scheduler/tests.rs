use super::*;

fn start_scheduler(pace: Pace, target_step: u64) -> Scheduler {
    let mut scheduler = Scheduler::new(|_, _| 1);
    scheduler.set_target(target_step);
    scheduler.set_pace(pace);
    scheduler.set_playing(true);
    scheduler
}

fn build_position(step_count: u64) -> SamplerPosition {
    SamplerPosition { step_count, ..SamplerPosition::default() }
}

/// Completes every batch immediately, and returns the step count.
fn complete_all_batches(scheduler: &mut Scheduler) -> u64 {
    while let Some(batch) = scheduler.take_next_batch() {
        let step_count = batch.until_step.max(scheduler.position.step_count);
        scheduler.complete_batch(build_position(step_count), true, 0.0);
    }
    scheduler.position.step_count
}

#[test]
fn one_second_of_frames_runs_the_step_count_of_the_pace() {
    for (pace, expected) in
        [(Pace::Frame, 64), (Pace::PerSecond(4.0), 4), (Pace::PerSecond(640.0), 640)]
    {
        let mut scheduler = start_scheduler(pace, 1000);
        for _ in 0..64 {
            scheduler.record_frame(1.0 / 64.0);
            complete_all_batches(&mut scheduler);
        }
        assert_eq!(scheduler.position.step_count, expected, "{pace}");
    }
}

#[test]
fn full_pace_queues_two_batches_and_needs_no_frames() {
    let mut scheduler = start_scheduler(Pace::Full, 100);
    let expected = Some(scheduler.build_batch(100, SnapshotPolicy::Throttled));
    assert_eq!([(); 3].map(|()| scheduler.take_next_batch()), [expected, expected, None]);
    assert!(!scheduler.needs_frames());
}

#[test]
fn aligning_stops_full_pace_at_a_step_boundary() {
    let mut scheduler = start_scheduler(Pace::Full, 100);
    scheduler.take_next_batch();
    scheduler.is_aligning = true;
    assert_eq!(scheduler.take_next_batch(), None);
    assert!(!scheduler.is_at_step_boundary());

    let mid_step = SamplerPosition { step_fraction: 0.5, ..build_position(7) };
    scheduler.complete_batch(mid_step, false, 0.0);
    assert!(!scheduler.is_at_step_boundary());
    let expected = scheduler.build_batch(8, SnapshotPolicy::Throttled);
    assert_eq!(scheduler.take_next_batch(), Some(expected));

    scheduler.complete_batch(build_position(8), false, 0.0);
    assert!(scheduler.is_at_step_boundary());
    assert_eq!(scheduler.position(), build_position(8));
}

#[test]
fn hidden_page_finishes_without_frames() {
    let mut scheduler = start_scheduler(Pace::Frame, 100);
    scheduler.is_hidden = true;
    assert_eq!(complete_all_batches(&mut scheduler), 100);
    assert_eq!(scheduler.state(), RunState::Done);
}

#[test]
fn pause_requests_only_a_snapshot() {
    let mut scheduler = start_scheduler(Pace::Full, 100);
    scheduler.take_next_batch();
    scheduler.set_playing(false);
    assert_eq!(scheduler.state(), RunState::Paused);
    assert_eq!(scheduler.take_next_batch(), None);
    scheduler.complete_batch(build_position(7), false, 0.0);
    let expected = scheduler.build_batch(0, SnapshotPolicy::Force);
    assert_eq!(scheduler.take_next_batch(), Some(expected));
}

#[test]
fn step_requests_accumulate_up_to_the_target() {
    let mut scheduler = start_scheduler(Pace::Frame, 4);
    for expected in [3, 4] {
        (0..3).for_each(|_| scheduler.request_step());
        assert_eq!(complete_all_batches(&mut scheduler), expected);
    }
}

#[test]
fn remaining_seconds_uses_the_measured_rate() {
    let mut scheduler = start_scheduler(Pace::Full, 100);
    for (now, step_count) in [(1.0, 10), (3.0, 30)] {
        scheduler.take_next_batch();
        scheduler.complete_batch(build_position(step_count), false, now);
    }
    assert_eq!(scheduler.status(3.0).remaining_seconds, Some(7.0));
}
