//! The figures of Stevens' method.
//!
//! The parameter `stage` is continuous: 0 has the items in their original order, 1 has them sorted,
//! and 2 has them partitioned into buckets.

use app_state::numbers::format_compact;
use sampling::StevensSampler;

use crate::pages::lessons::animation::compute_smoothstep;
use crate::pages::lessons::plots::chart::{
    STACKED_CHART_MARGIN, compute_axis_limit, find_max_height,
};
use crate::pages::lessons::plots::marks::{
    CURRENT_STEP, DRAWS, THEORY, create_dots, create_label, create_line, create_rectangle,
    create_scatter,
};
use crate::plot::{Align, Axis, Color, Figure, Mark, Paint, Point, Ticks};

/// Items and buckets beyond this count would overlap on screen, so they are subsampled.
const MAX_PLOTTED_COUNT: usize = 500;

/// A larger sample is plotted as one bar per bucket instead of one block per item.
const MAX_BLOCK_COUNT: usize = 100;

/// Up to this many sorted items are labeled with their original numbers.
const MAX_LABELED_COUNT: usize = 25;

pub struct InclusionPlots {
    pub sampler: StevensSampler,
    pub inclusion_probabilities: Vec<f64>,
    /// Each item's index after sorting. Items of weight zero are last.
    ranks: Vec<usize>,
}

impl InclusionPlots {
    pub fn new(sampler: StevensSampler) -> Self {
        let weights = sampler.normalized_weights();
        let excluded_items = (0..weights.len()).filter(|&item| weights[item] == 0.0);
        let mut ranks = vec![0; weights.len()];
        for (rank, item) in sampler.ranking().iter().copied().chain(excluded_items).enumerate() {
            ranks[item] = rank;
        }
        Self { inclusion_probabilities: sampler.compute_inclusion_probabilities(), sampler, ranks }
    }

    /// Computes N × the normalized weight of `item`: its inclusion probability if that were
    /// proportional to weight. It can exceed 1.
    pub fn compute_scaled_weight(&self, item: usize) -> f64 {
        self.sampler.sample_size() as f64 * self.sampler.normalized_weights()[item]
    }

    pub fn find_bucket_index(&self, item: usize) -> usize {
        (self.ranks[item] / self.sampler.sample_size()).min(self.bucket_count() - 1)
    }

