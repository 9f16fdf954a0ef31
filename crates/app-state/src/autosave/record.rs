//! Stored runs, and their retention rule.

use protocol::Blob;
use protocol::topics::persistence::RunMetadata;

/// The number of records without `is_retained` that are kept.
const MAX_TRANSIENT_RECORDS: usize = 3;

/// A stored run, without its documents.
#[derive(Clone, Debug, PartialEq)]
pub struct RunRecord {
    pub id: String,
    /// Milliseconds since the Unix epoch. It also detects a write by another browser tab.
    pub saved_at: f64,
    pub name: String,
    pub topic_count: u32,
    pub sweep_count: u32,
    /// The run sampled for long, or has topic names or trials. Only the user deletes it.
    pub is_retained: bool,
    /// The key of the documents, which runs on the same input share.
    pub documents_key: String,
    /// The second part of the `.gibbslab` file.
    pub run: Blob,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredRun {
    pub record: RunRecord,
    /// The first part of the `.gibbslab` file.
    pub documents: Blob,
}

impl StoredRun {
    pub fn byte_count(&self) -> u64 {
        self.documents.size() + self.record.run.size()
    }
}

/// A row of the list of stored runs.
#[derive(Clone, Debug, PartialEq)]
pub enum StoredRunEntry {
    Readable(StoredRun),
    /// The record does not match the stored schema, or its documents are missing.
    Unreadable {
        id: String,
        name: Option<String>,
    },
}

impl StoredRunEntry {
    pub fn id(&self) -> &str {
        match self {
            Self::Readable(run) => &run.record.id,
            Self::Unreadable { id, .. } => id,
        }
    }
}

/// The parameters of a checkpoint, and of the record that will hold it.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckpointRequest {
    pub metadata: RunMetadata,
    pub topic_count: u32,
    pub sweep_count: u32,
    pub is_retained: bool,
}

/// The records to delete: those that are not retained, except for the newest three.
pub fn select_expired_records(records: &[RunRecord]) -> Vec<&RunRecord> {
    let mut transient: Vec<_> = records.iter().filter(|record| !record.is_retained).collect();
    transient.sort_by(|first, second| second.saved_at.total_cmp(&first.saved_at));
    transient.into_iter().skip(MAX_TRANSIENT_RECORDS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_transient_records_expire() {
        let records = [3, 0, 5, 1, 4, 2].map(|time: u32| RunRecord {
            id: time.to_string(),
            saved_at: time.into(),
            name: String::new(),
            topic_count: 2,
            sweep_count: 1,
            is_retained: time == 0 || time == 4,
            documents_key: String::new(),
            run: Blob::from_bytes(Vec::new()),
        });
        assert_eq!(select_expired_records(&records), [&records[3]]);
    }
}
