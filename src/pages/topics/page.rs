//! The Topics page: its notices, then the workspace or the home page.

use app_state::playback::RunState;
use app_state::topics::TopicsSession;
use yew::prelude::*;

use super::home::Home;
use super::notices::Notices;
use super::workspace::Workspace;
use crate::hooks::use_selector;

#[component]
pub fn TopicsPage() -> Html {
    let status = use_selector(|state| state.topics.status());
    let has_session = use_selector(|state| state.topics.session().is_some());
    let perplexity =
        use_selector(|state| state.topics.session().and_then(TopicsSession::final_perplexity));
    html! {
        <main data-testid="run" data-state={status.state.as_str()}
            data-steps={status.position.step_count.to_string()}
            data-perplexity={perplexity.map(|perplexity| perplexity.to_string())}>
            <Notices />
            if has_session {
                <Workspace />
            } else {
                <Home has_failed={status.state == RunState::Failed} />
            }
        </main>
    }
}
