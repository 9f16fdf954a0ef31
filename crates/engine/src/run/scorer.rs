//! Computes the held-out perplexity of a running chain, periodically and in slices.

use std::rc::Rc;

use lda::{DocumentCompletion, Inference, TopicModel};

use super::schedule;
use crate::api::evaluation::HeldOutScore;
use crate::api::trace::Trace;
use crate::holdout_split::HoldoutSplit;
use crate::random_stream::RandomStream;

/// The target ratio of sampling work to scoring work.
const SAMPLING_TO_SCORING_RATIO: f64 = 15.0;

/// The perplexity of the current state of `model`. Every score restarts the same random stream, so
/// it is a function of the state.
pub fn compute_perplexity(model: &dyn TopicModel, split: &HoldoutSplit, seed: u64) -> f64 {
    create_completion(seed).compute_perplexity(model, &split.test_set)
}

fn create_completion(seed: u64) -> DocumentCompletion {
    DocumentCompletion::new(RandomStream::Scoring.create_generator(seed))
}

pub struct HeldOutScorer {
    split: Rc<HoldoutSplit>,
    seed: u64,
    /// The number of sweeps between scheduled scores.
    stride: u32,
    pending_completion: Option<DocumentCompletion>,
    latest: Score,
}

struct Score {
    sweep: u32,
    cursor: usize,
    perplexity: f64,
}

impl Score {
    fn new(model: &dyn TopicModel, perplexity: f64) -> Self {
        Self { sweep: model.sweep_count(), cursor: model.cursor(), perplexity }
    }

    fn is_current(&self, model: &dyn TopicModel) -> bool {
        self.sweep == model.sweep_count() && self.cursor == model.cursor()
    }
}

impl HeldOutScorer {
    /// Scores the current state of `model` immediately.
    pub fn new(model: &dyn TopicModel, split: Rc<HoldoutSplit>, seed: u64) -> Self {
        Self {
            stride: compute_stride(model, &split),
            latest: Score::new(model, compute_perplexity(model, &split, seed)),
            pending_completion: None,
            split,
            seed,
        }
    }

    /// Whether sampling must wait for a score: at a scheduled sweep, or at the run's last sweep.
    pub fn is_score_due(&self, model: &dyn TopicModel, is_last_sweep: bool) -> bool {
        model.cursor() == 0
            && !self.latest.is_current(model)
            && (is_last_sweep || self.is_scheduled(model))
    }

    /// Continues scoring the current state for about `draw_budget` draws. Only a scheduled score
    /// is added to `trace`, so the trace is independent of where the run was paused.
    pub fn score_slice(&mut self, model: &dyn TopicModel, draw_budget: usize, trace: &mut Trace) {
        if self.latest.is_current(model) {
            return;
        }
        let completion =
            self.pending_completion.get_or_insert_with(|| create_completion(self.seed));
        if let Some(perplexity) = completion.score_slice(model, &self.split.test_set, draw_budget) {
            self.pending_completion = None;
            self.latest = Score::new(model, perplexity);
            if self.is_scheduled(model) {
                self.record_latest_score(trace);
            }
        }
    }

    /// Discards a partial score, which the next change of the model invalidates.
    pub fn cancel_pending_score(&mut self) {
        self.pending_completion = None;
    }

    pub fn record_latest_score(&self, trace: &mut Trace) {
        trace.record_value(self.latest.sweep, self.latest.perplexity);
    }

    /// The thinned `trace` of scheduled scores, followed by the latest score.
    pub fn build_report(&self, trace: &Trace) -> HeldOutScore {
        let mut perplexity = trace.to_thinned();
        self.record_latest_score(&mut perplexity);
        HeldOutScore { test_set: self.split.summary, perplexity }
    }

    pub fn is_scheduled(&self, model: &dyn TopicModel) -> bool {
        let early_sweeps: &[u32] =
            if schedule::has_small_corpus(model) { &[2, 5, 10, 20] } else { &[10] };
        let sweep = model.sweep_count();
        model.cursor() == 0 && (early_sweeps.contains(&sweep) || sweep.is_multiple_of(self.stride))
    }
}

/// The stride derives from a count of draws, not from a clock, so it is the same on every machine.
fn compute_stride(model: &dyn TopicModel, split: &HoldoutSplit) -> u32 {
    let inference_sweeps = f64::from(Inference::BURN_IN_SWEEPS + Inference::SAMPLE_SWEEPS);
    let draw_count = inference_sweeps * split.test_set.scored_token_count as f64;
    // The cost of a scoring draw relative to a kernel's. On a small corpus, both are negligible.
    let draw_cost = if schedule::has_small_corpus(model) { 1.0 } else { 2.0 };
    let min_stride =
        SAMPLING_TO_SCORING_RATIO * draw_cost * draw_count / model.corpus().token_count() as f64;
    // Runs usually end at a round number, so a round stride makes the last score a scheduled one.
    let mut strides = (1..=6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    strides.find(|&stride| f64::from(stride) >= min_stride).unwrap_or(10_000_000)
}
