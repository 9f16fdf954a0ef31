//! The recommended cell of the grid.

use app_state::numbers::format_compact;
use app_state::tuning::grid::GridPlan;
use app_state::tuning::grid_results::{GridCell, GridResults, RecommendationCaveat};
use yew::prelude::*;

use crate::components::Form;
use crate::pages::topics::convergence::describe_test_set;

pub fn render_recommendation(plan: &GridPlan, results: &GridResults, form: &Form) -> Html {
    let (Some(cell), Some(test_set)) = (results.recommend_cell(), results.test_set()) else {
        return html! {
            <p class="card tune-recommendation muted">
                {"Perplexity is how unsure the model is of each word in documents that it never saw. \
                  Lower is better."}
            </p>
        };
    };
    let prefix = if results.pending_trials.is_empty() { "Suggested" } else { "Best so far" };
    let reason = match plan.settings.topic_counts.len() {
        1 => "It has the lowest perplexity.",
        _ => "It is the smallest K within 1% of the best perplexity.",
    };
    let caveat = results.find_caveat(cell).map_or("", describe_caveat);
    let onclick = form.create_url_edit_handler(plan.apply_cell(&form.url_state, cell));
    html! {
        <div class="card tune-recommendation">
            <p>
                <strong data-testid="suggestion" data-k={cell.topic_count.to_string()}>
                    {prefix}{": "}{describe_cell(cell)}{". "}
                </strong>
                {format!("{reason} {caveat}")}<br /><small>{describe_test_set(test_set)}</small>
            </p>
            <button data-testid="adopt" {onclick}>{"Use these"}</button>
        </div>
    }
}

fn describe_caveat(caveat: RecommendationCaveat) -> &'static str {
    match caveat {
        RecommendationCaveat::NoBetterThanUnigram => {
            "But it does no better than word frequencies alone."
        }
        RecommendationCaveat::SmallTestSet => "With so little test text, that may be chance.",
        RecommendationCaveat::TopicCountAtUpperBound => {
            "A larger K may score better still; weigh coherence too."
        }
        RecommendationCaveat::PriorAtBound => {
            "Priors beyond the grid’s edge may score better still."
        }
    }
}

pub fn describe_cell(cell: &GridCell) -> String {
    let alpha = format_compact(cell.alpha);
    let beta = format_compact(cell.beta);
    format!("K = {}, α = {alpha}, β = {beta}", cell.topic_count)
}
