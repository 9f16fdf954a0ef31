//! An axis: its range, scale and ticks.

use std::ops::Range;

use app_state::numbers::{format_compact, format_fixed};
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

/// A tick's value and its label.
pub(super) type Tick = (f64, String);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    pub title: String,
    pub range: Range<f64>,
    pub is_logarithmic: bool,
    pub ticks: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ticks {
    #[default]
    Decimal,
    Integer,
    /// Fractions from 0 to 1, labeled as percentages.
    Percent,
    /// Explicit values and labels. Some are omitted if they would overlap.
    Labeled(Vec<(f64, String)>),
    Hidden,
}

impl Axis {
    /// A linear axis. An empty or non-finite `range` is replaced by one that can be drawn.
    pub fn new(title: impl Into<String>, range: Range<f64>) -> Self {
        let Range { start, end } = range;
        let min_width = (start.abs() * 1e-12).max(1e-200);
        let range = match end - start {
            width if !width.is_finite() => 0.0..1.0,
            width if width < min_width => start - min_width.max(0.5)..start + min_width.max(0.5),
            _ => start..end,
        };
        Self { title: title.into(), range, ..Self::default() }
    }

    /// A linear axis that covers all finite `values`, with 6% padding at both ends.
    pub fn from_values(title: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        let mut min = f64::INFINITY;
        let mut max = f64::NEG_INFINITY;
        for value in values.into_iter().filter(|value| value.is_finite()) {
            min = min.min(value);
            max = max.max(value);
        }
        let padding = 0.06 * (max - min);
        Self::new(title, min - padding..max + padding)
    }

    /// A logarithmic axis. `range` is clamped to positive values.
    pub fn new_logarithmic(title: impl Into<String>, range: Range<f64>) -> Self {
        let start = range.start.clamp(1e-300, 1e300);
        let range = start..range.end.min(1e301).max(start * 1.5);
        Self { title: title.into(), range, is_logarithmic: true, ..Self::default() }
    }

    #[must_use]
    pub fn with_ticks(self, ticks: Ticks) -> Self {
        Self { ticks, ..self }
    }

    /// Maps `value` to its position along the axis: 0 at the start and 1 at the end.
    pub fn normalize_value(&self, value: f64) -> f64 {
        let start = self.apply_scale(self.range.start);
        let end = self.apply_scale(self.range.end);
        (self.apply_scale(value) - start) / (end - start)
    }

    /// The inverse of [`Self::normalize_value`].
    pub fn interpolate_value(&self, fraction: f64) -> f64 {
        let start = self.apply_scale(self.range.start);
        let end = self.apply_scale(self.range.end);
        let scaled_value = start + fraction * (end - start);
        if self.is_logarithmic { 10f64.powf(scaled_value) } else { scaled_value }
    }

    fn apply_scale(&self, value: f64) -> f64 {
        if self.is_logarithmic { value.max(f64::MIN_POSITIVE).log10() } else { value }
    }

    /// Returns at most `max_count` ticks.
    pub(super) fn compute_ticks(&self, max_count: usize) -> Vec<Tick> {
        let ticks = match &self.ticks {
            Ticks::Hidden => Vec::new(),
            Ticks::Labeled(ticks) => ticks.clone(),
            _ if self.is_logarithmic && self.range.end >= 10.0 * self.range.start => {
                self.compute_logarithmic_ticks(max_count)
            }
            _ => self.compute_linear_ticks(max_count),
        };
        let stride = ticks.len().div_ceil(max_count.max(1)).max(1);
        ticks.into_iter().step_by(stride).collect()
    }

    fn compute_linear_ticks(&self, max_count: usize) -> Vec<Tick> {
        // plotters finds no ticks in a very narrow range, so such a range is scaled up first.
        let width = self.range.end - self.range.start;
        let zoom =
            if (1e-250..1e-9).contains(&width) { 10f64.powf(-width.log10().floor()) } else { 1.0 };
        let mut values = RangedCoordf64::from(self.range.start * zoom..self.range.end * zoom)
            .key_points(max_count.max(3));
        values.iter_mut().for_each(|value| *value /= zoom);
        if self.ticks == Ticks::Integer {
            values.retain(|value| (value - value.round()).abs() < 1e-6);
        }
        let (factor, suffix) = if self.ticks == Ticks::Percent { (100.0, "%") } else { (1.0, "") };
        let step = factor * values.get(1).map_or(1.0, |second| second - values[0]);
        let decimal_count = (-step.log10() - 1e-6).ceil().max(0.0) as usize;
        let format_label = |value: f64| match decimal_count {
            0 if value.abs() >= 1000.0 => format_compact((value / step).round() * step),
            7.. if value.abs() < 1e-4 => format_compact((value / step).round() * step),
            _ => format_fixed(value, decimal_count),
        };
        values.into_iter().map(|value| (value, format_label(factor * value) + suffix)).collect()
    }

    /// Returns the powers of ten, and also their multiples by 2 and 5 if `max_count` allows.
    fn compute_logarithmic_ticks(&self, max_count: usize) -> Vec<Tick> {
        let min_exponent = self.range.start.log10();
        let max_exponent = self.range.end.log10();
        let fits_multiples = 3.0 * (max_exponent - min_exponent) < max_count as f64;
        let multiples: &[f64] = if fits_multiples { &[1.0, 2.0, 5.0] } else { &[1.0] };
        (min_exponent.floor() as i32..=max_exponent.ceil() as i32)
            .flat_map(|power| multiples.iter().map(move |multiple| multiple * 10f64.powi(power)))
            .filter(|&value| (-1e-9..=1.0 + 1e-9).contains(&self.normalize_value(value)))
            .map(|value| (value, format_compact(value)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compute_labels(axis: &Axis, max_count: usize) -> Vec<String> {
        axis.compute_ticks(max_count).into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn compute_ticks_returns_round_values_with_equal_precision() {
        let negative = Axis::new("", -9.3..-8.4);
        assert_eq!(compute_labels(&negative, 5), ["−9.2", "−9.0", "−8.8", "−8.6", "−8.4"]);
        let percent = Axis::new("", 0.0..0.22).with_ticks(Ticks::Percent);
        assert_eq!(compute_labels(&percent, 3), ["0%", "10%", "20%"]);
        let integer = Axis::new("", 0.0..2.0).with_ticks(Ticks::Integer);
        assert_eq!(compute_labels(&integer, 9), ["0", "1", "2"]);
        let narrow = Axis::new("", 0.0..2.5e-20);
        assert_eq!(compute_labels(&narrow, 3), ["0", "1e−20", "2e−20"]);
        let logarithmic = Axis::new_logarithmic("", 1.0..1000.0);
        assert_eq!(compute_labels(&logarithmic, 5), ["1", "10", "100", "1,000"]);
    }

    #[test]
    fn axis_replaces_degenerate_range() {
        let axes =
            [Axis::from_values("", []), Axis::from_values("", [3.0]), Axis::new("", f64::NAN..1.0)];
        for axis in axes {
            assert!(axis.normalize_value(3.0).is_finite());
            assert!(!compute_labels(&axis, 5).is_empty());
        }
    }
}
