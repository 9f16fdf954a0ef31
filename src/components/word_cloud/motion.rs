//! Moves words toward their target boxes. No frame has an overlap: when two words would collide,
//! the smaller one shrinks.

use super::geometry::{LINE_HEIGHT, Point, WordBox};

/// The time constant of the exponential easing, in seconds.
const EASING_SECONDS: f64 = 0.09;
/// In cloud widths per second.
const MAX_SPEED: f64 = 0.9;
/// The largest displacement in one frame, in pixels, so that a low frame rate shows no jumps.
const MAX_FRAME_DISPLACEMENT: f64 = 8.5;
/// The largest increase of the font size in one frame, in pixels.
const MAX_FRAME_GROWTH: f64 = 13.0;
/// A longer frame, as after a stall, advances the animation by only this many seconds.
const MAX_TIME_STEP: f64 = 1.0 / 30.0;
const MIN_TIME_STEP: f64 = 1e-4;
/// A word snaps to its target when its position and font size are both within this many pixels.
const SNAP_DISTANCE: f64 = 0.75;
/// The minimum space between moving words, in pixels. It allows for the rounding of positions.
const MIN_CLEARANCE: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Transition {
    pub current: WordBox,
    pub target: WordBox,
}

impl Transition {
    pub fn is_finished(&self) -> bool {
        self.current == self.target
    }

    fn ease_toward_target(&mut self, time_step: f64, cloud_width: f64) {
        let Self { current, target } = self;
        let dx = target.center.0 - current.center.0;
        let dy = target.center.1 - current.center.1;
        let distance = dx.hypot(dy);
        let size_difference = target.font_size - current.font_size;
        if distance < SNAP_DISTANCE && size_difference.abs() < SNAP_DISTANCE {
            *current = *target;
            return;
        }
        let eased_fraction = 1.0 - (-time_step / EASING_SECONDS).exp();
        let max_displacement = (MAX_SPEED * cloud_width * time_step).min(MAX_FRAME_DISPLACEMENT);
        let move_fraction = eased_fraction.min(max_displacement / distance);
        current.center.0 += move_fraction * dx;
        current.center.1 += move_fraction * dy;
        current.font_size += (eased_fraction * size_difference).min(MAX_FRAME_GROWTH);
    }
}

/// Advances all transitions by one frame that lasted `elapsed_seconds`.
pub fn advance_transitions(
    mut transitions: Vec<&mut Transition>,
    elapsed_seconds: f64,
    cloud_size: Point,
) {
    let time_step = elapsed_seconds.clamp(MIN_TIME_STEP, MAX_TIME_STEP);
    transitions
        .sort_unstable_by(|left, right| right.current.font_size.total_cmp(&left.current.font_size));
    let mut larger_boxes: Vec<WordBox> = Vec::new();
    for transition in transitions {
        transition.ease_toward_target(time_step, cloud_size.0);
        let word_box = &mut transition.current;
        let max_font_size = larger_boxes
            .iter()
            .map(|other| compute_max_size_beside(word_box, other))
            .fold(compute_max_size_within(word_box, cloud_size), f64::min);
        if max_font_size < word_box.font_size - 1e-3 {
            word_box.font_size = max_font_size.max(0.0);
        }
        if word_box.font_size > 0.0 {
            larger_boxes.push(*word_box);
        }
    }
}

/// Returns the largest font size at which `word_box` does not overlap `other`.
fn compute_max_size_beside(word_box: &WordBox, other: &WordBox) -> f64 {
    let (other_half_width, other_half_height) = other.half_size();
    let x_space = (word_box.center.0 - other.center.0).abs() - other_half_width - MIN_CLEARANCE;
    let y_space = (word_box.center.1 - other.center.1).abs() - other_half_height - MIN_CLEARANCE;
    2.0 * (x_space / word_box.width_ems).max(y_space / LINE_HEIGHT)
}

/// Returns the largest font size at which `word_box` is inside the cloud.
fn compute_max_size_within(word_box: &WordBox, cloud_size: Point) -> f64 {
    let max_width = cloud_size.0 - 2.0 * word_box.center.0.abs();
    let max_height = cloud_size.1 - 2.0 * word_box.center.1.abs();
    (max_width / word_box.width_ems).min(max_height / LINE_HEIGHT)
}
