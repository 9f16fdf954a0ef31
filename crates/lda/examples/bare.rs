//! A chain without the engine or the page, which `scripts/bench --bare` times in the browser.

#![cfg(target_arch = "wasm32")]

use lda::{Chain, Corpus, Initialization, Prior, TopicModel};
use sampling::Generator;
use wasm_bindgen::prelude::*;

/// The token budget of one call from JavaScript.
const SLICE_TOKENS: usize = 100_000;

#[wasm_bindgen]
pub struct BareChain(Chain);

#[wasm_bindgen]
impl BareChain {
    /// `words` and `document_offsets` are those of [`Corpus::new`].
    ///
    /// # Errors
    ///
    /// Fails if the corpus or the prior is invalid.
    #[wasm_bindgen(constructor)]
    pub fn new(
        words: Vec<u32>,
        document_offsets: Vec<u32>,
        topic_count: usize,
        alpha: f64,
        beta: f64,
        seed: u32,
    ) -> Result<Self, JsError> {
        let vocabulary_size = words.iter().max().map_or(0, |&last| last as usize + 1);
        let corpus = Corpus::new(words, document_offsets, vocabulary_size)?;
        let prior = Prior::new_symmetric(topic_count, alpha, beta)?;
        let generator = Generator::new(seed.into(), 0);
        Ok(Self(Chain::new(corpus, prior, Initialization::Uniform, generator)?))
    }

    /// Samples one slice, and returns the number of completed sweeps.
    pub fn advance_sweep(&mut self) -> u32 {
        self.0.advance_sweep(SLICE_TOKENS);
        self.0.sweep_count()
    }

    pub fn log_likelihood(&self) -> f64 {
        self.0.log_likelihood()
    }
}
