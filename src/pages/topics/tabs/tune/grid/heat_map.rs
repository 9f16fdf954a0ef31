//! Perplexity by α and β at one K, as a table of buttons.

use app_state::numbers::format_compact;
use app_state::settings::tuning::{DISPLAYED_TOPIC_COUNT, TuningSettings};
use app_state::tuning::grid::GridPlan;
use app_state::tuning::grid_results::{GridCell, GridResults, find_best_cell};
use protocol::topics::ModelSettings;
use yew::prelude::*;

use super::recommendation::describe_cell;
use crate::components::Form;
use crate::pages::topics::widgets::render_card;

/// A cell whose perplexity exceeds the lowest by this fraction has half the color intensity.
const HALF_INTENSITY_EXCESS: f64 = 0.04;

pub fn render_heat_map(
    plan: &GridPlan,
    results: &GridResults,
    model: &ModelSettings,
    form: &Form,
) -> Html {
    let TuningSettings { topic_counts, alphas, betas, .. } = &plan.settings;
    let topic_count = plan.displayed_topic_count();
    let cells = results.find_cells(topic_count);
    let min_perplexity = find_best_cell(cells).and_then(GridCell::mean_perplexity).unwrap_or(1.0);
    let render_cell = |cell: &GridCell| {
        let Some(perplexity) = cell.mean_perplexity() else {
            return html! { <span class="muted" title="Not run yet">{"–"}</span> };
        };
        let intensity = 1.0 / (1.0 + (perplexity / min_perplexity - 1.0) / HALF_INTENSITY_EXCESS);
        let by_seed: Vec<String> = cell.perplexities().into_iter().map(format_compact).collect();
        let title =
            format!("Use {}. Perplexity by seed: {}", describe_cell(cell), by_seed.join("; "));
        let onclick = form.create_url_edit_handler(plan.apply_cell(&form.url_state, cell));
        html! {
            <button data-testid="cell" class={classes!((perplexity == min_perplexity).then_some("best"))}
                style={format!("--heat:{intensity:.2}")} {title} {onclick}
                aria-pressed={cell.matches_model(model).to_string()}>
                {format_compact(perplexity)}
            </button>
        }
    };
    let select = (topic_counts.len() > 1).then(|| {
        let options = topic_counts.iter().map(|count| (count.to_string(), count.to_string()));
        let value = topic_count.to_string();
        form.render_select_with_options(&DISPLAYED_TOPIC_COUNT, &value, options.collect())
    });
    let table = html! {
        <>
            <div class="heat-map" data-figure={format!("Perplexity by α and β, at K = {topic_count}")}>
                <table>
                    <tr>
                        <td />
                        for alpha in alphas { <th scope="col">{"α "}{format_compact(*alpha)}</th> }
                    </tr>
                    for beta in betas {
                        <tr>
                            <th scope="row">{"β "}{format_compact(*beta)}</th>
                            for cell in cells.iter().filter(|cell| cell.beta == *beta) {
                                <td>{render_cell(cell)}</td>
                            }
                        </tr>
                    }
                </table>
            </div>
            <small>{"Stronger colour is better. Choose a cell to restart the main run with it."}</small>
        </>
    };
    render_card("", "Perplexity by α and β", html! { <div class="toolbar">{select}</div> }, table)
}
