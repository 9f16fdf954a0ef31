//! The random number streams that derive from one seed.

use sampling::Generator;

/// Each consumer of random numbers has its own stream, so that none affects another.
#[derive(Clone, Copy)]
pub enum RandomStream {
    Chain = 0,
    HoldoutSplit = 11,
    Scoring = 12,
    PriorLearning = 13,
    Inference = 14,
    SyntheticCorpus = 1001,
}

impl RandomStream {
    pub fn create_generator(self, seed: u64) -> Generator {
        Generator::new(seed, self as u32)
    }
}
