//! The lesson on Stevens' method: its text, formula and statistics.

mod fields;
mod plots;

use app_state::lessons::LessonPlan;
use app_state::lessons::stevens::SCHEMA;
use app_state::numbers::{format_compact, format_count_with_noun};
use lessons::experiments::weighted::{WeightedMethod, WeightedView};
use lessons::{ExperimentConfig, ExperimentView};
use sampling::StevensSampler;
use yew::prelude::*;

use self::fields::render_fields;
use self::plots::InclusionPlots;
use crate::pages::lessons::definition::LessonDefinition;
use crate::pages::lessons::formula::{format_estimate, format_live_value};
use crate::pages::lessons::plots::chart::render_chart;
use crate::pages::lessons::scene::{Frame, Scene, SceneContent, StatisticsTable, build_row};

pub static LESSON: LessonDefinition = LessonDefinition {
    schema: &SCHEMA,
    title: "Stevens’ method",
    summary: "A weighted sample without replacement, and the staircase that it really follows.",
    thumbnail_paths: ["M12 56V4C30 34 60 48 108 52v4z", "M12 17h22v17h24v10h24v6h26"],
    step_name: "sample",
    render_fields,
    create_scene,
};

/// The maximum number of a sample's items that the caption lists.
const MAX_LISTED_ITEMS: usize = 20;

struct WeightedScene {
    weights: Vec<f64>,
    method: WeightedMethod,
    plots: InclusionPlots,
}

fn create_scene(plan: &LessonPlan) -> Option<Box<dyn Scene>> {
    let ExperimentConfig::Weighted(config) = &plan.config.experiment else { return None };
    let sampler = StevensSampler::new(&config.weights, config.sample_size).ok()?;
    Some(Box::new(WeightedScene {
        weights: config.weights.clone(),
        method: config.method,
        plots: InclusionPlots::new(sampler),
    }))
}

impl Scene for WeightedScene {
    fn description(&self) -> &'static str {
        match self.method {
            WeightedMethod::Successive => {
                "Draw one item by weight, remove it, and repeat N times. Heavy items leave early, \
                 so they fall short of their weights, and light ones gain. The frequencies follow \
                 neither the weights nor Stevens’ staircase."
            }
            WeightedMethod::Stevens if self.plots.sampler.buckets().len() == 1 => {
                "Fewer than 2N items have a positive weight, so they all fall into one bucket. The \
                 draw is uniform: the weights make no difference. Lower N to get more buckets."
            }
            WeightedMethod::Stevens => {
                "Sort by weight and cut into buckets of N; a short last one joins its neighbour. \
                 Draw N buckets by mass, with replacement, then that many distinct items from \
                 each. The frequencies settle on a staircase, not on the weights."
            }
        }
    }

    fn render_frame(&self, frame: &Frame) -> Option<SceneContent> {
        let ExperimentView::Weighted(latest) = &frame.latest.view else { return None };
        let ExperimentView::Weighted(completed) = &frame.completed.view else { return None };
        let phase = frame.phase.unwrap_or(1.0);
        let sample = &latest.latest_sample;
        let take_prefix = |fraction: f64| {
            &sample[..(fraction.clamp(0.0, 1.0) * sample.len() as f64).ceil() as usize]
        };
        // Stevens' method draws all buckets before any item. A successive draw determines both.
        let (bucketed_items, selected_items) = match self.method {
            WeightedMethod::Stevens => {
                (take_prefix(phase / 0.45), take_prefix((phase - 0.55) / 0.45))
            }
            WeightedMethod::Successive => (take_prefix(phase), take_prefix(phase)),
        };
        let highlighted_items = if frame.phase.is_some() { selected_items } else { &[] };
        let has_samples = frame.completed.step_count > 0;
        let frequencies = if has_samples { &completed.inclusion_frequencies[..] } else { &[] };
        let format_distance = |distance: f64| format_estimate(has_samples.then_some(distance), 1.0);
        let distances = format!(
            "{} from the staircase and {} from the weights",
            format_distance(completed.distance_from_stevens),
            format_distance(completed.distance_from_weights)
        );

        let stage = frame.stage_progress;
        let inclusion_chart = render_chart(
            "inclusion-plot",
            "Inclusion frequencies",
            self.plots.build_item_figure(stage, frequencies, highlighted_items),
            format!("How often each item is in a sample: {distances}."),
        );
        let buckets = format_count_with_noun(self.plots.sampler.buckets().len() as u64, "bucket");
        let bucket_chart = render_chart(
            "buckets",
            "The latest sample by bucket",
            self.plots.build_bucket_figure(stage, bucketed_items, selected_items.len()),
            format!("How many items the latest sample takes from each of {buckets}."),
        );
        let formula = match self.method {
            WeightedMethod::Stevens => self.format_stevens_formula(bucketed_items),
            WeightedMethod::Successive => self.format_successive_formula(bucketed_items),
        };
        let item_list = format_item_numbers(selected_items);
        Some(SceneContent {
            main_plots: Html::from_iter([inclusion_chart, bucket_chart]),
            formulas: vec![formula],
            statistics: self.build_statistics(completed),
            caption: format!("The frequencies lie {distances}. Latest sample: items {item_list}"),
            ..SceneContent::default()
        })
    }
}