    /// Builds the figure of each item's weight, inclusion probability and frequency.
    pub fn build_item_figure(
        &self,
        stage: f64,
        frequencies: &[f64],
        highlighted_items: &[usize],
    ) -> Figure {
        let sort_progress = compute_smoothstep(stage, 0.0, 1.0);
        let item_count = self.ranks.len();
        let compute_x = |item: usize| {
            1.0 + item as f64 + (self.ranks[item] as f64 - item as f64) * sort_progress
        };
        let first_ranked_item = self.sampler.ranking()[0];
        let max_weight = self.compute_scaled_weight(first_ranked_item);
        let max_frequency = find_max_height(frequencies.iter().copied());
        let y_max = compute_axis_limit(1.15 * max_weight, 1.03 * max_frequency).min(1.15);

        let stride = item_count.div_ceil(MAX_PLOTTED_COUNT);
        let plotted_items = (0..item_count).filter(|&item| self.ranks[item].is_multiple_of(stride));
        let highlighted_items =
            &highlighted_items[highlighted_items.len().saturating_sub(MAX_PLOTTED_COUNT)..];
        let half_width = if item_count > 60 { 0.5 * stride as f64 } else { 0.42 };
        let locate_weight = |item: usize| (compute_x(item), self.compute_scaled_weight(item));
        let create_bar = |item: usize, paint: Paint| {
            let (x, y) = locate_weight(item);
            create_rectangle((x - half_width, 0.0), (x + half_width, y), paint)
        };
        let frequency_points = plotted_items
            .clone()
            .filter_map(|item| Some((compute_x(item), *frequencies.get(item)?)))
            .collect();
        let highlighted_points = highlighted_items.iter().copied().map(locate_weight).collect();
        let frequency_label = match stride {
            1 => "Frequency".to_owned(),
            _ => format!("Frequency (1 item in {stride})"),
        };
        let mut figure = Figure::new(
            self.build_item_axis(sort_progress >= 0.5),
            Axis::new("Chance of being in a sample", 0.0..y_max),
        )
        .with_marks(self.create_bucket_bands(stage, y_max))
        .with_marks(plotted_items.map(|item| create_bar(item, THEORY.with_opacity(0.4))))
        .with_marks(highlighted_items.iter().map(|&item| create_bar(item, CURRENT_STEP.into())))
        .with_marks([
            create_line(self.compute_step_function(stage), Color::Text, 2.0),
            create_scatter(frequency_points, DRAWS),
            create_dots(highlighted_points, CURRENT_STEP, 4.0),
        ])
        .with_legend_entry(THEORY.with_opacity(0.4), "N × share of weight")
        .with_legend_entry(Color::Text, "Staircase")
        .with_legend_entry(DRAWS, frequency_label);
        figure.min_left_margin = STACKED_CHART_MARGIN;

        if max_weight > y_max {
            let text = format!("Up to {}, though no chance exceeds 1", format_compact(max_weight));
            let position = (compute_x(first_ranked_item), 1.08);
            figure.marks.push(create_label(position, text, Color::Text, Align::Right));
        }
        let excluded_count = item_count - self.sampler.ranking().len();
        if excluded_count > 0 && sort_progress == 1.0 {
            let text = format!("{excluded_count} of weight zero set aside");
            let position = (item_count as f64 + 0.5, 0.85 * y_max);
            figure.marks.push(create_label(position, text, THEORY, Align::Left));
        }
        figure
    }

    /// Builds the figure of the number of `drawn_items` in each bucket. Only the first
    /// `selected_count` draws have selected their item; the others are drawn lighter.
    pub fn build_bucket_figure(
        &self,
        stage: f64,
        drawn_items: &[usize],
        selected_count: usize,
    ) -> Figure {
        let buckets = self.sampler.buckets();
        let plotted_buckets = || self.select_plotted_buckets(buckets.len());
        let partition_progress = compute_smoothstep(stage, 1.0, 2.0);
        let has_blocks = drawn_items.len() <= MAX_BLOCK_COUNT;
        let mut counts = vec![0.0; buckets.len()];
        let mut sample_marks = Vec::new();
        for (draw_index, &item) in drawn_items.iter().enumerate() {
            let bucket = self.find_bucket_index(item);
            if has_blocks {
                let opacity = if draw_index < selected_count { 0.9 } else { 0.5 };
                let paint = CURRENT_STEP.with_opacity(partition_progress * opacity);
                let y_range = (counts[bucket] + 0.08, counts[bucket] + 0.92);
                sample_marks.push(self.create_bucket_bar(bucket, 0.25, y_range, paint));
            }
            counts[bucket] += 1.0;
        }
        if !has_blocks {
            let paint = CURRENT_STEP.with_opacity(0.9 * partition_progress);
            sample_marks.extend(
                plotted_buckets().map(|bucket| {
                    self.create_bucket_bar(bucket, 0.25, (0.0, counts[bucket]), paint)
                }),
            );
        }

        let sample_size = self.sampler.sample_size() as f64;
        let compute_expected_count = |bucket: usize| sample_size * buckets[bucket].mass;
        let expected_bars = plotted_buckets().map(|bucket| {
            let height = partition_progress * compute_expected_count(bucket);
            self.create_bucket_bar(bucket, 0.05, (0.0, height), THEORY.with_opacity(0.3))
        });
        // The first bucket's count rarely exceeds its mean by 2.5 standard deviations.
        let first_mean = compute_expected_count(0);
        let typical_max = (first_mean + 2.5 * first_mean.sqrt()).min(sample_size).ceil();
        let y_max = counts.iter().copied().fold(typical_max, f64::max);
        let tick_labels = plotted_buckets().map(|bucket| {
            let (start, end) = self.compute_bucket_bounds(bucket);
            (start.midpoint(end), (bucket + 1).to_string())
        });
        let mut figure = Figure::new(
            self.build_rank_axis("Bucket").with_ticks(Ticks::Labeled(tick_labels.collect())),
            Axis::new("Items", 0.0..y_max).with_ticks(Ticks::Integer),
        )
        .with_marks(expected_bars)
        .with_marks(sample_marks)
        .with_legend_entry(THEORY.with_opacity(0.3), "Stevens expects N × mass")
        .with_legend_entry(CURRENT_STEP, "This sample");
        figure.min_left_margin = STACKED_CHART_MARGIN;
        figure
    }

