//! Read-only access to the Topics session. Only components below `Workspace` may use these hooks.

use std::rc::Rc;

use app_state::playback::{RunState, RunStatus};
use app_state::session::RunKey;
use app_state::settings::TopicsSettings;
use app_state::topics::{TopicsSession, WordSelection};
use protocol::Request;
use protocol::topics::inspection::TokenStep;
use protocol::topics::{CorpusSize, Snapshot};
use yew::prelude::*;

use crate::hooks::{QueryOptions, QueryResponse, use_query, use_selector, use_store};
use crate::services::worker_client::WorkerClient;

/// Refreshes as often as the worker's latency allows.
pub const FAST_REFRESH_MS: u32 = 0;

/// For content that is read or clicked, and so must not move often.
pub const SLOW_REFRESH_MS: u32 = 1000;

/// An `Rc` that is compared by address.
struct ByAddress<T>(Rc<T>);

impl<T> Clone for ByAddress<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The value that `select` derives from the session. If the session ends before the component is
/// unmounted, the last value is kept.
#[hook]
pub fn use_session_selector<T, F>(select: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&TopicsSession) -> T + 'static,
{
    let selected = use_selector(move |state| state.topics.session().map(&select));
    let latest = use_mut_ref(|| None);
    if selected.is_some() {
        latest.replace(selected);
    }
    latest.borrow().clone().expect("Workspace is mounted only while there is a session")
}

/// The settings that the snapshot belongs to, with the model's actual K.
#[hook]
pub fn use_settings() -> Rc<TopicsSettings> {
    use_session_selector(|session| ByAddress(session.data.effective_settings.clone())).0
}

#[hook]
pub fn use_snapshot() -> Rc<Snapshot> {
    use_session_selector(|session| ByAddress(session.run.snapshot().clone())).0
}

#[hook]
pub fn use_corpus_size() -> CorpusSize {
    use_session_selector(|session| session.data.corpus_size)
}

#[hook]
pub fn use_corpus_name() -> String {
    use_session_selector(|session| session.data.name.clone())
}

/// Changes when earlier responses from the worker no longer apply.
#[hook]
pub fn use_run_key() -> RunKey {
    use_session_selector(|session| session.key)
}

#[hook]
pub fn use_run_status() -> RunStatus {
    use_selector(|state| state.topics.status())
}

/// Whether the chain is sampling, so that more snapshots will follow.
#[hook]
pub fn use_is_running() -> bool {
    use_session_selector(|session| session.status().state == RunState::Running)
}

#[hook]
pub fn use_word_selection() -> Option<WordSelection> {
    use_session_selector(|session| session.data.word_selection.clone())
}

/// The latest update of a single token. Each update has its own `Rc`.
#[hook]
pub fn use_token_step() -> Option<Rc<TokenStep>> {
    use_session_selector(|session| session.data.token_step.clone().map(ByAddress))
        .map(|step| step.0)
}

/// The session's worker, for requests that leave the run unchanged.
#[hook]
pub fn use_worker() -> WorkerClient {
    let store = use_store();
    let session = use_session_selector(TopicsSession::id);
    let worker = use_memo(session, |session| {
        store.find_topics_worker(*session).expect("the current session has a worker")
    });
    (*worker).clone()
}

/// A query about the chain's state. While the chain is sampling, it is refreshed at most every
/// `throttle_ms` milliseconds.
#[hook]
pub fn use_chain_query<R: Request + Clone + PartialEq>(
    request: R,
    throttle_ms: u32,
) -> Option<Rc<QueryResponse<R>>> {
    let options = use_session_selector(move |session| QueryOptions {
        epoch: session.key.epoch,
        revision: session.run.snapshot().revision,
        throttle_ms: (session.status().state == RunState::Running).then_some(throttle_ms),
    });
    let worker = use_worker();
    use_query(&worker, request, options)
}

/// A query whose response sampling does not change. It is sent once for each epoch.
#[hook]
pub fn use_corpus_query<R: Request + Clone + PartialEq>(
    request: R,
) -> Option<Rc<QueryResponse<R>>> {
    let epoch = use_run_key().epoch;
    let worker = use_worker();
    use_query(&worker, request, QueryOptions { epoch, ..QueryOptions::default() })
}

/// A query that is refreshed after each sweep and each epoch. Its response stays until the next
/// arrives, so fields that edit the cleaning rules stay mounted.
#[hook]
pub fn use_vocabulary_query<R: Request + Clone + PartialEq>(
    request: R,
) -> Option<Rc<QueryResponse<R>>> {
    let options = use_session_selector(|session| QueryOptions {
        epoch: 0,
        revision: u64::from(session.key.epoch) << 32
            | u64::from(session.run.snapshot().sweep_count),
        throttle_ms: (session.status().state == RunState::Running).then_some(FAST_REFRESH_MS),
    });
    let worker = use_worker();
    use_query(&worker, request, options)
}
