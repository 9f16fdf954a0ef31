//! Measures words in the cloud's font.

use crate::plot::text::{self, FontWeight};

/// Returns the width of `word` in ems. It is always positive, because layouts divide by it.
pub fn measure_word(word: &str) -> f64 {
    text::measure_width(word, FontWeight::Semibold).max(0.1)
}
