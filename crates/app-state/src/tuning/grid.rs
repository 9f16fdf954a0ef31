//! Plans a grid search over K, α and β, and collects its results.

use export::csv::{CsvWriter, Dialect};
use lda::prior_learning::LearningMethod;
use protocol::topics::evaluation::{Trial, TrialResult};
use protocol::topics::{Holdout, PriorLearning, RunConfig};

use super::grid_results::{GridCell, GridResults, read_final_perplexity};
use super::trials::offset_seed;
use crate::settings::TopicsSettings;
use crate::settings::model::{ALPHA, BETA, BURN_IN, DEFAULT_BURN_IN, K, LEARN, LearningMode};
use crate::settings::tuning::TuningSettings;
use crate::url_state::{Choice, UrlState};

const DEFAULT_HOLDOUT_FRACTION: f64 = 0.1;

const CSV_HEADER: [&str; 14] = [
    "k",
    "alpha",
    "beta",
    "seed",
    "sweeps",
    "holdout",
    "split_seed",
    "perplexity",
    "unigram_perplexity",
    "npmi",
    "exclusivity",
    "log_likelihood",
    "final_alpha_sum",
    "final_beta",
];

/// Every combination of the listed values, from several seeds each, on one train/test split.
#[derive(Clone, Debug, PartialEq)]
pub struct GridPlan {
    pub settings: TuningSettings,
    /// The main run's configuration, with the grid's holdout and prior learning.
    base_config: RunConfig,
}

impl GridPlan {
    pub fn new(topics_settings: &TopicsSettings) -> Self {
        let mut settings = topics_settings.tuning.clone();
        let mut base_config = topics_settings.run_config.clone();
        let model = &mut base_config.model;
        let capabilities = model.variant.kind.capabilities();
        if !capabilities.has_configurable_topic_count {
            settings.topic_counts = vec![model.topic_count.into()];
        }
        settings.learns_priors &= capabilities.learns_priors;
        let fraction = settings
            .holdout_fraction
            .or(model.holdout.map(|holdout| holdout.fraction))
            .unwrap_or(DEFAULT_HOLDOUT_FRACTION);
        let learning = PriorLearning { method: LearningMethod::Minka, burn_in: DEFAULT_BURN_IN };
        model.holdout = Some(Holdout { fraction, seed: model.seed });
        model.learning = settings.learns_priors.then_some(learning);
        model.average_from = None;
        Self { settings, base_config }
    }

    pub fn holdout_fraction(&self) -> f64 {
        self.base_config.model.holdout.map_or(0.0, |holdout| holdout.fraction)
    }

    /// The K at which α and β are compared.
    pub fn displayed_topic_count(&self) -> f64 {
        let default = self.base_config.model.topic_count.into();
        let target = self.settings.displayed_topic_count.unwrap_or(default);
        find_nearest(&self.settings.topic_counts, target as f64)
    }

    /// A copy of `url` in which the main run has the parameters of `cell`.
    #[must_use]
    pub fn apply_cell(&self, url: &UrlState, cell: &GridCell) -> UrlState {
        url.without(BURN_IN.name)
            .with(LEARN.name, LearningMode::from_model(&self.base_config.model).name())
            .with(K.name, &cell.topic_count.to_string())
            .with(ALPHA.name, &cell.alpha.to_string())
            .with(BETA.name, &cell.beta.to_string())
    }

    /// Selects the results of this plan from `finished_trials`.
    pub fn collect_results(&self, finished_trials: &[(Trial, TrialResult)]) -> GridResults {
        let TuningSettings { topic_counts, alphas, betas, seed_count, .. } = &self.settings;
        let mut cells = Vec::new();
        for &topic_count in topic_counts {
            for &alpha in alphas {
                for &beta in betas {
                    let results = vec![None; *seed_count];
                    cells.push(GridCell { topic_count, alpha, beta, results });
                }
            }
        }
        for (trial, result) in finished_trials {
            if let Some(cell) =
                cells.iter_mut().find(|cell| cell.matches_model(&trial.config.model))
                && let Some(seed_index) =
                    (0..*seed_count).find(|&index| self.create_trial(cell, index) == *trial)
            {
                cell.results[seed_index] = Some(result.clone());
            }
        }
        GridResults { pending_trials: self.list_pending_trials(&cells).into(), cells }
    }

    fn create_trial(&self, cell: &GridCell, seed_index: usize) -> Trial {
        let mut config = self.base_config.clone();
        config.model.topic_count = cell.topic_count as u32;
        config.model.alpha = cell.alpha;
        config.model.beta = cell.beta;
        config.model.seed = offset_seed(config.model.seed, seed_index);
        Trial { config, sweep_count: self.settings.sweep_count, is_traced: false }
    }

