//! Stored runs, in IndexedDB.
//!
//! A run is the two parts of a `.gibbslab` file. The documents are stored separately, so they are
//! written once for all the runs that share them. Each operation is one transaction, so operations
//! from different browser tabs cannot interleave. A record that cannot be read is listed as
//! unreadable, and only the user deletes it.

mod v1;

use app_state::autosave::{RunRecord, StoredRun, StoredRunEntry, select_expired_records};
use app_state::error::StorageError;
use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use js_sys::{JSON, Reflect};
use protocol::Blob;
use wasm_bindgen::{JsCast, JsValue};

use self::v1::RunRecordV1;
use crate::browser;

/// Lists the readable runs, newest first, and then the unreadable ones.
pub async fn list_runs() -> Result<Vec<StoredRunEntry>, StorageError> {
    Ok(RunTransaction::begin(TransactionMode::ReadOnly).await?.list_entries().await?)
}

/// Stores `run` in place of its version from `expected_saved_at`. If another browser tab has
/// overwritten that version, `run` gets a new id instead.
pub async fn put_run(
    run: &mut StoredRun,
    expected_saved_at: Option<f64>,
) -> Result<(), StorageError> {
    let transaction = RunTransaction::begin(TransactionMode::ReadWrite).await?;
    transaction.put_run(run, expected_saved_at).await?;
    transaction.delete_expired_runs().await?;
    Ok(transaction.commit().await?)
}

pub async fn delete_run(id: &str) -> Result<(), StorageError> {
    let transaction = RunTransaction::begin(TransactionMode::ReadWrite).await?;
    transaction.delete_run(id).await?;
    Ok(transaction.commit().await?)
}

/// A failed request or an aborted transaction.
struct DatabaseError;

impl From<idb::Error> for DatabaseError {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

impl From<DatabaseError> for StorageError {
    fn from(_: DatabaseError) -> Self {
        Self::RequestFailed
    }
}

struct RunTransaction {
    transaction: Transaction,
    runs: ObjectStore,
    documents: ObjectStore,
}

impl RunTransaction {
    async fn begin(mode: TransactionMode) -> Result<Self, StorageError> {
        Ok(Self::new(&open_database().await?, mode)?)
    }

    fn new(database: &Database, mode: TransactionMode) -> Result<Self, DatabaseError> {
        let transaction = database.transaction(&[v1::RUNS_STORE, v1::DOCUMENTS_STORE], mode)?;
        // The connection closes once this transaction has ended.
        database.close();
        let runs = transaction.object_store(v1::RUNS_STORE)?;
        let documents = transaction.object_store(v1::DOCUMENTS_STORE)?;
        Ok(Self { transaction, runs, documents })
    }

    async fn list_entries(&self) -> Result<Vec<StoredRunEntry>, DatabaseError> {
        let mut readable = Vec::new();
        let mut unreadable = Vec::new();
        for value in self.runs.get_all(None, None)?.await? {
            match self.read_run(value.clone()).await? {
                Some(run) => readable.push(run),
                None => unreadable.push(StoredRunEntry::Unreadable {
                    id: format_key(&read_field(&value, v1::ID_FIELD)),
                    name: read_field(&value, v1::NAME_FIELD).as_string(),
                }),
            }
        }
        readable.sort_by(|first, second| second.record.saved_at.total_cmp(&first.record.saved_at));
        Ok(readable.into_iter().map(StoredRunEntry::Readable).chain(unreadable).collect())
    }

    /// `None` if `value` is not a version 1 record, or its documents are missing.
    async fn read_run(&self, value: JsValue) -> Result<Option<StoredRun>, DatabaseError> {
        let Some(record) = parse_record(value) else { return Ok(None) };
        let documents = self.documents.get(JsValue::from(&record.documents_key))?.await?;
        let documents = documents.and_then(|documents| documents.dyn_into::<web_sys::Blob>().ok());
        Ok(documents.map(|documents| StoredRun { record, documents: Blob::from(documents) }))
    }

