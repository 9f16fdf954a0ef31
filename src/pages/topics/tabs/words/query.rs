//! Queries whose responses depend on the cleaning rules, but not on the chain.

use std::rc::Rc;

use protocol::Request;
use yew::prelude::*;

use crate::hooks::{QueryOptions, QueryResponse, use_query};
use crate::pages::topics::hooks::{use_run_key, use_worker};

/// Sends `request` once for each epoch. The previous response stays until the next arrives, so the
/// field that changed a cleaning rule stays mounted and keeps its focus.
#[hook]
pub fn use_cleaning_query<R: Request + Clone + PartialEq>(
    request: R,
) -> Option<Rc<QueryResponse<R>>> {
    let revision = use_run_key().epoch.into();
    let worker = use_worker();
    use_query(&worker, request, QueryOptions { revision, ..QueryOptions::default() })
}
