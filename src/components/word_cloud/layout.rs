//! Computes a box for each word: sized by weight, with heavy words near the center, without overlap,
//! and as close as possible to the word's previous position.

use super::geometry::{LINE_HEIGHT, Point, WordBox};

/// The target fraction of the cloud's area that words cover.
const FILL_FRACTION: f64 = 0.62;
/// Font size is proportional to this power of the weight, so area is roughly proportional to weight.
const SIZE_EXPONENT: f64 = 0.6;
/// The smallest font size in pixels, provided that all words fit.
const MIN_FONT_SIZE: f64 = 13.0;
/// The horizontal and vertical space between words, in pixels.
const WORD_GAP: Point = (7.0, 2.0);
/// A word keeps its previous font size while that is within this relative error of the ideal size.
const SIZE_HYSTERESIS: f64 = 0.05;
/// A word keeps its previous position while that is within this distance of being as central as
/// possible. The unit is that of [`FreeSpace::measure_distance`].
const POSITION_HYSTERESIS: f64 = 0.2;
/// The number of heaviest words that [`MAX_RADIUS_RATIO`] applies to.
const CENTRAL_WORD_COUNT: usize = 5;
/// The largest accepted value of [`compute_radius_ratio`].
const MAX_RADIUS_RATIO: f64 = 0.72;
/// The factor applied to font sizes after an attempt in which a word did not fit.
const SHRINK_FACTOR: f64 = 0.95;
const MAX_ATTEMPTS: usize = 100;

const ORIGIN: Point = (0.0, 0.0);

#[derive(Clone, Copy, Debug)]
pub struct LayoutWord {
    pub weight: f64,
    pub width_ems: f64,
    pub previous_box: Option<WordBox>,
}

/// Returns a box for each of `words`, which must be sorted by descending weight.
pub fn compute_layout(words: &[LayoutWord], cloud_size: Point) -> Vec<WordBox> {
    let boxes = fit_words(words, cloud_size);
    if boxes.len() <= CENTRAL_WORD_COUNT || compute_radius_ratio(&boxes) <= MAX_RADIUS_RATIO {
        return boxes;
    }
    // Hysteresis has left the heaviest words too far from the center, so start from scratch.
    let words: Vec<_> =
        words.iter().map(|&word| LayoutWord { previous_box: None, ..word }).collect();
    fit_words(&words, cloud_size)
}

/// Shrinks the words until all of them fit.
fn fit_words(words: &[LayoutWord], cloud_size: Point) -> Vec<WordBox> {
    let mut font_sizes = compute_font_sizes(words, cloud_size);
    for _ in 0..MAX_ATTEMPTS {
        if let Some(boxes) = position_words(words, &font_sizes, cloud_size) {
            return boxes;
        }
        font_sizes.iter_mut().for_each(|size| *size *= SHRINK_FACTOR);
    }
    words.iter().map(|word| WordBox::new_hidden(word.width_ems)).collect()
}

/// Returns the mean distance from the center of the first [`CENTRAL_WORD_COUNT`] boxes, divided by
/// that of the others.
fn compute_radius_ratio(boxes: &[WordBox]) -> f64 {
    let compute_mean_radius = |boxes: &[WordBox]| {
        let radii = boxes.iter().map(|word_box| word_box.center.0.hypot(word_box.center.1));
        radii.sum::<f64>() / boxes.len() as f64
    };
    let (central_boxes, other_boxes) = boxes.split_at(CENTRAL_WORD_COUNT);
    compute_mean_radius(central_boxes) / compute_mean_radius(other_boxes)
}

/// Finds the largest sizes within [`FILL_FRACTION`], by bisection on the first word's size.
fn compute_font_sizes(words: &[LayoutWord], (width, height): Point) -> Vec<f64> {
    let compute_max_size = |word: &LayoutWord| 0.9 * width / word.width_ems;
    let compute_size = |word: &LayoutWord, first_size: f64| {
        let size = first_size * (word.weight / words[0].weight).powf(SIZE_EXPONENT);
        size.max(MIN_FONT_SIZE).min(compute_max_size(word))
    };
    let mut lower_bound = MIN_FONT_SIZE;
    let mut upper_bound = (0.24 * height).max(MIN_FONT_SIZE);
    for _ in 0..10 {
        let midpoint = 0.5 * (lower_bound + upper_bound);
        let compute_area = |word: &LayoutWord| {
            let size = compute_size(word, midpoint);
            (size * word.width_ems + WORD_GAP.0) * (size * LINE_HEIGHT + WORD_GAP.1)
        };
        if words.iter().map(compute_area).sum::<f64>() <= FILL_FRACTION * width * height {
            lower_bound = midpoint;
        } else {
            upper_bound = midpoint;
        }
    }
    // Hysteresis must not make a word larger than a heavier one.
    let mut max_size = f64::INFINITY;
    let apply_hysteresis = |word: &LayoutWord| {
        let ideal_size = compute_size(word, lower_bound);
        let previous_size = word.previous_box.map(|word_box| word_box.font_size);
        let size = previous_size
            .filter(|size| (size / ideal_size - 1.0).abs() < SIZE_HYSTERESIS)
            .unwrap_or(ideal_size)
            .min(max_size);
        // A word that was reduced to fit the cloud's width does not limit the following words.
        if ideal_size < compute_max_size(word) {
            max_size = size;
        }
        size
    };
    words.iter().map(apply_hysteresis).collect()
}

