//! A topics worker that counts sweeps instead of sampling.

use app_state::error::WorkerError;
use app_state::scheduler::Batch;
use app_state::topics::ChainRequest;
use protocol::run::{BatchResult, SamplerPosition, SnapshotPolicy};
use protocol::topics::explore::Excerpt;
use protocol::topics::inspection::{StepToken, TokenStep};
use protocol::topics::{RunConfig, RunSummary, Snapshot};
use protocol::{Blob, RequestError};

/// The worker rejects a configuration with this `min-count`.
pub const REJECTED_MIN_COUNT: u32 = 9999;

/// The half sweeps in one batch. It is odd, so that a batch can end mid-sweep.
const BATCH_HALF_SWEEPS: u64 = 5;

#[derive(Clone, Debug)]
pub struct SimulatedChain {
    pub config: RunConfig,
    pub half_sweep_count: u64,
    pub topic_names: Vec<String>,
    pub stepped_token_count: u64,
}

impl SimulatedChain {
    pub fn new(config: RunConfig) -> Self {
        let topic_names = vec![String::new(); config.model.topic_count as usize];
        Self { config, half_sweep_count: 0, topic_names, stepped_token_count: 0 }
    }

    pub fn run_batch(&mut self, batch: Batch) -> BatchResult<Snapshot> {
        let end = (self.half_sweep_count + BATCH_HALF_SWEEPS).min(2 * batch.until_step);
        self.half_sweep_count = self.half_sweep_count.max(end);
        let position = self.position();
        let has_snapshot = batch.snapshot_policy != SnapshotPolicy::Throttled
            || position.step_count >= batch.target_step;
        BatchResult { position, snapshot: has_snapshot.then(|| self.take_snapshot()) }
    }

    pub fn finish_sweep(&mut self) {
        self.half_sweep_count = self.half_sweep_count.next_multiple_of(2);
    }

    pub fn step_token(&mut self, request: StepToken) -> TokenStep {
        self.stepped_token_count += 1;
        TokenStep {
            sweep_count: self.position().step_count as u32,
            excerpt: Excerpt {
                document: request.document,
                document_count: 3,
                name: String::new(),
                metadata: String::new(),
                mixture: Default::default(),
                topic_fraction: None,
                passage: Default::default(),
                first_position: 0,
                token_count: 10,
            },
            position: request.position,
            word: String::new(),
            previous_topic: 0,
            drawn: Some((0.5, 1)),
            terms: Vec::new(),
            probabilities: Vec::new(),
        }
    }

    fn position(&self) -> SamplerPosition {
        SamplerPosition {
            step_count: self.half_sweep_count / 2,
            step_fraction: (self.half_sweep_count % 2) as f64 / 2.0,
            is_finished: false,
        }
    }

    fn take_snapshot(&self) -> Snapshot {
        Snapshot {
            sweep_count: self.position().step_count as u32,
            revision: self.half_sweep_count + self.stepped_token_count,
            topic_sizes: vec![1; self.topic_names.len()],
            topic_names: self.topic_names.clone(),
            has_renamed_topics: self.topic_names.iter().any(|name| !name.is_empty()),
            keywords: vec![format_config(&self.config)],
            ..Snapshot::default()
        }
    }
}

/// The text with which a snapshot identifies its configuration, in `keywords[0]`.
pub fn format_config(config: &RunConfig) -> String {
    format!("{config:?}")
}

pub fn build_rejection() -> WorkerError {
    RequestError::UnknownRequest { name: "simulated".to_owned() }.into()
}

/// Applies `request` to `chain`. `find_saved_chain` decodes the state of a checkpoint.
pub fn start_chain(
    chain: &mut Option<SimulatedChain>,
    request: ChainRequest,
    find_saved_chain: impl Fn(&Blob) -> SimulatedChain,
) -> Result<Box<RunSummary>, WorkerError> {
    let get_current = || chain.clone().expect("an update follows a start");
    let started = match request {
        ChainRequest::Start(config) => SimulatedChain::new(config),
        ChainRequest::Resume(request) => {
            SimulatedChain { config: request.config, ..find_saved_chain(&request.state) }
        }
        ChainRequest::UpdateCleaning(request) => {
            let mut updated = get_current();
            updated.config.cleaning = request.0;
            updated
        }
        ChainRequest::UpdateSeedWords(request) => {
            let mut updated = get_current();
            updated.config.model.variant = request.0;
            updated
        }
    };
    if started.config.cleaning.min_count == Some(REJECTED_MIN_COUNT) {
        return Err(build_rejection());
    }
    let started = chain.insert(started);
    let position = started.position();
    Ok(Box::new(RunSummary {
        position,
        snapshot: started.take_snapshot(),
        ..RunSummary::default()
    }))
}
