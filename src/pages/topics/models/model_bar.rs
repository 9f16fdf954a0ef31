//! The line above every tab that names the model, and summarizes its seed words or labels.

use app_state::numbers::{format_count, format_count_with_noun, format_fixed};
use app_state::url_state::Choice;
use lda::ModelKind;
use protocol::topics::Snapshot;
use protocol::topics::variant::{
    GetLabelAccuracy, LabelAccuracy, ModelVariant, SupervisionSummary,
};
use yew::prelude::*;

use crate::components::render_topic_badge;
use crate::pages::topics::hooks::{
    SLOW_REFRESH_MS, use_chain_query, use_is_running, use_settings, use_snapshot,
};

/// Empty for the default model.
#[component]
pub fn ModelBar() -> Html {
    let settings = use_settings();
    let snapshot = use_snapshot();
    let is_running = use_is_running();
    let model = &settings.run_config.model;
    let kind = model.variant.kind;
    if kind == ModelKind::default() {
        return Html::default();
    }
    let capabilities = snapshot.capabilities;
    html! {
        <div class="model-bar" data-testid="model" data-kind={kind.name()}>
            <button class="link" popovertarget="settings-panel">{kind.label()}</button>
            <span>
                if capabilities.uses_seed_words {
                    {render_seed_words(&model.variant, &snapshot.supervision)}
                }
                if capabilities.uses_labels {
                    {describe_labels(&model.variant, &snapshot)}
                }
                if capabilities.samples_parameters {
                    {"Every sweep draws θ and φ. The grey trace is the collapsed sampler, from the same start."}
                }
            </span>
            if !snapshot.supervision.missing_seed_words.is_empty() {
                <span role="alert">{describe_missing_seed_words(&snapshot.supervision)}</span>
            }
            if capabilities.uses_labels && model.holdout.is_some() && !is_running {
                <HeldOutAccuracy />
            }
        </div>
    }
}

fn render_seed_words(variant: &ModelVariant, supervision: &SupervisionSummary) -> Html {
    const MAX_LISTED_TOPICS: usize = 8;
    if variant.seed_words.is_empty() {
        return "No seed words yet. Give some in Settings, or click a word in a cloud.".into();
    }
    let seeded_topics = variant.seed_words.iter().zip(0..).filter(|(words, _)| !words.is_empty());
    html! {
        <>
            {format!("Strength {}", format_count(supervision.seed_strength))}
            for (words, topic) in seeded_topics.take(MAX_LISTED_TOPICS) {
                {render_topic_badge(topic)}{words.join(", ")}
            }
        </>
    }
}

fn describe_labels(variant: &ModelVariant, snapshot: &Snapshot) -> String {
    let SupervisionSummary { label_column, label_count, unlabeled_document_count, .. } =
        &snapshot.supervision;
    let mut items = vec![
        format!("{} from “{label_column}”", format_count_with_noun(*label_count, "label")),
        format_count_with_noun(variant.background_topic_count, "background topic"),
    ];
    if *unlabeled_document_count > 0 {
        let documents = format_count_with_noun(*unlabeled_document_count, "unlabelled document");
        items.push(format!("{documents} scored"));
    }
    let trace = &snapshot.log_likelihood.values;
    let is_trace_constant = trace.len() > 2 && trace.iter().all(|value| *value == trace[0]);
    if variant.background_topic_count == 0 && is_trace_constant {
        let hint =
            "With one label each, words have no choice. Add a background topic to see them move.";
        items.push(hint.to_owned());
    }
    items.join(" · ")
}

fn describe_missing_seed_words(supervision: &SupervisionSummary) -> String {
    let words = &supervision.missing_seed_words;
    let suffix = match supervision.missing_seed_word_count - words.len() as u32 {
        0 => String::new(),
        unlisted_count => format!(" and {} more", format_count(unlisted_count)),
    };
    format!("Not in the vocabulary, so not seeded: {}{suffix}.", words.join(", "))
}

#[component]
fn HeldOutAccuracy() -> Html {
    let query = use_chain_query(GetLabelAccuracy, SLOW_REFRESH_MS);
    let Some(&Ok(LabelAccuracy { tested_count: tested_count @ 1.., correct_count })) =
        query.as_ref().map(|query| &query.response)
    else {
        return Html::default();
    };
    let percent = format_fixed(100.0 * f64::from(correct_count) / f64::from(tested_count), 1);
    let documents = format_count_with_noun(tested_count, "held-out document");
    html! {
        <strong data-testid="accuracy" data-right={correct_count.to_string()} data-tested={tested_count.to_string()}>
            {format!("The top label is right for {percent}% of {documents}.")}
        </strong>
    }
}
