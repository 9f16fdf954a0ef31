//! Read-only access to the application state, and the dispatch of events.

use app_state::{AppState, Event};
use yew::prelude::*;

use crate::services::store::Store;

/// Sends events to the reducer.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Store);

impl Dispatch {
    /// Call this from an event handler or an effect, never during a render.
    pub fn send(&self, event: impl Into<Event>) {
        self.0.dispatch_event(event.into());
    }

    /// A callback that sends the event that `build_event` returns.
    pub fn callback<I, E: Into<Event>>(
        &self,
        build_event: impl Fn(I) -> E + 'static,
    ) -> Callback<I> {
        let dispatch = self.clone();
        Callback::from(move |input| dispatch.send(build_event(input)))
    }
}

#[hook]
pub fn use_store() -> Store {
    use_context().expect("App provides the Store context")
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    Dispatch(use_store())
}

/// The value that `select` derives from the state. The component renders again when it changes.
/// `select` runs after every event, so it should be cheap.
#[hook]
pub fn use_selector<T, F>(select: F) -> T
where
    T: Clone + PartialEq + 'static,
    F: Fn(&AppState) -> T + 'static,
{
    let store = use_store();
    let renderer = use_force_update();
    let subscription = use_memo(store.clone(), Store::subscribe);
    let value = store.read_state(&select);
    let rendered_value = value.clone();
    subscription.set_listener(move |state| {
        if select(state) != rendered_value {
            renderer.force_update();
        }
    });
    value
}
