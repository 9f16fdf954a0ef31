//! Drives a scene with seeded topics and explicit time steps, and checks the displayed boxes.

use std::collections::BTreeMap;

use super::geometry::{LINE_HEIGHT, Point, WordBox};
use super::layout::{LayoutWord, compute_layout};
use super::scene::{CloudScene, SceneWord};

/// The size of a cloud at viewport widths of 1280 and 360 pixels.
const CLOUD_SIZES: [Point; 2] = [(280.0, 234.0), (320.0, 227.0)];
const PRESENTATION_CLOUD_SIZE: Point = (600.0, 420.0);
const VOCABULARY_SIZE: usize = 60;
const WORD_COUNT: usize = 25;
const LAYOUT_COUNT: usize = 8;
const LAYOUT_INTERVAL_SECONDS: f64 = 0.7;

/// The Park-Miller generator.
struct UniformGenerator(u64);

impl UniformGenerator {
    const MODULUS: u64 = (1 << 31) - 1;

    fn new(seed: u64) -> Self {
        Self(1 + seed * 1_234_567_891 % (Self::MODULUS - 1))
    }

    fn draw_between(&mut self, min: f64, max: f64) -> f64 {
        self.0 = self.0 * 48_271 % Self::MODULUS;
        min + (max - min) * self.0 as f64 / Self::MODULUS as f64
    }
}

/// A topic whose weights follow Zipf's law, with multiplicative noise that decays as in a run.
struct SimulatedTopic {
    generator: UniformGenerator,
    words: Vec<(String, f32)>,
    noise_scale: f64,
}

impl SimulatedTopic {
    fn new(seed: u64) -> Self {
        let mut generator = UniformGenerator::new(seed);
        let exponent = generator.draw_between(0.4, 1.1);
        let max_length = generator.draw_between(7.0, 13.0);
        let create_word = |index: usize| {
            let length = generator.draw_between(3.0, max_length) as usize;
            (format!("{index:0length$}"), (index as f64 + 1.0).powf(-exponent) as f32)
        };
        let words = (0..VOCABULARY_SIZE).map(create_word).collect();
        Self { generator, words, noise_scale: 1.0 }
    }

    /// Perturbs the weights, and starts the scene's transition to the new top words.
    fn update_scene(&mut self, scene: &mut CloudScene) {
        for (_, weight) in &mut self.words {
            *weight *=
                self.generator.draw_between(-self.noise_scale, self.noise_scale).exp() as f32;
        }
        self.noise_scale *= 0.6;
        self.words.sort_by(|left, right| right.1.total_cmp(&left.1));
        let (words, weights): (Vec<_>, Vec<_>) = self.words[..WORD_COUNT].iter().cloned().unzip();
        scene.set_words(&words, &weights, measure_word);
        scene.update_layout();
    }
}

fn measure_word(word: &str) -> f64 {
    0.5 * word.len() as f64
}

fn create_scene(cloud_size: Point) -> CloudScene {
    let mut scene = CloudScene::default();
    scene.reset_layout(Some(cloud_size), measure_word);
    scene
}

/// The box of each visible word.
type Frame = BTreeMap<String, WordBox>;

fn capture_frame(scene: &CloudScene) -> Frame {
    let boxes = scene.iter_words().map(|word| (word.text.clone(), word.displayed_box()));
    boxes.filter(|(_, word_box)| word_box.font_size > 0.0).collect()
}

fn compute_distance(from: Point, to: Point) -> f64 {
    (from.0 - to.0).hypot(from.1 - to.1)
}

fn compute_height(word_box: &WordBox) -> f64 {
    LINE_HEIGHT * word_box.font_size
}

fn assert_no_overlap_or_clipping(frame: &Frame, cloud_size: Point) {
    const TOLERANCE: f64 = 0.5;
    for (index, (text, word_box)) in frame.iter().enumerate() {
        let (x, y) = word_box.center;
        let (half_width, half_height) = word_box.half_size();
        assert!(x.abs() + half_width <= 0.5 * cloud_size.0 + TOLERANCE, "{text} is clipped");
        assert!(y.abs() + half_height <= 0.5 * cloud_size.1 + TOLERANCE, "{text} is clipped");
        for (other_text, other) in frame.iter().skip(index + 1) {
            let x_overlap = half_width + other.half_size().0 - (x - other.center.0).abs();
            let y_overlap = half_height + other.half_size().1 - (y - other.center.1).abs();
            assert!(x_overlap.min(y_overlap) <= TOLERANCE, "{text} overlaps {other_text}");
        }
    }
}

/// Asserts that no word jumps between the two frames, and returns the number of words that moved.
fn assert_continuous_motion(previous_frame: &Frame, frame: &Frame) -> usize {
    let mut move_count = 0;
    for (text, word_box) in frame {
        let previous_box = previous_frame.get(text);
        let displacement =
            previous_box.map_or(0.0, |previous| compute_distance(previous.center, word_box.center));
        let growth = compute_height(word_box) - previous_box.map_or(0.0, compute_height);
        assert!(displacement <= 10.0, "{text} moved {displacement} px in one frame");
        assert!(growth <= 15.0, "{text} grew {growth} px in one frame");
        move_count += usize::from(displacement > 0.5);
    }
    move_count
}

