//! Invalid input is rejected with the offending values.

use lda::{
    Averages, Corpus, Error, Initialization, Labels, ModelConfig, ModelKind, ModelState, Prior,
    PriorConfig, Seeds,
};
use sampling::Generator;

use crate::fixture::{PRIOR, create_config, create_corpus, train_model};

#[test]
fn corpus_rejects_invalid_tokens_and_offsets() {
    let get_error = |words: Vec<u32>, offsets| Corpus::new(words, offsets, 2).unwrap_err();
    assert_eq!(get_error(vec![], vec![0]), Error::NoTokens);
    assert_eq!(get_error(vec![0, 1], vec![0, 1]), Error::InvalidDocumentOffsets { token_count: 2 });
    assert_eq!(
        get_error(vec![0, 2], vec![0, 2]),
        Error::WordOutOfRange { word_id: 2, vocabulary_size: 2 }
    );
}

#[test]
fn check_corpus_and_create_model_return_the_same_error() {
    let create_seeded = |pair| ModelConfig::Seeded(PRIOR, Seeds::new(vec![pair], 1).unwrap());
    let create_labeled =
        |label_count| ModelConfig::Labeled(PRIOR, Labels::new(label_count, &[vec![0]]).unwrap());
    let cases = [
        (
            ModelConfig::Lda(PriorConfig { topic_count: 1, ..PRIOR }),
            Error::TopicCountOutOfRange { topic_count: 1 },
        ),
        (
            ModelConfig::Lda(PriorConfig { alpha: 0.0, ..PRIOR }),
            Error::AlphaOutOfRange { alpha: 0.0 },
        ),
        (ModelConfig::Lda(PriorConfig { beta: 1e5, ..PRIOR }), Error::BetaOutOfRange { beta: 1e5 }),
        (create_seeded((0, 3)), Error::SeedTopicOutOfRange { topic: 3, topic_count: 3 }),
        (create_seeded((5, 0)), Error::SeedWordOutOfRange { word_id: 5, vocabulary_size: 5 }),
        (create_labeled(4), Error::TooManyLabels { label_count: 4, topic_count: 3 }),
        (create_labeled(2), Error::LabelListCountMismatch { list_count: 1, document_count: 3 }),
    ];
    for (config, expected) in cases {
        assert_eq!(config.check_corpus(&create_corpus()), Err(expected.clone()));
        let model =
            config.create_model(create_corpus(), Initialization::Uniform, Generator::new(1, 0));
        assert_eq!(model.err(), Some(expected));
    }
}

#[test]
fn memory_limits_account_for_phi_and_for_averages() {
    let corpus = Corpus::from_documents([[0]], 300_000).unwrap();
    let prior = PriorConfig { topic_count: 1000, ..PRIOR };
    assert_eq!(ModelConfig::Lda(prior).check_corpus(&corpus), Ok(()));
    assert!(matches!(
        ModelConfig::Uncollapsed(prior).check_corpus(&corpus),
        Err(Error::ChainTooLarge { topic_count: 1000, megabytes: 1200..1220 })
    ));
    assert_eq!(
        Averages::estimate_memory(&corpus, 1000),
        Err(Error::AveragesTooLarge { topic_count: 1000, megabytes: 2400 })
    );
}

#[test]
fn restore_model_rejects_an_inconsistent_state() {
    let config = create_config(ModelKind::Labeled);
    let state = train_model(ModelKind::Labeled, 0).to_state();
    let cases = [
        (vec![0.5; 4], vec![2; 9], Error::AlphaCountMismatch { alpha_count: 4, topic_count: 3 }),
        (
            vec![0.5; 3],
            vec![2; 8],
            Error::AssignmentCountMismatch { assignment_count: 8, token_count: 9 },
        ),
        (vec![0.5; 3], vec![3; 9], Error::TopicOutOfRange { topic: 3, topic_count: 3 }),
        (vec![0.5; 3], vec![0; 9], Error::TopicNotAllowed { document: 2, topic: 0 }),
    ];
    for (alpha, assignments, expected) in cases {
        let state = ModelState { alpha, assignments, ..state.clone() };
        assert_eq!(config.restore_model(create_corpus(), state).err(), Some(expected));
    }
}

#[test]
fn set_prior_rejects_different_seeds() {
    let mut model = train_model(ModelKind::Seeded, 0);
    let unseeded = Prior::new_symmetric(3, 0.5, 0.1).unwrap();
    assert_eq!(model.as_sampler_mut().unwrap().set_prior(unseeded), Err(Error::SupervisionChanged));
}
