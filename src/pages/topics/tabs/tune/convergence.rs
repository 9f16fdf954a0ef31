//! The convergence status of the main run, and its comparison with chains from other seeds.

use std::rc::Rc;

use app_state::numbers::{format_fixed, format_percent};
use app_state::settings::TopicsSettings;
use app_state::settings::model::CONVERGE;
use app_state::settings::tuning::CHAIN_COUNT;
use app_state::tuning::grid_results::compute_mean;
use app_state::tuning::stability::{R_HAT_THRESHOLD, count_matches, count_stable_topics};
use app_state::tuning::trials::plan_replicate_chains;
use lda::convergence::{ConvergenceStatus, MIN_SWEEP_COUNT, TOLERANCE};
use protocol::topics::evaluation::{ChainComparison, CompareChains, TopicStability, TrialResult};
use protocol::topics::{Snapshot, Trace};
use yew::prelude::*;

use super::job_controls::JobControls;
use super::layout::{render_bar_cell, render_section, render_topic_table};
use crate::components::render_topic_badge;
use crate::pages::form::use_form;
use crate::pages::topics::convergence::{build_sweep_axis, collect_points};
use crate::pages::topics::hooks::{
    use_corpus_query, use_session_selector, use_settings, use_snapshot,
};
use crate::pages::topics::widgets::{
    render_caption, render_card, render_chart, render_placeholder,
};
use crate::plot::{Axis, Color, Figure, Mark};

/// The seed and the result of each finished chain.
type Chains = Rc<[(u64, TrialResult)]>;

#[component]
pub fn ConvergenceSection() -> Html {
    let settings = use_settings();
    let snapshot = use_snapshot();
    let form = use_form();
    let finished_trials =
        use_session_selector(|session| session.data.tuning.finished_trials().clone());
    let dependencies = (plan_replicate_chains(&settings), finished_trials);
    let partition = use_memo(dependencies, |(trials, finished_trials)| {
        let chains = trials.iter().filter_map(|trial| {
            Some((trial.config.model.seed, finished_trials.find_result(trial)?.clone()))
        });
        (chains.collect::<Chains>(), Rc::<[_]>::from(finished_trials.find_pending(trials)))
    });
    let (chains, pending_trials) = &*partition;
    let chain_count = settings.tuning.chain_count;
    let controls = html! {
        <>
            <h2>{"Has it converged?"}</h2>
            <p data-testid="verdict">{describe_convergence(snapshot.evaluation.convergence)}</p>
            {form.render_checkbox(&CONVERGE, settings.stop_on_convergence)}
            <details>
                <summary>{"The rule"}</summary>
                <p>{format!(
                    "After at least {MIN_SWEEP_COUNT} sweeps, the mean log-likelihood per token over \
                     the last quarter of the run is compared with that over the quarter before. It is \
                     level if they differ by less than {TOLERANCE}, or by less than twice its own scatter."
                )}</p>
            </details>
            {form.render_text_field(&CHAIN_COUNT, &chain_count)}
            <JobControls label="Run the chains" pending_trials={pending_trials.clone()} trial_count={chain_count} />
        </>
    };
    let main_seed = settings.run_config.model.seed;
    let stability = if chains.len() > 1 && chains[0].0 == main_seed {
        html! { <StabilityTable chains={chains.clone()} /> }
    } else {
        render_placeholder("Run the chains to see which topics come back.")
    };
    let results = html! {
        <>
            {render_traces(&snapshot, &settings, chains)}
            {render_card("", "How reliably each topic recurs", Html::default(), stability)}
        </>
    };
    render_section("tune-two-column", controls, results)
}

fn describe_convergence(status: ConvergenceStatus) -> &'static str {
    match status {
        ConvergenceStatus::TooEarly => "It is too early to say. Let the chain run on.",
        ConvergenceStatus::Rising => {
            "Not yet: the log-likelihood is still rising. Run more sweeps."
        }
        ConvergenceStatus::Falling => {
            "Not yet: the log-likelihood is still falling. Run more sweeps."
        }
        ConvergenceStatus::Plateau => {
            "Perhaps. The log-likelihood is level, so more sweeps would change little. But another \
             seed may settle on other topics."
        }
    }
}

