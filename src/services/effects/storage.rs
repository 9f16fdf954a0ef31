//! Runs the effects on stored runs.

use app_state::topics::{StorageEffect, StorageEvent};
use gloo::utils::window;
use web_sys::Storage;

use crate::services::run_store;

/// The `sessionStorage` key under which a browser tab keeps its run's id across a reload.
const TAB_RUN_KEY: &str = "gibbs-lab run";

/// Returns the event that reports the result, if there is one.
pub async fn run_storage_effect(effect: StorageEffect) -> Option<StorageEvent> {
    match effect {
        StorageEffect::StoreRun { chain, request } => {
            let mut run = request.run;
            let result = run_store::put_run(&mut run, request.expected_saved_at).await;
            if let Some(storage) = get_session_storage() {
                let _ = storage.set_item(TAB_RUN_KEY, &run.record.id);
            }
            Some(StorageEvent::RunStored { chain, run, result })
        }
        StorageEffect::ListRuns => Some(StorageEvent::RunsListed(run_store::list_runs().await)),
        StorageEffect::DeleteRun { id } => {
            Some(StorageEvent::RunDeleted(run_store::delete_run(&id).await))
        }
        StorageEffect::FindPreviousRun => {
            let id = get_session_storage()?.get_item(TAB_RUN_KEY).ok()??;
            let entries = run_store::list_runs().await;
            let entry = entries.map(|entries| entries.into_iter().find(|entry| entry.id() == id));
            entry.transpose().map(StorageEvent::PreviousRunFound)
        }
    }
}

fn get_session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
