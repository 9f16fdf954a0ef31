//! Simulated checkpoint files and browser storage.

use app_state::autosave::{
    CheckpointRequest, RunRecord, StoredRun, StoredRunEntry, select_expired_records,
};
use app_state::error::StorageError;
use app_state::topics::{StorageEffect, StorageEvent};
use protocol::Blob;
use protocol::topics::persistence::{CheckpointSource, OpenedCheckpoint, RunMetadata};

use crate::chain::SimulatedChain;

#[derive(Default)]
pub struct SimulatedStorage {
    /// Every checkpoint so far. A blob of `n` bytes stands for the one at index `n`.
    checkpoints: Vec<(SimulatedChain, RunMetadata, CheckpointSource)>,
    pub runs: Vec<StoredRun>,
    /// The error that every operation ends with.
    pub error: Option<StorageError>,
    /// The ids of the runs whose records are damaged.
    pub unreadable_ids: Vec<String>,
    tab_run_id: Option<String>,
}

impl SimulatedStorage {
    pub fn encode_checkpoint(
        &mut self,
        chain: SimulatedChain,
        metadata: RunMetadata,
        source: CheckpointSource,
    ) -> Blob {
        self.checkpoints.push((chain, metadata, source));
        Blob::from_bytes(vec![0; self.checkpoints.len() - 1])
    }

    pub fn decode_chain(&self, blob: &Blob) -> SimulatedChain {
        self.checkpoints[blob.size() as usize].0.clone()
    }

    pub fn open_checkpoint(&self, blob: &Blob) -> Box<OpenedCheckpoint> {
        let (chain, metadata, source) = self.checkpoints[blob.size() as usize].clone();
        let collection = Blob::from_bytes(Vec::new());
        let state = blob.clone();
        Box::new(OpenedCheckpoint { collection, source, metadata, config: chain.config, state })
    }

    pub fn create_run(&mut self, chain: SimulatedChain, request: CheckpointRequest) -> StoredRun {
        assert_eq!(chain.config.model.topic_count, request.topic_count, "another chain is saved");
        assert!(
            chain.half_sweep_count >= 2 * u64::from(request.sweep_count),
            "another chain is saved"
        );
        let name = request.metadata.name.clone();
        let run = self.encode_checkpoint(chain, request.metadata, CheckpointSource::SavedRun);
        let record = RunRecord {
            id: run.size().to_string(),
            saved_at: run.size() as f64,
            name,
            topic_count: request.topic_count,
            sweep_count: request.sweep_count,
            is_retained: request.is_retained,
            documents_key: String::new(),
            run,
        };
        StoredRun { record, documents: Blob::from_bytes(Vec::new()) }
    }

    pub fn run_effect(&mut self, effect: StorageEffect) -> Option<StorageEvent> {
        let access = self.error.map_or(Ok(()), Err);
        match effect {
            StorageEffect::StoreRun { chain, request } => {
                let mut run = request.run;
                let result = access.map(|()| self.put_run(&mut run, request.expected_saved_at));
                Some(StorageEvent::RunStored { chain, run, result })
            }
            StorageEffect::ListRuns => {
                Some(StorageEvent::RunsListed(access.map(|()| self.list_entries())))
            }
            StorageEffect::DeleteRun { id } => {
                let result = access.map(|()| self.runs.retain(|run| run.record.id != id));
                Some(StorageEvent::RunDeleted(result))
            }
            StorageEffect::FindPreviousRun => {
                let id = self.tab_run_id.as_ref()?;
                let entry = self.list_entries().into_iter().find(|entry| entry.id() == id)?;
                Some(StorageEvent::PreviousRunFound(access.map(|()| entry)))
            }
        }
    }

    /// The sweep count of each stored run, in ascending order.
    pub fn list_sweep_counts(&self) -> Vec<u32> {
        let mut counts: Vec<_> = self.runs.iter().map(|run| run.record.sweep_count).collect();
        counts.sort_unstable();
        counts
    }

    fn list_entries(&self) -> Vec<StoredRunEntry> {
        let to_entry = |run: &StoredRun| {
            if self.unreadable_ids.contains(&run.record.id) {
                StoredRunEntry::Unreadable { id: run.record.id.clone(), name: None }
            } else {
                StoredRunEntry::Readable(run.clone())
            }
        };
        self.runs.iter().map(to_entry).collect()
    }

    fn put_run(&mut self, run: &mut StoredRun, expected_saved_at: Option<f64>) {
        let stored = self.runs.iter().find(|stored| stored.record.id == run.record.id);
        if stored.is_some_and(|stored| Some(stored.record.saved_at) != expected_saved_at) {
            run.record.id = run.record.run.size().to_string();
        }
        self.tab_run_id = Some(run.record.id.clone());
        self.runs.retain(|other| other.record.id != run.record.id);
        self.runs.push(run.clone());
        let records: Vec<_> = self.runs.iter().map(|run| run.record.clone()).collect();
        let expired = select_expired_records(&records);
        self.runs.retain(|run| !expired.contains(&&run.record));
    }
}
