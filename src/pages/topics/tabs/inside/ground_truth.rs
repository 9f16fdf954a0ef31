//! Compares a synthetic corpus's true topics and mixtures with the chain's estimates.

use app_state::numbers::{format_fixed, format_percent};
use app_state::pace::PACE;
use app_state::selection::{INSIDE_SECTION, InsideSection, SweepAxis, TAB, Tab};
use app_state::settings::example::Example;
use app_state::url_state::Choice;
use protocol::topics::ground_truth::{
    GetRecovery, RecoveryReport, SyntheticCorpusConfig, TopicMatch,
};
use protocol::topics::{Snapshot, Trace};
use yew::prelude::*;

use crate::components::{format_color_class, render_mixture_bar, render_pager, render_topic_badge};
use crate::pages::form::use_form;
use crate::pages::topics::convergence::{build_sweep_axis, collect_points};
use crate::pages::topics::hooks::{FAST_REFRESH_MS, use_chain_query, use_settings, use_snapshot};
use crate::pages::topics::settings::render_synthetic_corpus_fields;
use crate::pages::topics::widgets::{
    find_scale_maximum, read_response, render_bar, render_card, render_chart, render_pixel_grid,
};
use crate::plot::{Axis, Color, Figure, Mark};

#[component]
pub fn GroundTruthSection() -> Html {
    let settings = use_settings();
    match settings.synthetic_corpus {
        Some(config) => html! { <RecoveryView {config} /> },
        None => render_example_links(settings.example.is_none()),
    }
}

