//! The registry of tabs. A tab reads the state through hooks, and imports no other tab.

mod documents;
mod explore;
mod inside;
mod labels;
mod time;
mod topics;
mod tune;
mod words;

use app_state::selection::Tab;
use app_state::session::RunKey;
use yew::prelude::*;

use self::tune::TuneTab;

/// A tab's key determines when its local state, such as page offsets and drafts, is reset.
pub fn render_tab(tab: Tab, run_key: RunKey) -> Html {
    let key = format!("{} {}", run_key.session, run_key.epoch);
    match tab {
        Tab::Topics => html! { <topics::TopicsTab /> },
        Tab::Explore => html! { <explore::ExploreTab {key} /> },
        Tab::Time => html! { <time::TimeTab {key} /> },
        Tab::Labels => html! { <labels::LabelsTab {key} /> },
        Tab::Documents => html! { <documents::DocumentsTab {key} /> },
        // Editing a cleaning rule starts a new epoch, and must not remount the edited field.
        Tab::Words => html! { <words::WordsTab key={run_key.session.to_string()} /> },
        Tab::Inside => html! { <inside::InsideTab {key} /> },
        Tab::Tune => html! { <TuneTab /> },
    }
}