/// The traces of `chains`, or of the main run if there are none. The y range excludes the first
/// tenth of the sweeps, so that differences between the plateaus are visible.
fn render_traces(snapshot: &Snapshot, settings: &TopicsSettings, chains: &Chains) -> Html {
    let mut traces: Vec<(u64, &Trace)> =
        chains.iter().map(|(seed, result)| (*seed, &result.log_likelihood)).collect();
    if traces.is_empty() {
        traces.push((settings.run_config.model.seed, &snapshot.log_likelihood));
    }
    let scale = settings.display.sweep_axis;
    let last_sweep = traces[0].1.last().map_or(0, |(sweep, _)| sweep);
    let points = traces.iter().flat_map(|(_, trace)| trace.points());
    let late_values = points.filter(|(sweep, _)| *sweep >= last_sweep / 10).map(|(_, value)| value);
    let mut figure = Figure::new(
        build_sweep_axis(scale, last_sweep),
        Axis::from_values("Per token", late_values),
    );
    let mut description = format!("Log-likelihood per token after {last_sweep} sweeps:");
    for (index, (seed, trace)) in traces.into_iter().enumerate() {
        let color = Color::Series(index);
        let line =
            Mark::Line { points: collect_points(scale, trace), paint: color.into(), width: 1.5 };
        figure = figure.with_marks([line]).with_legend_entry(color, format!("Seed {seed}"));
        let last_value = format_fixed(trace.last().map_or(0.0, |(_, value)| value), 3);
        description += &format!(" {last_value} from seed {seed}.");
    }
    let caption = render_caption("Scaled to exclude burn-in");
    let chart = render_chart("Log-likelihood of each chain", figure, description);
    render_card("", "Log-likelihood", caption, chart)
}

#[derive(PartialEq, Properties)]
struct StabilityTableProps {
    chains: Chains,
}

#[component]
fn StabilityTable(StabilityTableProps { chains }: &StabilityTableProps) -> Html {
    let page_offset = use_state(|| 0);
    let query =
        use_corpus_query(CompareChains(chains.iter().map(|(_, result)| result.clone()).collect()));
    let comparison = match query.as_ref().map(|query| &query.response) {
        None => return render_placeholder("Matching the topics…"),
        Some(Err(error)) => return render_placeholder(&error.to_string()),
        Some(Ok(comparison)) => comparison,
    };
    let headings = ["Topic", "Found again", "Mean overlap"];
    let render_row = |topic: u32| render_stability_row(topic, &comparison.topics[topic as usize]);
    html! {
        <>
            <p data-testid="agreement">{describe_agreement(comparison)}</p>
            {render_topic_table(&headings, comparison.topics.len(), &page_offset, render_row)}
            <small>
                {"A topic is found again if its match in another chain shares half the \
                  weight of its top words. Open a topic to see its matches."}
            </small>
        </>
    }
}

fn describe_agreement(ChainComparison { r_hat, topics }: &ChainComparison) -> String {
    let r_hat_sentence = r_hat.map_or_default(|r_hat| {
        let finding = if r_hat < R_HAT_THRESHOLD { "agree" } else { "differ, as is common in LDA" };
        format!(" The chains’ log-likelihoods {finding} (R-hat {}).", format_fixed(r_hat, 2))
    });
    let stable_count = count_stable_topics(topics);
    format!("Topics found in every chain: {stable_count} of {}.{r_hat_sentence}", topics.len())
}

fn render_stability_row(topic: u32, stability: &TopicStability) -> Html {
    let mean_overlap = compute_mean(&stability.overlaps).unwrap_or_default();
    html! {
        <>
            <th scope="row">
                <details>
                    <summary>{render_topic_badge(topic)}{" "}{stability.words.first()}</summary>
                    for (words, overlap) in stability.words.iter().skip(1).zip(&stability.overlaps) {
                        <p class="muted">{format_percent(*overlap)}{": "}{words}</p>
                    }
                </details>
            </th>
            <td>{format!("{} of {}", count_matches(stability), stability.overlaps.len())}</td>
            {render_bar_cell(mean_overlap, format_percent(mean_overlap))}
        </>
    }
}
