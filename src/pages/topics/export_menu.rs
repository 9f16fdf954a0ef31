//! The Export menu: the saved run, tables, figures, and files for other tools.

use std::ops::Range;
use std::rc::Rc;

use app_state::topics::TopicsEvent;
use protocol::topics::{ExportFormat, Snapshot, TopicWords};
use yew::prelude::*;

use super::hooks::{use_session_selector, use_settings, use_snapshot};
use super::models::describe_mallet_limitation;
use crate::components::word_cloud::render_svg_panel;
use crate::components::{ExportableFigure, FigureExportList};
use crate::hooks::use_dispatch;
use crate::plot::{Color, Palette, svg};

struct ExportItem {
    format: ExportFormat,
    test_id: &'static str,
    file_name: &'static str,
    label: &'static str,
    description: &'static str,
}

const TABLE_EXPORTS: &[ExportItem] = &[
    ExportItem {
        format: ExportFormat::DocumentTopics,
        test_id: "export-doc-topics",
        file_name: "document-topics.csv",
        label: "Documents × topics",
        description: "Every document’s metadata and mixture.",
    },
    ExportItem {
        format: ExportFormat::TopWords,
        test_id: "export-top-words",
        file_name: "top-words.csv",
        label: "Top words",
        description: "The words of each cloud, ranked.",
    },
    ExportItem {
        format: ExportFormat::TopicWords,
        test_id: "export-topic-words",
        file_name: "topic-words.csv",
        label: "Topics × words",
        description: "A column per word. Excel shows 16,384 at most.",
    },
    ExportItem {
        format: ExportFormat::Vocabulary,
        test_id: "export-vocabulary",
        file_name: "vocabulary.csv",
        label: "Vocabulary",
        description: "A row per word: counts, and weight in each topic.",
    },
    ExportItem {
        format: ExportFormat::Traces,
        test_id: "export-traces",
        file_name: "traces.csv",
        label: "Traces",
        description: "Log-likelihood and more, by sweep.",
    },
];

const TOOL_EXPORTS: &[ExportItem] = &[
    ExportItem {
        format: ExportFormat::MalletState,
        test_id: "export-state",
        file_name: "state.gz",
        label: "MALLET state",
        description: "Every token’s topic, to go on from.",
    },
    ExportItem {
        format: ExportFormat::MalletInput,
        test_id: "export-mallet-input",
        file_name: "mallet-input.txt",
        label: "MALLET input",
        description: "The cleaned text that goes with the state.",
    },
    ExportItem {
        format: ExportFormat::MalletDocTopics,
        test_id: "export-mallet-doc-topics",
        file_name: "doc-topics.txt",
        label: "MALLET doc-topics",
        description: "",
    },
    ExportItem {
        format: ExportFormat::MalletTopicKeys,
        test_id: "export-mallet-topic-keys",
        file_name: "topic-keys.txt",
        label: "MALLET topic-keys",
        description: "",
    },
    ExportItem {
        format: ExportFormat::Ldavis,
        test_id: "export-ldavis",
        file_name: "pyldavis.json",
        label: "pyLDAvis arrays",
        description: "",
    },
    ExportItem {
        format: ExportFormat::Uci,
        test_id: "export-uci",
        file_name: "docword.txt",
        label: "Counts as UCI",
        description: "For gensim.",
    },
    ExportItem {
        format: ExportFormat::Libsvm,
        test_id: "export-libsvm",
        file_name: "counts.libsvm",
        label: "Counts as LIBSVM",
        description: "For Spark MLlib and scikit-learn.",
    },
    ExportItem {
        format: ExportFormat::WordList,
        test_id: "export-word-list",
        file_name: "vocab.txt",
        label: "Word list for the counts",
        description: "",
    },
];

#[component]
pub fn ExportMenu() -> Html {
    let dispatch = use_dispatch();
    let snapshot = use_snapshot();
    let model_kind = use_settings().run_config.model.variant.kind;
    let pending_export = use_session_selector(|session| session.data.pending_export);
    let render_export_item = |item: &'static ExportItem| {
        let description = match item.format {
            format if pending_export == Some(format) => "Writing…",
            ExportFormat::MalletState | ExportFormat::MalletTopicKeys => {
                describe_mallet_limitation(model_kind).unwrap_or(item.description)
            }
            _ => item.description,
        };
        let onclick = dispatch.callback(|_| TopicsEvent::Export {
            format: item.format,
            file_name: item.file_name.to_owned(),
        });
        render_menu_item(item.test_id, item.label, description, onclick)
    };
    let save_item = render_menu_item(
        "export-run",
        "Save the run",
        "Text, settings, names and chain. Drop it here to go on.",
        dispatch.callback(|_| TopicsEvent::DownloadRun),
    );
    html! {
        <div class="downloads">
            <fieldset>
                <legend>{"This run, and tables"}</legend>
                <ul class="menu">
                    {save_item}
                    {for TABLE_EXPORTS.iter().map(render_export_item)}
                </ul>
            </fieldset>
            <fieldset>
                <legend>{"Figures"}</legend>
                <FigureExportList extra_figures={Callback::from(move |()| list_cloud_figures(&snapshot))} />
            </fieldset>
            <fieldset>
                <legend>{"For other tools"}</legend>
                <ul class="menu">{for TOOL_EXPORTS.iter().map(render_export_item)}</ul>
            </fieldset>
        </div>
    }
}

fn render_menu_item(
    test_id: &'static str,
    label: &'static str,
    description: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <li>
            <button data-testid={test_id} {onclick}>
                <strong>{label}</strong><span>{description}</span>
            </button>
        </li>
    }
}

fn format_cloud_title(snapshot: &Snapshot, topic: u32) -> String {
    let name = snapshot.topic_name(topic).map_or_default(|name| format!(": {name}"));
    format!("Topic {}{name}", topic + 1)
}

/// The clouds of the current page of topics: one figure of all of them, then one figure each.
fn list_cloud_figures(snapshot: &Rc<Snapshot>) -> Vec<ExportableFigure> {
    let all_clouds = 0..snapshot.topics.len();
    let mut figures = vec![build_cloud_figure(snapshot, "All clouds".to_owned(), all_clouds)];
    for (index, topic_words) in snapshot.topics.iter().enumerate() {
        let name = format_cloud_title(snapshot, topic_words.topic);
        figures.push(build_cloud_figure(snapshot, name, index..index + 1));
    }
    figures
}

/// A figure with a panel for each of `snapshot.topics[indices]`.
fn build_cloud_figure(
    snapshot: &Rc<Snapshot>,
    name: String,
    indices: Range<usize>,
) -> ExportableFigure {
    let snapshot = snapshot.clone();
    let render_panels = Callback::from(move |palette: Rc<Palette>| {
        let render_panel = |TopicWords { topic, words, weights }: &TopicWords| {
            let fill = svg::format_hex_color(&palette, Color::Series(*topic as usize));
            render_svg_panel(format_cloud_title(&snapshot, *topic), words, weights, &fill)
        };
        snapshot.topics[indices.clone()].iter().map(render_panel).collect()
    });
    ExportableFigure { name, render_panels }
}