/// Animates a simulated topic until it is at rest, and checks every frame.
fn check_animation(seed: u64, cloud_size: Point, mut draw_time_step: impl FnMut() -> f64) {
    const MAX_FINAL_FRAME_COUNT: usize = 1000;
    let mut topic = SimulatedTopic::new(seed);
    let mut scene = create_scene(cloud_size);
    let mut previous_frame = Frame::new();
    let mut move_count = 0;
    let mut check_frame = |scene: &mut CloudScene, time_step: f64| {
        let is_moving = scene.advance_frame(time_step);
        let frame = capture_frame(scene);
        assert_no_overlap_or_clipping(&frame, cloud_size);
        move_count += assert_continuous_motion(&previous_frame, &frame);
        previous_frame = frame;
        is_moving
    };
    for _ in 0..LAYOUT_COUNT {
        topic.update_scene(&mut scene);
        let mut elapsed_seconds = 0.0;
        while elapsed_seconds < LAYOUT_INTERVAL_SECONDS {
            let time_step = draw_time_step();
            elapsed_seconds += time_step;
            check_frame(&mut scene, time_step);
        }
    }
    let comes_to_rest =
        (0..MAX_FINAL_FRAME_COUNT).any(|_| !check_frame(&mut scene, draw_time_step()));
    assert!(comes_to_rest, "seed {seed}: the animation does not end");
    assert_eq!(previous_frame.len(), WORD_COUNT, "seed {seed}");
    assert!(move_count > WORD_COUNT, "seed {seed}: only {move_count} moves");
}

#[test]
fn motion_is_continuous_at_fixed_frame_rates() {
    for cloud_size in CLOUD_SIZES.into_iter().chain([PRESENTATION_CLOUD_SIZE]) {
        for (seed, frame_rate) in (0..).zip([144.0, 60.0, 30.0, 10.0]) {
            check_animation(seed, cloud_size, || 1.0 / frame_rate);
        }
    }
}

#[test]
fn motion_is_continuous_with_random_time_steps() {
    for cloud_size in CLOUD_SIZES.into_iter().chain([PRESENTATION_CLOUD_SIZE]) {
        for seed in 0..8 {
            // Log-uniform, from 1 ms to a stall of 0.37 s.
            let mut generator = UniformGenerator::new(100 + seed);
            check_animation(seed, cloud_size, || generator.draw_between(-7.0, -1.0).exp());
        }
    }
}

/// Returns the boxes of a simulated topic by descending weight. The number of preceding layouts
/// depends on `seed`, so that the result may follow a large or a small change of weights.
fn compute_final_boxes(seed: u64, cloud_size: Point) -> Vec<WordBox> {
    let mut topic = SimulatedTopic::new(seed);
    let mut scene = create_scene(cloud_size);
    for _ in 0..=seed as usize % LAYOUT_COUNT {
        topic.update_scene(&mut scene);
        scene.finish_transitions();
    }
    assert_no_overlap_or_clipping(&capture_frame(&scene), cloud_size);
    scene.listed_words().iter().map(SceneWord::displayed_box).collect()
}

fn compute_mean_radius(boxes: &[WordBox]) -> f64 {
    let radii = boxes.iter().map(|word_box| compute_distance(word_box.center, (0.0, 0.0)));
    radii.sum::<f64>() / boxes.len() as f64
}

#[test]
fn layout_makes_heavy_words_large_and_central() {
    // With these seeds, position hysteresis alone would leave the heavy words off center.
    let off_center_seeds = [837, 885, 1334];
    for cloud_size in CLOUD_SIZES {
        for seed in (0..40).chain(off_center_seeds) {
            let boxes = compute_final_boxes(seed, cloud_size);
            let heights: Vec<_> = boxes.iter().map(compute_height).collect();
            assert!(heights.iter().all(|&height| height > 11.0), "seed {seed}: {heights:?}");
            assert!(heights[0] > 1.3 * heights[WORD_COUNT - 1], "seed {seed}: {heights:?}");
            let radius_ratio = compute_mean_radius(&boxes[..5]) / compute_mean_radius(&boxes[5..]);
            assert!(radius_ratio < 0.75, "seed {seed}: {radius_ratio}");
        }
    }
}

/// Lays out words of equal width after `previous_boxes`, with weights that fall by 1% per rank.
fn compute_layout_after(previous_boxes: &[Option<WordBox>]) -> Vec<WordBox> {
    let to_layout_word = |(rank, &previous_box)| LayoutWord {
        weight: 0.99f64.powi(rank),
        width_ems: 2.0,
        previous_box,
    };
    let words: Vec<_> = (0..).zip(previous_boxes).map(to_layout_word).collect();
    compute_layout(&words, CLOUD_SIZES[0])
}

#[test]
fn size_hysteresis_keeps_sizes_ordered_by_weight() {
    let boxes = compute_layout_after(&[None; WORD_COUNT]);
    let perturb_size = |(word_box, factor): (&WordBox, &f64)| {
        Some(WordBox { font_size: factor * word_box.font_size, ..*word_box })
    };
    let previous_boxes: Vec<_> =
        boxes.iter().zip([0.96, 1.04].iter().cycle()).map(perturb_size).collect();
    let boxes = compute_layout_after(&previous_boxes);
    assert!(boxes.is_sorted_by(|heavier, lighter| heavier.font_size >= lighter.font_size));
}
