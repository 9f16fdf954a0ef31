//! Synthetic corpora and trained chains.

use lda::synthetic::{SyntheticCorpus, SyntheticCorpusConfig};
use lda::{Chain, Corpus, Initialization, Prior, TopicModel};
use sampling::Generator;

pub const VOCABULARY_SIZE: usize = 300;

pub fn create_prior(topic_count: usize) -> Prior {
    Prior::new_symmetric(topic_count, 0.1, 0.05).unwrap()
}

pub fn generate_corpus(prior: Prior, document_count: usize, seed: u64) -> SyntheticCorpus {
    let vocabulary_size = VOCABULARY_SIZE;
    let config =
        SyntheticCorpusConfig { prior, vocabulary_size, document_count, document_length: 60 };
    config.generate_corpus(&mut Generator::new(seed, 1)).unwrap()
}

pub fn train_chain(corpus: &Corpus, prior: Prior, sweep_count: u32) -> Chain {
    let generator = Generator::new(5, 0);
    let mut chain = Chain::new(corpus.clone(), prior, Initialization::Uniform, generator).unwrap();
    (0..sweep_count).for_each(|_| chain.finish_sweep());
    chain
}
