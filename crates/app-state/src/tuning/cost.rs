//! Estimates the time and memory that trials need.

use protocol::topics::CorpusSize;
use protocol::topics::evaluation::Trial;

/// Cost units per second on one worker, assumed until this machine has been measured.
pub(super) const DEFAULT_THROUGHPUT: f64 = 4e7;

/// What the browser reports about the machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HostResources {
    pub core_count: usize,
    pub memory_bytes: f64,
}

/// Estimates the resources for trials on one corpus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostEstimator {
    /// The size of the documents, of which every worker holds a copy.
    pub(super) text_byte_count: u64,
    /// Cost units per second on one worker.
    pub(super) throughput: f64,
}

impl CostEstimator {
    /// The number of workers for `trials`: one per core, within a third of the host's memory.
    pub fn compute_worker_count(
        self,
        trials: &[Trial],
        corpus_size: CorpusSize,
        host: HostResources,
    ) -> usize {
        let worker_bytes = estimate_worker_bytes(trials, corpus_size, self.text_byte_count);
        let memory_limit = (host.memory_bytes / 3.0 / worker_bytes) as usize;
        host.core_count.min(memory_limit).min(trials.len()).max(1)
    }

    pub fn estimate_seconds(
        self,
        trials: &[Trial],
        corpus_size: CorpusSize,
        worker_count: usize,
    ) -> f64 {
        estimate_total_cost(trials, corpus_size) / (self.throughput * worker_count as f64)
    }
}

/// The number of draws in `trial`, weighted by the relative cost of a draw at its K.
pub(super) fn estimate_cost(trial: &Trial, corpus_size: CorpusSize) -> f64 {
    /// The cost of initialization and scoring, in sweeps.
    const OVERHEAD_SWEEPS: f64 = 10.0;
    let draw_cost = 1.0 + f64::from(trial.config.model.topic_count).sqrt() / 10.0;
    (f64::from(trial.sweep_count) + OVERHEAD_SWEEPS)
        * f64::from(corpus_size.token_count)
        * draw_cost
}

pub(super) fn estimate_total_cost(trials: &[Trial], corpus_size: CorpusSize) -> f64 {
    trials.iter().map(|trial| estimate_cost(trial, corpus_size)).sum()
}

/// The peak memory of a worker that runs `trials` on a text of `text_byte_count` bytes.
fn estimate_worker_bytes(trials: &[Trial], corpus_size: CorpusSize, text_byte_count: u64) -> f64 {
    const BASE_BYTES: f64 = 2e7;
    let max_topic_count = trials.iter().map(|trial| trial.config.model.topic_count).max();
    let count_table_bytes =
        4.0 * f64::from(corpus_size.vocabulary_size) * f64::from(max_topic_count.unwrap_or(0));
    BASE_BYTES
        + 3.0 * text_byte_count as f64
        + 24.0 * f64::from(corpus_size.token_count)
        + count_table_bytes
}