/// Formats the 1-based numbers of the first [`MAX_LISTED_ITEMS`] of `items`.
fn format_item_numbers(items: &[usize]) -> String {
    let mut numbers: Vec<String> =
        items.iter().take(MAX_LISTED_ITEMS).map(|item| (item + 1).to_string()).collect();
    numbers.extend((items.len() > MAX_LISTED_ITEMS).then(|| "…".to_owned()));
    numbers.join(", ")
}

impl WeightedScene {
    /// Returns the last of `drawn_items`, or the item of highest weight before the first draw.
    fn select_current_item(&self, drawn_items: &[usize]) -> usize {
        drawn_items.last().copied().unwrap_or(self.plots.sampler.ranking()[0])
    }

    /// Formats the inclusion probability of the current item.
    fn format_stevens_formula(&self, drawn_items: &[usize]) -> String {
        let item = self.select_current_item(drawn_items);
        let sampler = &self.plots.sampler;
        let bucket = &sampler.buckets()[self.plots.find_bucket_index(item)];
        format!(
            "P ( \"item~ #{} \"~is~in ) = N frac \"bucket’s~mass \"bucket’s~size ; = {} × frac {} #{} = {}",
            item + 1,
            sampler.sample_size(),
            format_live_value(Some(bucket.mass), 1.0),
            bucket.ranks.len(),
            format_live_value(Some(self.plots.inclusion_probabilities[item]), 1.0),
        )
    }

    /// Formats the probability of the current item, conditional on the items drawn before it.
    fn format_successive_formula(&self, drawn_items: &[usize]) -> String {
        let item = self.select_current_item(drawn_items);
        let removed_items = &drawn_items[..drawn_items.len().saturating_sub(1)];
        let removed_weight: f64 = removed_items.iter().map(|&item| self.weights[item]).sum();
        let weight = self.weights[item];
        let remaining_weight = (self.weights.iter().sum::<f64>() - removed_weight).max(weight);
        format!(
            "P ( \"next~is~item~ #{} ) = frac \"its~weight \"weight~left ; = frac #{} #{} = #{}",
            item + 1,
            format_compact(weight),
            format_compact(remaining_weight),
            format_compact(weight / remaining_weight),
        )
    }

    /// Builds one row each for the items of highest, median and lowest weight.
    fn build_statistics(&self, view: &WeightedView) -> StatisticsTable {
        let ranking = self.plots.sampler.ranking();
        let mut ranks = vec![0, ranking.len() / 2, ranking.len() - 1];
        ranks.dedup();
        let format_probability = |probability| format_estimate(Some(probability), 0.5);
        let mut rows = vec![build_row(["Item", "Drawn", "Staircase", "N × share"])];
        for item in ranks.into_iter().map(|rank| ranking[rank]) {
            rows.push(vec![
                (item + 1).to_string(),
                format_probability(view.inclusion_frequencies[item]),
                format_probability(self.plots.inclusion_probabilities[item]),
                format_probability(self.plots.compute_scaled_weight(item)),
            ]);
        }
        rows
    }
}