/// Links to the synthetic examples. They open a new browser tab if `has_user_input`, so that they
/// do not replace that run.
fn render_example_links(has_user_input: bool) -> Html {
    let target = has_user_input.then_some("_blank");
    let render_link = |example: Example| {
        let url = example
            .to_url()
            .with(TAB.name, Tab::Inside.name())
            .with(INSIDE_SECTION.name, InsideSection::GroundTruth.name())
            .with(PACE.name, "15");
        html! {
            <li><a href={url.to_string()} {target}>
                <strong>{example.label()}</strong><span>{example.description()}</span>
            </a></li>
        }
    };
    html! {
        <div class="card empty">
            <p>{"Nobody knows the true topics of real text. To check the sampler, give it text whose topics we chose."}</p>
            <ul class="card-list">{for [Example::Bars, Example::Generated].map(render_link)}</ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RecoveryViewProps {
    config: SyntheticCorpusConfig,
}

#[component]
fn RecoveryView(RecoveryViewProps { config }: &RecoveryViewProps) -> Html {
    let snapshot = use_snapshot();
    let form = use_form();
    let first_document = use_state_eq(|| 0);
    let query = use_chain_query(GetRecovery { first_document: *first_document }, FAST_REFRESH_MS);
    let results = match read_response(&query) {
        Ok((&GetRecovery { first_document: offset }, report)) => {
            let on_page = first_document.setter().to_callback();
            let page_size = GetRecovery::MAX_DOCUMENTS;
            let pager =
                render_pager("Documents", offset, page_size, config.document_count, &on_page);
            html! {
                <div class="ground-truth">
                    {render_matches_card(report, config.is_bars)}
                    {render_card("distance-chart", "Distance from the truth", Html::default(), render_distance_chart(report))}
                    {render_card("mixtures", "Mixtures", pager, render_mixture_pairs(report, offset, &snapshot))}
                </div>
            }
        }
        Err(placeholder) => placeholder,
    };
    html! { <>{render_synthetic_corpus_fields(config, &form)}{results}</> }
}

fn render_matches_card(report: &RecoveryReport, is_pixel_grid: bool) -> Html {
    let recovered_count = report.count_recovered_topics();
    let score = html! {
        <strong data-testid="recovered" title={format!("At a distance below {}", RecoveryReport::THRESHOLD)}>
            {format!("{recovered_count} of {} recovered", report.pairs.len())}
        </strong>
    };
    let title = if is_pixel_grid {
        "Each true topic, beside its match"
    } else {
        "Each true topic’s top words (upper bars), with its match (lower bars)"
    };
    let matches = html! {
        <ol class={classes!("topic-pairs", "scrollable", is_pixel_grid.then_some("with-pixel-grids"))}
            tabindex="0" aria-label="Topics" data-figure="True topics and their matches">
            {for report.pairs.iter().map(|pair| render_topic_match(pair, is_pixel_grid))}
        </ol>
    };
    render_card("matched-topics", title, score, matches)
}

fn render_topic_match(pair: &TopicMatch, is_pixel_grid: bool) -> Html {
    let render_grid =
        |probabilities: &[f64]| render_pixel_grid(&pair.words, probabilities.iter().copied(), None);
    html! {
        <li class={classes!(pair.topic.map(format_color_class))} data-testid="pair">
            <header>
                {pair.topic.map_or_else(|| "No match".into(), render_topic_badge)}
                <small>{"distance "}{format_fixed(pair.distance, 2)}</small>
            </header>
            if is_pixel_grid {
                <figure class="true-topic">{render_grid(&pair.true_probabilities)}<figcaption>{"true"}</figcaption></figure>
                <figure>{render_grid(&pair.estimated_probabilities)}<figcaption>{"found"}</figcaption></figure>
            } else {
                {render_paired_bars(pair)}
            }
        </li>
    }
}

fn render_paired_bars(pair: &TopicMatch) -> Html {
    let TopicMatch { words, true_probabilities, estimated_probabilities, .. } = pair;
    let max_probability =
        find_scale_maximum(true_probabilities.iter().chain(estimated_probabilities).copied());
    let render_row = |(index, word): (usize, &String)| {
        let actual = true_probabilities[index];
        let estimate = estimated_probabilities[index];
        let title = format!("true {}, found {}", format_percent(actual), format_percent(estimate));
        html! {
            <li>
                <span>{word}</span>
                <span role="img" aria-label={title.clone()} {title}>
                    {render_bar("true-topic", actual / max_probability)}
                    {render_bar("", estimate / max_probability)}
                </span>
            </li>
        }
    };
    html! { <ol class="paired-bars">{for words.iter().enumerate().map(render_row)}</ol> }
}

fn render_distance_chart(report: &RecoveryReport) -> Html {
    let RecoveryReport { topic_distance, mixture_distance, .. } = report;
    let format_latest =
        |trace: &Trace| format_fixed(trace.values.last().copied().unwrap_or(1.0), 2);
    let topic_label = format!("Topics {}", format_latest(topic_distance));
    let mixture_label = format!("Mixtures (thin) {}", format_latest(mixture_distance));
    let description = format!("Mean distance from the truth now: {topic_label}, {mixture_label}");
    let build_line = |trace, color: Color, width| Mark::Line {
        points: collect_points(SweepAxis::Log, trace),
        paint: color.into(),
        width,
    };
    let last_sweep = topic_distance.sweeps.last().copied().unwrap_or(0);
    let x_axis = build_sweep_axis(SweepAxis::Log, last_sweep);
    let figure = Figure::new(x_axis, Axis::new("Total variation", 0.0..1.0))
        .with_marks([
            build_line(mixture_distance, Color::Muted, 1.25),
            build_line(topic_distance, Color::Accent, 3.0),
        ])
        .with_legend_entry(Color::Accent, topic_label)
        .with_legend_entry(Color::Muted, mixture_label);
    render_chart("Distance from the truth", figure, description)
}

fn render_mixture_pairs(report: &RecoveryReport, first_document: u32, snapshot: &Snapshot) -> Html {
    html! {
        <div class="mixture-pairs">
            for (document, (actual, estimate)) in (first_document..).zip(&report.mixtures) {
                <div>
                    <strong>{document + 1}</strong>
                    <small>{"true"}</small>{render_mixture_bar(actual, snapshot)}
                    <small>{"found"}</small>{render_mixture_bar(estimate, snapshot)}
                </div>
            }
        </div>
    }
}
