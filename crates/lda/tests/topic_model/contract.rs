//! Properties that hold for every kind of model.

use lda::ModelKind;
use lda::prior_learning::{LearningMethod, PriorLearner};
use lda::reference::Counts;
use sampling::Generator;
use strum::VariantArray;

use crate::fixture::{create_config, create_corpus, train_model};

fn to_floats(counts: &[u32]) -> Vec<f64> {
    counts.iter().copied().map(f64::from).collect()
}

#[test]
fn capabilities_describe_the_created_model() {
    for &kind in ModelKind::VARIANTS {
        let config = create_config(kind);
        assert_eq!(config.kind(), kind);
        assert_eq!(config.check_corpus(&create_corpus()), Ok(()));

        let mut model = train_model(kind, 10);
        let capabilities = config.capabilities();
        assert_eq!(model.capabilities(), capabilities);
        assert_eq!(model.topic_count(), config.topic_count());
        assert_eq!(model.as_sampler().is_some(), capabilities.has_token_assignments);
        assert_eq!(model.prior().labels().is_some(), capabilities.uses_labels);
        assert_eq!(!model.prior().seeds().is_empty(), capabilities.uses_seed_words);
        let mut learner = PriorLearner::new(LearningMethod::Minka, 0, Generator::new(1, 1));
        assert_eq!(learner.update_prior_if_due(&mut *model), capabilities.learns_priors);
    }
}

#[test]
fn count_accessors_match_the_assignments() {
    for &kind in ModelKind::VARIANTS {
        let model = train_model(kind, 3);
        let Some(sampler) = model.as_sampler() else { continue };
        let expected = Counts::new(model.corpus(), model.topic_count(), &sampler.assignments());
        assert_eq!(model.topic_sizes(), to_floats(&expected.topic));
        for (document, counts) in expected.document_topic.iter().enumerate() {
            assert_eq!(model.document_topic_counts(document), to_floats(counts));
            assert_eq!(model.document_topic_count(document, 1), f64::from(counts[1]));
        }
        let mut row = Vec::new();
        for (counts, word) in expected.word_topic.iter().zip(0..) {
            let to_row = |counts: Vec<f64>| {
                Vec::from_iter(counts.into_iter().enumerate().filter(|&(_, count)| count > 0.0))
            };
            let mut counts = to_floats(counts);
            model.read_word_counts(word, &mut row);
            assert_eq!(row, to_row(counts.clone()));

            for (topic, count) in counts.iter_mut().enumerate() {
                *count += f64::from(model.prior().seeds().pseudocount(word, topic));
            }
            model.read_word_counts_with_seeds(word, &mut row);
            assert_eq!(row, to_row(counts));
        }
    }
}

#[test]
fn restore_model_continues_identically_with_a_learned_prior() {
    for &kind in ModelKind::VARIANTS {
        let mut original = train_model(kind, 10);
        let mut learner = PriorLearner::new(LearningMethod::Minka, 0, Generator::new(1, 1));
        learner.update_prior_if_due(&mut *original);
        let config = create_config(kind);
        let mut restored = config.restore_model(create_corpus(), original.to_state()).unwrap();
        for _ in 0..5 {
            original.finish_sweep();
            restored.finish_sweep();
        }
        assert_eq!(restored.to_state(), original.to_state(), "{kind:?}");
        assert_eq!(restored.sweep_count(), 15);
    }
}
