//! The state of a cloud's animation. It reads no clock and no DOM, so it is deterministic.

use super::geometry::{Point, WordBox};
use super::layout::{LayoutWord, compute_layout};
use super::motion::{Transition, advance_transitions};

#[derive(Default)]
pub struct CloudScene {
    /// `None` while the cloud has no size.
    cloud_size: Option<Point>,
    /// Sorted by descending weight.
    listed_words: Vec<SceneWord>,
    /// Words that are no longer listed, but have not yet shrunk to size 0.
    exiting_words: Vec<SceneWord>,
}

pub struct SceneWord {
    pub text: String,
    weight: f64,
    transition: Transition,
    /// Whether the transition's target is from the latest layout.
    is_positioned: bool,
}

impl CloudScene {
    pub fn listed_words(&self) -> &[SceneWord] {
        &self.listed_words
    }

    pub fn exiting_words(&self) -> &[SceneWord] {
        &self.exiting_words
    }

    pub fn iter_words(&self) -> impl Iterator<Item = &SceneWord> {
        self.listed_words.iter().chain(&self.exiting_words)
    }

    /// Replaces the listed words. New ones are hidden until [`Self::update_layout`].
    /// `measure_word` returns a word's width in ems.
    pub fn set_words(
        &mut self,
        words: &[String],
        weights: &[f32],
        measure_word: impl Fn(&str) -> f64,
    ) {
        self.exiting_words.append(&mut self.listed_words);
        for (text, &weight) in words.iter().zip(weights) {
            let mut word = match self.exiting_words.iter().position(|word| word.text == *text) {
                Some(index) => self.exiting_words.swap_remove(index),
                None => SceneWord::new(text, measure_word(text)),
            };
            word.weight = weight.into();
            self.listed_words.push(word);
        }
        self.remove_exited_words();
    }

    /// Lays the words out from scratch, without animation, after a change of size or font.
    pub fn reset_layout(&mut self, cloud_size: Option<Point>, measure_word: impl Fn(&str) -> f64) {
        // Half a pixel at each edge allows for the rounding of positions.
        self.cloud_size = cloud_size.map(|(width, height)| (width - 1.0, height - 1.0));
        for word in &mut self.listed_words {
            word.transition.target.width_ems = measure_word(&word.text);
            word.is_positioned = false;
        }
        self.update_layout();
        self.finish_transitions();
    }

    /// Gives every word a new target box.
    pub fn update_layout(&mut self) {
        let Some(cloud_size) = self.cloud_size else { return };
        let words: Vec<_> = self.listed_words.iter().map(SceneWord::to_layout_word).collect();
        for (word, target) in self.listed_words.iter_mut().zip(compute_layout(&words, cloud_size)) {
            word.set_target(target);
        }
        for word in &mut self.exiting_words {
            word.transition.target = WordBox { font_size: 0.0, ..word.transition.current };
            word.is_positioned = false;
        }
    }

    /// Advances the animation by one frame. Returns whether it needs another.
    pub fn advance_frame(&mut self, elapsed_seconds: f64) -> bool {
        let Some(cloud_size) = self.cloud_size else { return false };
        let words = self.listed_words.iter_mut().chain(&mut self.exiting_words);
        let transitions = words.map(|word| &mut word.transition).collect();
        advance_transitions(transitions, elapsed_seconds, cloud_size);
        self.remove_exited_words();
        !self.iter_words().all(|word| word.transition.is_finished())
    }

    /// Moves every word to its target immediately.
    pub fn finish_transitions(&mut self) {
        self.exiting_words.clear();
        for word in &mut self.listed_words {
            word.transition.current = word.transition.target;
        }
    }

    fn remove_exited_words(&mut self) {
        self.exiting_words.retain(|word| word.transition.current.font_size > 0.0);
    }
}

impl SceneWord {
    fn new(text: &str, width_ems: f64) -> Self {
        let hidden_box = WordBox::new_hidden(width_ems);
        Self {
            text: text.to_owned(),
            weight: 0.0,
            transition: Transition { current: hidden_box, target: hidden_box },
            is_positioned: false,
        }
    }

    pub fn displayed_box(&self) -> WordBox {
        self.transition.current.snap_to_pixels()
    }

    fn to_layout_word(&self) -> LayoutWord {
        let target = self.transition.target;
        LayoutWord {
            weight: self.weight,
            width_ems: target.width_ems,
            previous_box: self.is_positioned.then_some(target),
        }
    }

    /// A hidden word moves to `target` immediately, and grows there.
    fn set_target(&mut self, target: WordBox) {
        if self.transition.current.font_size == 0.0 {
            self.transition.current = WordBox { font_size: 0.0, ..target };
        }
        self.transition.target = target;
        self.is_positioned = true;
    }
}
