//! A small corpus, and a configuration of each kind of model.

use lda::{Corpus, Initialization, Labels, ModelConfig, ModelKind, PriorConfig, Seeds, TopicModel};
use sampling::Generator;

pub const PRIOR: PriorConfig = PriorConfig { topic_count: 3, alpha: 0.5, beta: 0.1 };

pub fn create_corpus() -> Corpus {
    Corpus::from_documents([vec![0, 1, 0, 2], vec![], vec![3, 2, 3, 3, 1]], 5).unwrap()
}

pub fn create_config(kind: ModelKind) -> ModelConfig {
    match kind {
        ModelKind::Lda => ModelConfig::Lda(PRIOR),
        ModelKind::Seeded => {
            ModelConfig::Seeded(PRIOR, Seeds::new(vec![(0, 1), (4, 2)], 7).unwrap())
        }
        ModelKind::Labeled => {
            ModelConfig::Labeled(PRIOR, Labels::new(2, &[vec![0], vec![], vec![1]]).unwrap())
        }
        ModelKind::Uncollapsed => ModelConfig::Uncollapsed(PRIOR),
    }
}

pub fn train_model(kind: ModelKind, sweep_count: u32) -> Box<dyn TopicModel> {
    let config = create_config(kind);
    let model = config.create_model(create_corpus(), Initialization::Uniform, Generator::new(1, 0));
    let mut model = model.unwrap();
    (0..sweep_count).for_each(|_| model.finish_sweep());
    model
}
