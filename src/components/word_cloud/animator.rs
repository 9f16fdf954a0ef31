//! Schedules a cloud's layouts and animation frames.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::render::{AnimationFrame, request_animation_frame};
use web_sys::Element;

use super::geometry::Point;
use super::measure::measure_word;
use super::renderer::CloudRenderer;
use super::scene::CloudScene;
use crate::browser;

/// The mean time between layouts in [`UpdateMode::Animated`], which leaves time to read the words.
const ANIMATED_INTERVAL_SECONDS: f64 = 0.7;
/// The mean time between layouts in [`UpdateMode::Throttled`].
const THROTTLED_INTERVAL_SECONDS: f64 = 1.5;
/// The additional time between layouts if the user prefers reduced motion.
const REDUCED_MOTION_DELAY_SECONDS: f64 = 1.0;

/// How a cloud responds to new words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UpdateMode {
    /// Lists the words at once, and starts their transition on the next frame.
    #[default]
    Immediate,
    /// More updates will follow, so the words wait for the next scheduled layout.
    Animated,
    /// Drops most updates and skips transitions, to leave the CPU to sampling at full pace.
    Throttled,
}

/// Requests animation frames while a layout is pending or a word is moving.
pub struct CloudAnimator {
    /// The handle through which a frame callback reaches this animator.
    weak_self: Weak<RefCell<Self>>,
    scene: CloudScene,
    renderer: CloudRenderer,
    /// The words and weights for the next layout.
    pending_words: Option<(Vec<String>, Vec<f32>)>,
    /// In seconds, on the clock of [`browser::now`].
    next_layout_time: f64,
    previous_frame_time: f64,
    frame_request: Option<AnimationFrame>,
}

impl CloudAnimator {
    pub fn new(list: Element) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|weak_self| {
            RefCell::new(Self {
                weak_self: weak_self.clone(),
                scene: CloudScene::default(),
                renderer: CloudRenderer::new(list),
                pending_words: None,
                next_layout_time: 0.0,
                previous_frame_time: 0.0,
                frame_request: None,
            })
        })
    }

    /// The first words of a cloud are handled as in [`UpdateMode::Immediate`], whatever `mode` is.
    pub fn update_words(&mut self, words: &[String], weights: &[f32], mode: UpdateMode) {
        let mode = if self.scene.listed_words().is_empty() { UpdateMode::Immediate } else { mode };
        match mode {
            UpdateMode::Throttled => return self.replace_words_if_due(words, weights),
            UpdateMode::Immediate => {
                self.set_words(words, weights);
                self.next_layout_time = 0.0;
            }
            UpdateMode::Animated => {}
        }
        self.pending_words = Some((words.to_vec(), weights.to_vec()));
        self.request_frame();
    }

    /// Lays the words out from scratch, after a change of size or font.
    pub fn reset_layout(&mut self, cloud_size: Option<Point>) {
        self.scene.reset_layout(cloud_size, measure_word);
        self.renderer.draw_frame(&self.scene);
    }

    fn set_words(&mut self, words: &[String], weights: &[f32]) {
        self.scene.set_words(words, weights, measure_word);
        self.renderer.update_word_list(&self.scene);
    }

    fn replace_words_if_due(&mut self, words: &[String], weights: &[f32]) {
        let now = browser::now();
        if now < self.next_layout_time {
            return;
        }
        self.schedule_layout(now, THROTTLED_INTERVAL_SECONDS);
        self.pending_words = None;
        self.set_words(words, weights);
        self.scene.update_layout();
        self.scene.finish_transitions();
        self.renderer.draw_frame(&self.scene);
    }

    /// Adds ±30% of jitter to the interval, so that clouds compute layouts on different frames.
    fn schedule_layout(&mut self, now: f64, interval_seconds: f64) {
        let uniform = f64::from(browser::generate_random_u32()) / f64::from(u32::MAX);
        self.next_layout_time = now + interval_seconds * (0.7 + 0.6 * uniform);
    }

    fn request_frame(&mut self) {
        let weak_self = self.weak_self.clone();
        self.frame_request.get_or_insert_with(|| {
            request_animation_frame(move |time_ms| {
                if let Some(animator) = weak_self.upgrade() {
                    animator.borrow_mut().handle_frame(time_ms / 1000.0);
                }
            })
        });
    }

    fn handle_frame(&mut self, now: f64) {
        self.frame_request = None;
        if let Some((words, weights)) = self.pending_words.take_if(|_| now >= self.next_layout_time)
        {
            self.set_words(&words, &weights);
            self.schedule_layout(now, ANIMATED_INTERVAL_SECONDS);
            self.scene.update_layout();
            if browser::prefers_reduced_motion() {
                self.next_layout_time += REDUCED_MOTION_DELAY_SECONDS;
                self.scene.finish_transitions();
            }
        }
        let elapsed_seconds = now - std::mem::replace(&mut self.previous_frame_time, now);
        let is_moving = self.scene.advance_frame(elapsed_seconds);
        self.renderer.draw_frame(&self.scene);
        if is_moving || self.pending_words.is_some() {
            self.request_frame();
        }
    }
}
