//! A worker that has finished loading, with its run.

use protocol::run::SamplerPosition;

use super::kind::SessionKind;
use super::message::{RunKey, SessionId};
use super::run::Run;
use crate::playback::{RunState, RunStatus};
use crate::scheduler::Scheduler;

#[derive(Debug)]
pub struct Session<K: SessionKind> {
    pub key: RunKey,
    /// The configuration that the snapshot belongs to.
    pub config: K::Config,
    pub run: Run<K::Snapshot>,
    pub data: K::Data,
    /// The worker has crashed. The last snapshot remains readable.
    pub has_failed: bool,
}

impl<K: SessionKind> Session<K> {
    /// A session whose run is paused at `position`.
    pub(crate) fn new(
        id: SessionId,
        config: K::Config,
        position: SamplerPosition,
        snapshot: K::Snapshot,
        data: K::Data,
    ) -> Self {
        let run = create_run::<K>(&config, position, snapshot);
        Self { key: RunKey { session: id, epoch: 0 }, config, run, data, has_failed: false }
    }

    pub fn id(&self) -> SessionId {
        self.key.session
    }

    pub fn status(&self) -> RunStatus {
        let status = self.run.status();
        if self.has_failed { RunStatus { state: RunState::Failed, ..status } } else { status }
    }

    /// Starts a new epoch, paused at `position`, after the worker has applied a change. Returns
    /// the previous configuration.
    pub(crate) fn replace_run(
        &mut self,
        config: K::Config,
        position: SamplerPosition,
        snapshot: K::Snapshot,
    ) -> K::Config {
        self.key.epoch += 1;
        self.run = create_run::<K>(&config, position, snapshot);
        std::mem::replace(&mut self.config, config)
    }

    /// Applies a configuration under which the run continues. Returns the previous one.
    pub(crate) fn adjust_config(&mut self, config: K::Config) -> K::Config {
        if K::pace(&config) != K::pace(&self.config) {
            self.run.scheduler.set_pace(K::pace(&config));
        }
        if K::target_step(&config) != K::target_step(&self.config) {
            self.run.scheduler.set_target(K::target_step(&config));
        }
        std::mem::replace(&mut self.config, config)
    }
}

fn create_run<K: SessionKind>(
    config: &K::Config,
    position: SamplerPosition,
    snapshot: K::Snapshot,
) -> Run<K::Snapshot> {
    let mut scheduler = Scheduler::new(K::compute_batch_size);
    scheduler.set_pace(K::pace(config));
    scheduler.set_target(K::target_step(config));
    scheduler.reset_position(position);
    Run::new(scheduler, snapshot)
}