    fn bucket_count(&self) -> usize {
        self.sampler.buckets().len()
    }

    fn build_item_axis(&self, is_sorted: bool) -> Axis {
        if !is_sorted || self.ranks.len() > MAX_LABELED_COUNT {
            let title = if is_sorted { "Rank by weight" } else { "Item number" };
            return self.build_rank_axis(title).with_ticks(Ticks::Integer);
        }
        let mut labels = vec![(0.0, String::new()); self.ranks.len()];
        for (item, &rank) in self.ranks.iter().enumerate() {
            labels[rank] = (rank as f64 + 1.0, (item + 1).to_string());
        }
        self.build_rank_axis("Item number, heaviest first").with_ticks(Ticks::Labeled(labels))
    }

    fn build_rank_axis(&self, title: &str) -> Axis {
        Axis::new(title, 0.5..self.ranks.len() as f64 + 0.5)
    }

    /// Computes the start and end of `bucket` on the rank axis.
    fn compute_bucket_bounds(&self, bucket: usize) -> (f64, f64) {
        let ranks = &self.sampler.buckets()[bucket].ranks;
        (ranks.start as f64 + 0.5, ranks.end as f64 + 0.5)
    }

    /// Creates a rectangle over `bucket`, inset on each side by `inset_fraction` of its width.
    fn create_bucket_bar(
        &self,
        bucket: usize,
        inset_fraction: f64,
        (bottom, top): (f64, f64),
        paint: Paint,
    ) -> Mark {
        let (start, end) = self.compute_bucket_bounds(bucket);
        let inset = inset_fraction * (end - start);
        create_rectangle((start + inset, bottom), (end - inset, top), paint)
    }

    /// Subsamples the indices of the first `count` buckets.
    fn select_plotted_buckets(&self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).step_by(self.bucket_count().div_ceil(MAX_PLOTTED_COUNT))
    }

    /// Selects the plotted buckets that exist at `stage`. They appear from left to right.
    fn select_visible_buckets(&self, stage: f64) -> impl Iterator<Item = usize> {
        let visible_count = ((stage - 1.0).max(0.0) * self.bucket_count() as f64).ceil();
        self.select_plotted_buckets(visible_count as usize)
    }

    /// Creates a background band behind every second bucket.
    fn create_bucket_bands(&self, stage: f64, y_max: f64) -> Vec<Mark> {
        self.select_visible_buckets(stage)
            .step_by(2)
            .map(|bucket| {
                self.create_bucket_bar(bucket, 0.0, (0.0, y_max), THEORY.with_opacity(0.08))
            })
            .collect()
    }

    /// Computes the vertices of the inclusion probability as a step function of rank.
    fn compute_step_function(&self, stage: f64) -> Vec<Point> {
        let compute_segment = |bucket: usize| {
            let (start, end) = self.compute_bucket_bounds(bucket);
            let first_item = self.sampler.ranking()[bucket * self.sampler.sample_size()];
            let probability = self.inclusion_probabilities[first_item];
            [(start, probability), (end, probability)]
        };
        self.select_visible_buckets(stage).flat_map(compute_segment).collect()
    }
}
