//! The controls that copy a lesson's URL and download its draws and figures.

use std::rc::Rc;

use app_state::error::WorkerError;
use app_state::lessons::LessonPlan;
use app_state::numbers::format_percent;
use app_state::url_state::UrlState;
use gloo::utils::window;
use protocol::Progress;
use protocol::lessons::{ExportSamples, PROGRAM};
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::browser::Task;
use crate::components::{Alert, FigureExportList, Icon, Popover};
use crate::services::downloads::download_blob;
use crate::services::worker_client::WorkerClient;

#[derive(PartialEq, Properties)]
pub struct LessonDownloadsProps {
    /// The displayed plan.
    pub plan: Option<Rc<LessonPlan>>,
    /// The number of completed steps.
    pub row_count: u64,
    /// The URL that reproduces the whole run.
    pub share_url: UrlState,
}

#[component]
pub fn LessonDownloads(props: &LessonDownloadsProps) -> Html {
    let progress = use_state(|| None::<f64>);
    let error = use_state(|| None::<WorkerError>);
    let task = use_mut_ref(|| None::<Task>);
    let is_exporting = progress.is_some();
    let onclick = {
        let progress = progress.setter();
        let error = error.setter();
        let row_count = props.row_count;
        // A click during an export starts no task, and cancels the running one by dropping it.
        let plan = props.plan.clone().filter(|_| !is_exporting);
        move |_| {
            let progress = progress.clone();
            let error = error.clone();
            progress.set(plan.is_some().then_some(0.0));
            task.replace(plan.clone().map(|plan| {
                Task::spawn(async move {
                    error.set(download_csv(&plan, row_count, progress.clone()).await.err());
                    progress.set(None);
                })
            }));
        }
    };
    let on_dismiss = {
        let error = error.setter();
        move |()| error.set(None)
    };
    let label = match *progress {
        Some(fraction) => format!("Cancel ({})", format_percent(fraction)),
        None => "CSV".to_owned(),
    };
    html! {
        <>
            <CopyLinkButton url={props.share_url.clone()} />
            <button data-testid="export-samples" title="Download every draw so far"
                disabled={props.row_count == 0 && !is_exporting} {onclick}>
                {Icon::Download.to_html()}{label}
            </button>
            <Popover name="figures" label="Figures" icon={Icon::Image}><FigureExportList /></Popover>
            if let Some(error) = &*error {
                <Alert message={error.to_string()} {on_dismiss} />
            }
        </>
    }
}

/// Regenerates the first `row_count` steps in a separate worker, so that the lesson keeps running.
async fn download_csv(
    plan: &LessonPlan,
    row_count: u64,
    progress: UseStateSetter<Option<f64>>,
) -> Result<(), WorkerError> {
    let worker = WorkerClient::spawn(PROGRAM)?;
    worker.set_progress_callback(Callback::from(move |report: Progress| {
        progress.set(Some(report.fraction));
    }));
    let request = ExportSamples { config: plan.config.clone(), row_count };
    let contents = worker.send_request(&request).await?;
    let file_name = format!("{}-seed-{}.csv", plan.route.replace('/', "-"), plan.config.seed);
    download_blob(&file_name, contents);
    Ok(())
}

#[derive(PartialEq, Properties)]
struct CopyLinkButtonProps {
    url: UrlState,
}

/// Renders nothing outside a secure context, where the Clipboard API is unavailable.
#[component]
fn CopyLinkButton(props: &CopyLinkButtonProps) -> Html {
    let copied_url = use_state(|| None::<UrlState>);
    let label = if copied_url.as_ref() == Some(&props.url) { "Copied" } else { "Copy link" };
    let url = props.url.clone();
    let onclick = move |_| {
        let href = window().location().href().unwrap_or_default();
        let base_url = href.split('#').next().unwrap_or_default();
        let promise = window().navigator().clipboard().write_text(&format!("{base_url}{url}"));
        let copied_url = copied_url.setter();
        let url = url.clone();
        wasm_bindgen_futures::spawn_local(async move {
            copied_url.set(JsFuture::from(promise).await.is_ok().then_some(url));
        });
    };
    html! {
        if window().is_secure_context() {
            <button title="A link that repeats these very draws" aria-live="polite" {onclick}>{label}</button>
        }
    }
}