    async fn put_run(
        &self,
        run: &mut StoredRun,
        expected_saved_at: Option<f64>,
    ) -> Result<(), DatabaseError> {
        let record = &mut run.record;
        if let Some(stored) = self.runs.get(JsValue::from(&record.id))?.await?
            && parse_record(stored).is_none_or(|stored| Some(stored.saved_at) != expected_saved_at)
        {
            record.id = browser::generate_unique_id();
        }
        let documents_key = JsValue::from(&record.documents_key);
        if self.documents.get_key(documents_key.clone())?.await?.is_none() {
            self.documents.put(&run.documents.to_web(), Some(&documents_key))?.await?;
        }
        let value = serde_wasm_bindgen::to_value(&RunRecordV1::from(&*record));
        self.runs.put(&value.map_err(|_| DatabaseError)?, None)?.await?;
        Ok(())
    }

    /// Applies the retention rule to the readable runs.
    async fn delete_expired_runs(&self) -> Result<(), DatabaseError> {
        let into_record = |entry| match entry {
            StoredRunEntry::Readable(run) => Some(run.record),
            StoredRunEntry::Unreadable { .. } => None,
        };
        let records: Vec<_> =
            self.list_entries().await?.into_iter().filter_map(into_record).collect();
        for record in select_expired_records(&records) {
            self.runs.delete(JsValue::from(&record.id))?.await?;
        }
        self.delete_unreferenced_documents().await
    }

    async fn delete_run(&self, id: &str) -> Result<(), DatabaseError> {
        for key in self.runs.get_all_keys(None, None)?.await? {
            if format_key(&key) == id {
                self.runs.delete(key)?.await?;
            }
        }
        self.delete_unreferenced_documents().await
    }

    /// Deletes nothing while a record has no readable key, since it may refer to any documents.
    async fn delete_unreferenced_documents(&self) -> Result<(), DatabaseError> {
        let records = self.runs.get_all(None, None)?.await?;
        let read_key = |record| read_field(record, v1::DOCUMENTS_KEY_FIELD).as_string();
        let Some(referenced) = records.iter().map(read_key).collect::<Option<Vec<_>>>() else {
            return Ok(());
        };
        for key in self.documents.get_all_keys(None, None)?.await? {
            if !referenced.contains(&format_key(&key)) {
                self.documents.delete(key)?.await?;
            }
        }
        Ok(())
    }

    async fn commit(self) -> Result<(), DatabaseError> {
        self.transaction.await?.is_committed().then_some(()).ok_or(DatabaseError)
    }
}

async fn open_database() -> Result<Database, StorageError> {
    let request = Factory::new()
        .and_then(|factory| factory.open(v1::DATABASE_NAME, Some(v1::DATABASE_VERSION)));
    let mut request = request.map_err(|_| StorageError::Disabled)?;
    request.on_upgrade_needed(|event| {
        let Ok(database) = event.database() else { return };
        let mut keyed_by_id = ObjectStoreParams::new();
        keyed_by_id.key_path(Some(KeyPath::new_single(v1::ID_FIELD)));
        let _ = database.create_object_store(v1::RUNS_STORE, keyed_by_id);
        let _ = database.create_object_store(v1::DOCUMENTS_STORE, ObjectStoreParams::new());
    });
    request.await.map_err(|error| match error {
        // Some browsers deny access asynchronously.
        idb::Error::DomException(exception)
            if matches!(exception.name().as_str(), "SecurityError" | "InvalidStateError") =>
        {
            StorageError::Disabled
        }
        _ => StorageError::RequestFailed,
    })
}

fn parse_record(value: JsValue) -> Option<RunRecord> {
    serde_wasm_bindgen::from_value::<RunRecordV1>(value).ok().map(RunRecord::from)
}

fn read_field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}

/// A string key as it is, and the key of a damaged record as JSON.
fn format_key(key: &JsValue) -> String {
    key.as_string().or_else(|| JSON::stringify(key).ok()?.as_string()).unwrap_or_default()
}