/// Positions the words greedily, in order. Returns `None` if one of them does not fit.
fn position_words(
    words: &[LayoutWord],
    font_sizes: &[f64],
    cloud_size: Point,
) -> Option<Vec<WordBox>> {
    let mut boxes: Vec<WordBox> = Vec::new();
    for (rank, (word, &font_size)) in words.iter().zip(font_sizes).enumerate() {
        let word_box = WordBox { center: ORIGIN, font_size, width_ems: word.width_ems };
        let space = FreeSpace::new(&word_box, &boxes, cloud_size);
        let most_central = space.find_nearest_point(ORIGIN)?;
        // The heaviest words have less tolerance.
        let tolerance = POSITION_HYSTERESIS * (0.5 + rank as f64 / 8.0).min(1.0);
        let max_distance = space.measure_distance(most_central, ORIGIN) + tolerance;
        let center = word
            .previous_box
            .and_then(|previous_box| space.find_nearest_point(previous_box.center))
            .filter(|&point| space.measure_distance(point, ORIGIN) <= max_distance)
            .unwrap_or(most_central);
        boxes.push(WordBox { center, ..word_box });
    }
    Some(boxes)
}

/// The open interval `center ± radius` on one axis.
#[derive(Clone, Copy)]
struct Interval {
    center: f64,
    radius: f64,
}

impl Interval {
    fn contains(self, value: f64) -> bool {
        const ROUNDING_TOLERANCE: f64 = 1e-6;
        (value - self.center).abs() <= self.radius - ROUNDING_TOLERANCE
    }
}

/// The set of valid positions for the center of one word.
struct FreeSpace {
    cloud_size: Point,
    /// The largest offset from the cloud's center at which the word is inside the cloud.
    max_offset: Point,
    /// The x and y extents of the rectangles in which the word would overlap another.
    obstacles: Vec<(Interval, Interval)>,
}

impl FreeSpace {
    fn new(word_box: &WordBox, positioned_boxes: &[WordBox], cloud_size: Point) -> Self {
        let (half_width, half_height) = word_box.half_size();
        let obstacles = positioned_boxes.iter().map(|other| {
            let (other_half_width, other_half_height) = other.half_size();
            let x_radius = other_half_width + half_width + WORD_GAP.0;
            let y_radius = other_half_height + half_height + WORD_GAP.1;
            (
                Interval { center: other.center.0, radius: x_radius },
                Interval { center: other.center.1, radius: y_radius },
            )
        });
        Self {
            cloud_size,
            max_offset: (0.5 * cloud_size.0 - half_width, 0.5 * cloud_size.1 - half_height),
            obstacles: obstacles.collect(),
        }
    }

    /// Measures in fractions of the cloud's width and height, which makes the cloud elliptical.
    fn measure_distance(&self, from: Point, to: Point) -> f64 {
        let dx = (from.0 - to.0) / self.cloud_size.0;
        let dy = (from.1 - to.1) / self.cloud_size.1;
        (dx.powi(2) + dy.powi(2)).sqrt()
    }

    /// Each coordinate of the nearest free point is that of `target` or of an edge, so only those
    /// candidates are searched.
    fn find_nearest_point(&self, target: Point) -> Option<Point> {
        let xs =
            list_candidates(target.0, self.max_offset.0, self.obstacles.iter().map(|&(x, _)| x));
        let ys =
            list_candidates(target.1, self.max_offset.1, self.obstacles.iter().map(|&(_, y)| y));
        let mut nearest_point = None;
        let mut min_distance = f64::INFINITY;
        for &y in &ys {
            let closer_point = xs
                .iter()
                .map(|&x| (x, y))
                .take_while(|&point| self.measure_distance(point, target) < min_distance)
                .find(|&point| self.is_free(point));
            if let Some(point) = closer_point {
                nearest_point = Some(point);
                min_distance = self.measure_distance(point, target);
            }
        }
        nearest_point
    }

    fn is_free(&self, (x, y): Point) -> bool {
        !self
            .obstacles
            .iter()
            .any(|(x_extent, y_extent)| x_extent.contains(x) && y_extent.contains(y))
    }
}

/// Returns `target` and the edges within `max_offset` on one axis, sorted by distance to `target`.
fn list_candidates(
    target: f64,
    max_offset: f64,
    obstacles: impl Iterator<Item = Interval>,
) -> Vec<f64> {
    let mut candidates: Vec<f64> = obstacles
        .flat_map(|Interval { center, radius }| [center - radius, center + radius])
        .chain([target, -max_offset, max_offset])
        .filter(|value| value.abs() <= max_offset)
        .collect();
    candidates
        .sort_unstable_by(|left, right| (left - target).abs().total_cmp(&(right - target).abs()));
    candidates
}
