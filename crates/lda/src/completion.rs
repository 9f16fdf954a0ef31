//! Held-out perplexity by document completion (Wallach, Murray, Salakhutdinov and Mimno 2009).

use sampling::Generator;

use crate::estimates::Estimates;
use crate::holdout::{TestSet, to_perplexity};
use crate::inference::Inference;
use crate::model::TopicModel;

/// Infers each test document's mixture θ from its observed words with φ fixed, and gives each scored
/// word w the probability Σ_k θ_k φ_kw. No token contributes to its own prediction, so a larger K
/// scores better only if it generalizes better.
///
/// The evaluation runs in slices, whose boundaries never affect the result.
pub struct DocumentCompletion {
    generator: Generator,
    document: usize,
    inference: Option<Inference>,
    log_probability: f64,
}

impl DocumentCompletion {
    /// Creates an evaluation at the first test document.
    pub fn new(generator: Generator) -> Self {
        Self { generator, document: 0, inference: None, log_probability: 0.0 }
    }

    /// Resamples about `budget` tokens, and returns the perplexity if the evaluation is complete.
    /// `model` must not change between the first call and the last.
    pub fn score_slice(
        &mut self,
        model: &dyn TopicModel,
        test_set: &TestSet,
        budget: usize,
    ) -> Option<f64> {
        let estimates = Estimates::new(model, None);
        let mut draw_count = 0;
        while let Some(document) = test_set.documents.get(self.document) {
            if draw_count >= budget {
                return None;
            }
            let inference = self
                .inference
                .get_or_insert_with(|| Inference::new(&estimates, &document.observed));
            inference.run_sweep(&mut self.generator);
            draw_count += document.observed.len();
            if inference.is_finished() {
                let theta = inference.compute_mixture();
                for &word in &document.scored {
                    let phi = estimates.compute_phi(word);
                    let probability = theta.iter().zip(phi).map(|(theta, phi)| theta * phi).sum();
                    self.log_probability += libm::log(probability);
                }
                self.document += 1;
                self.inference = None;
            }
        }
        Some(to_perplexity(self.log_probability, test_set.scored_token_count))
    }

    /// Completes the evaluation in one slice.
    pub fn compute_perplexity(mut self, model: &dyn TopicModel, test_set: &TestSet) -> f64 {
        self.score_slice(model, test_set, usize::MAX).expect("the budget is unlimited")
    }
}
