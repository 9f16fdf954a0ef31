//! Hooks that read and change the selected tab, topic, document and group.

use app_state::selection::Navigation;
use app_state::topics::{TopicsEvent, TopicsSession};
use yew::prelude::*;

use super::hooks::use_session_selector;
use crate::hooks::{Dispatch, use_dispatch};

/// Dispatches [`TopicsEvent::Navigate`].
#[derive(Clone, PartialEq)]
pub struct Navigator(Dispatch);

impl Navigator {
    /// A callback that applies the result of `build_navigation`.
    pub fn create_callback<I>(
        &self,
        build_navigation: impl Fn(I) -> Navigation + 'static,
    ) -> Callback<I> {
        self.0.callback(move |input| TopicsEvent::Navigate(build_navigation(input)))
    }

    pub fn create_click_handler(&self, navigation: Navigation) -> Callback<MouseEvent> {
        self.create_callback(move |_| navigation.clone())
    }
}

#[hook]
pub fn use_navigator() -> Navigator {
    Navigator(use_dispatch())
}

/// The current K.
#[hook]
pub fn use_topic_count() -> u32 {
    use_session_selector(TopicsSession::topic_count)
}

/// The selected topic, if the model has it.
#[hook]
pub fn use_selected_topic() -> Option<u32> {
    use_session_selector(|session| {
        session.data.effective_settings.selection.topic(session.topic_count())
    })
}
