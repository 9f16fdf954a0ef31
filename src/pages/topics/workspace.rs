//! The Topics page with a run: the playback controls, the tab bar and the selected tab.

use app_state::numbers::format_count_with_noun;
use app_state::selection::{TAB, Tab};
use app_state::topics::TopicsEvent;
use app_state::url_state::Choice;
use yew::prelude::*;

use super::export_menu::ExportMenu;
use super::hooks::{
    use_corpus_name, use_corpus_size, use_run_key, use_run_status, use_session_selector,
    use_settings,
};
use super::input_picker::InputPicker;
use super::models::ModelBar;
use super::settings::{SettingsPanel, render_topic_count_field};
use super::stored_runs::StoredRuns;
use super::tabs::render_tab;
use super::word_bar::WordBar;
use crate::components::{Icon, PlaybackControls, Popover};
use crate::hooks::use_dispatch;
use crate::pages::form::use_form;

#[component]
pub fn Workspace() -> Html {
    let tab = use_settings().tab;
    let run_key = use_run_key();
    let form = use_form();
    html! {
        <div class="workspace" data-tab={tab.name()}>
            <RunToolbar />
            <div class="tab-bar">
                <nav class="tabs" aria-label="Views">{form.render_segmented_control(&TAB, tab)}</nav>
                <CorpusSummary />
            </div>
            <ModelBar />
            <div class="contents">{render_tab(tab, run_key)}</div>
            <WordBar />
        </div>
    }
}

#[component]
fn RunToolbar() -> Html {
    let status = use_run_status();
    let settings = use_settings();
    let session = use_run_key().session;
    let columns = use_session_selector(|session| {
        session.run.snapshot().supervision.available_columns.clone()
    });
    let form = use_form();
    let on_command = use_dispatch().callback(TopicsEvent::Playback);
    html! {
        <PlaybackControls {status} pace={settings.pace} step_name="sweep" frame_pace_label="One a frame"
            form={form.clone()} {on_command}>
            {render_topic_count_field(&settings.run_config.model, &form)}
            <Popover name="settings" label="Settings" icon={Icon::Settings} class="extra-wide">
                <SettingsPanel settings={settings.clone()} {columns} />
            </Popover>
            <div class="contents">
                // The key closes the popover when its input becomes the new session.
                <Popover key={session.to_string()} name="open" label="Open" icon={Icon::Open}>
                    <InputPicker /><StoredRuns />
                </Popover>
            </div>
            <Popover name="export" label="Export" icon={Icon::Download} class="wide" lazy=true>
                <ExportMenu />
            </Popover>
        </PlaybackControls>
    }
}

#[component]
fn CorpusSummary() -> Html {
    let name = use_corpus_name();
    let size = use_corpus_size();
    let seed = use_settings().run_config.model.seed;
    let words_tab_url = use_form().url_state.with(TAB.name, Tab::Words.name());
    let statistics = [
        format_count_with_noun(size.document_count, "document"),
        format_count_with_noun(size.token_count, "token"),
        format_count_with_noun(size.vocabulary_size, "word"),
        format!("seed {seed}"),
    ];
    html! {
        <div class="corpus-summary" data-testid="corpus" data-documents={size.document_count.to_string()}
            data-tokens={size.token_count.to_string()} data-words={size.vocabulary_size.to_string()}>
            <h1 title={name.clone()}>{&name}</h1>
            <span>{statistics.join(" · ")}</span>
            if size.skipped_file_count > 0 {
                <a class="skipped-files" href={words_tab_url.to_string()}>
                    {format_count_with_noun(size.skipped_file_count, "file")}{" skipped"}
                </a>
            }
        </div>
    }
}