    /// For each seed in turn: the displayed K, then one cell for each other K, then the rest.
    fn list_pending_trials(&self, cells: &[GridCell]) -> Vec<Trial> {
        let displayed_topic_count = self.displayed_topic_count();
        let alpha = find_nearest(&self.settings.alphas, self.base_config.model.alpha);
        let beta = find_nearest(&self.settings.betas, self.base_config.model.beta);
        let mut ordered_cells: Vec<&GridCell> = cells.iter().collect();
        ordered_cells.sort_by_key(|cell| match cell.topic_count == displayed_topic_count {
            true => 0,
            false if cell.alpha == alpha && cell.beta == beta => 1,
            false => 2,
        });
        let mut trials = Vec::new();
        for seed_index in 0..self.settings.seed_count {
            let pending = ordered_cells.iter().filter(|cell| cell.results[seed_index].is_none());
            trials.extend(pending.map(|cell| self.create_trial(cell, seed_index)));
        }
        trials
    }

    /// One row for each finished trial.
    pub fn format_csv(&self, results: &GridResults) -> String {
        let split_seed = self.base_config.model.seed;
        let mut writer = CsvWriter::new(Dialect::Plain, CSV_HEADER);
        for cell in &results.cells {
            for (seed_index, result) in cell.results.iter().enumerate() {
                let Some(result) = result else { continue };
                let fields = [
                    Some(cell.topic_count),
                    Some(cell.alpha),
                    Some(cell.beta),
                    Some(offset_seed(split_seed, seed_index) as f64),
                    Some(self.settings.sweep_count.into()),
                    Some(self.holdout_fraction()),
                    Some(split_seed as f64),
                    read_final_perplexity(result),
                    result.held_out.as_ref().map(|score| score.test_set.unigram_perplexity),
                    result.quality.map(|quality| quality.coherence),
                    result.quality.map(|quality| quality.exclusivity),
                    result.log_likelihood.last().map(|(_, value)| value),
                    Some(result.alpha_sum),
                    Some(result.beta),
                ];
                for field in fields {
                    match field {
                        Some(value) => writer.write_display(value),
                        None => writer.write_text(""),
                    }
                }
                writer.end_row();
            }
        }
        writer.into_string()
    }
}

/// The item of `values` whose ratio to `target` is closest to 1.
fn find_nearest(values: &[f64], target: f64) -> f64 {
    let compute_ratio = |value: f64| (value / target).max(target / value);
    let values = values.iter().copied();
    values
        .min_by(|&left, &right| compute_ratio(left).total_cmp(&compute_ratio(right)))
        .unwrap_or(target)
}

#[cfg(test)]
mod tests {
    use protocol::topics::evaluation::HeldOutScore;

    use super::*;
    use crate::tuning::grid_results::find_best_cell;

    fn create_plan(query: &str) -> GridPlan {
        let url = format!("#/topics?tune-k=4,8,16&tune-alpha=0.1,1&tune-beta=0.1&{query}");
        GridPlan::new(&TopicsSettings::from_url(&UrlState::parse(&url)).unwrap())
    }

    /// Every trial, with a perplexity that is nearly flat from K = 8, and higher at α = 1.
    fn simulate_trials(plan: &GridPlan) -> Vec<(Trial, TrialResult)> {
        let simulate_trial = |trial: &Trial| {
            let model = &trial.config.model;
            let base_perplexity = if model.topic_count == 4 { 150.0 } else { 100.0 };
            let perplexity = base_perplexity - 0.1 * f64::from(model.topic_count);
            let mut score = HeldOutScore::default();
            score.perplexity.record_value(0, perplexity + 5.0 * model.alpha);
            (trial.clone(), TrialResult { held_out: Some(score), ..TrialResult::default() })
        };
        plan.collect_results(&[]).pending_trials.iter().map(simulate_trial).collect()
    }

    #[test]
    fn recommend_cell_selects_smallest_k_within_one_percent_of_best() {
        let plan = create_plan("");
        let results = plan.collect_results(&simulate_trials(&plan));
        assert_eq!(find_best_cell(&results.cells).map(|cell| cell.topic_count), Some(16.0));
        let recommended = results.recommend_cell().unwrap();
        assert_eq!((recommended.topic_count, recommended.alpha), (8.0, 0.1));
        assert_eq!(plan.format_csv(&results).lines().count(), 1 + 12);
    }

    #[test]
    fn collect_results_ignores_trials_of_other_settings() {
        let finished_trials = simulate_trials(&create_plan(""));
        let count_pending =
            |query| create_plan(query).collect_results(&finished_trials).pending_trials.len();
        let queries = ["k=30&alpha=2&learn=on", "tune-seeds=3", "tune-k=4,5"];
        assert_eq!(queries.map(count_pending), [0, 6, 4]);
        for query in ["seed=1", "min-count=9", "holdout=0.2", "tune-sweeps=9", "tune-learn=on"] {
            assert_eq!(count_pending(query), 12, "{query}");
        }
    }
}
