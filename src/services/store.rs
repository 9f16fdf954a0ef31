//! Owns the application state: applies events, runs their effects and notifies subscribers.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use app_state::session::SessionId;
use app_state::{AppState, Event, update};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use yew::Callback;

use super::effects::EffectRunner;
use super::location;
use super::worker_client::WorkerClient;
use crate::browser;

/// The period of [`Event::TimerElapsed`].
const TIMER_INTERVAL_MS: u32 = 500;

/// A shared handle. Handles are equal if they refer to the same store.
#[derive(Clone)]
pub struct Store(Rc<StoreInner>);

struct StoreInner {
    state: RefCell<AppState>,
    runner: RefCell<EffectRunner>,
    /// Events that an effect dispatched synchronously wait here for the current one to finish.
    queue: RefCell<VecDeque<Event>>,
    is_dispatching: Cell<bool>,
    listeners: RefCell<Vec<Weak<Listener>>>,
    _browser_listeners: [EventListener; 2],
    _timer: Interval,
}

type Listener = RefCell<Box<dyn Fn(&AppState)>>;

/// Calls its listener after each dispatch, until it is dropped.
pub struct Subscription(Rc<Listener>);

impl Subscription {
    pub fn set_listener(&self, listener: impl Fn(&AppState) + 'static) {
        *self.0.borrow_mut() = Box::new(listener);
    }
}

impl Store {
    /// Creates the state for the URL in the address bar, and starts listening to the browser.
    #[expect(clippy::new_without_default, reason = "construction spawns workers and timers")]
    pub fn new() -> Self {
        let store = Self(Rc::new_cyclic(|weak: &Weak<StoreInner>| {
            let weak = weak.clone();
            let on_event = Callback::from(move |event| {
                if let Some(inner) = weak.upgrade() {
                    Self(inner).dispatch_event(event);
                }
            });
            StoreInner::new(&on_event)
        }));
        store.dispatch_event(read_visibility());
        store.dispatch_event(Event::PageLoaded(location::read_url()));
        store
    }

    pub fn dispatch_event(&self, event: Event) {
        let inner = &self.0;
        inner.queue.borrow_mut().extend([Event::ClockAdvanced(browser::now()), event]);
        if inner.is_dispatching.replace(true) {
            return;
        }
        while let Some(event) = inner.pop_event() {
            let effects = update(&mut inner.state.borrow_mut(), event);
            for effect in effects {
                inner.runner.borrow_mut().run_effect(effect);
            }
        }
        inner.is_dispatching.set(false);
        inner.notify_listeners();
    }

    pub fn read_state<T>(&self, select: impl FnOnce(&AppState) -> T) -> T {
        select(&self.0.state.borrow())
    }

    pub fn subscribe(&self) -> Subscription {
        let listener: Rc<Listener> = Rc::new(RefCell::new(Box::new(|_| ())));
        self.0.listeners.borrow_mut().push(Rc::downgrade(&listener));
        Subscription(listener)
    }

    pub fn find_topics_worker(&self, session: SessionId) -> Option<WorkerClient> {
        self.0.runner.borrow().find_topics_worker(session)
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl StoreInner {
    fn new(on_event: &Callback<Event>) -> Self {
        let on_hash_change = on_event.reform(|()| Event::Navigated(location::read_url()));
        let on_visibility_change = on_event.reform(|()| read_visibility());
        let on_timer = on_event.reform(|()| Event::TimerElapsed);
        Self {
            state: RefCell::new(AppState::new(browser::generate_random_u64())),
            runner: RefCell::new(EffectRunner::new(on_event.clone())),
            queue: RefCell::default(),
            is_dispatching: Cell::new(false),
            listeners: RefCell::default(),
            _browser_listeners: [
                EventListener::new(&window(), "hashchange", move |_| on_hash_change.emit(())),
                EventListener::new(&document(), "visibilitychange", move |_| {
                    on_visibility_change.emit(());
                }),
            ],
            _timer: Interval::new(TIMER_INTERVAL_MS, move || on_timer.emit(())),
        }
    }

    fn pop_event(&self) -> Option<Event> {
        self.queue.borrow_mut().pop_front()
    }

    /// A listener only schedules a render, so it neither dispatches nor subscribes.
    fn notify_listeners(&self) {
        let state = self.state.borrow();
        self.listeners.borrow_mut().retain(|listener| {
            listener.upgrade().inspect(|listener| listener.borrow()(&state)).is_some()
        });
    }
}

fn read_visibility() -> Event {
    Event::VisibilityChanged { is_hidden: document().hidden() }
}
