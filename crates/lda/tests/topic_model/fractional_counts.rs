//! Estimates and evaluation on a model with fractional counts, a changing K and no assignments.

use lda::prior_learning::{LearningMethod, PriorLearner};
use lda::quality::score_topics;
use lda::relevance::rank_words;
use lda::similarity::compute_similarities;
use lda::{Averages, Capabilities, Corpus, Estimates, ModelKind, ModelState, Prior, TopicModel};
use sampling::Generator;

use crate::fixture::create_corpus;

/// Divides every token equally among the topics, and doubles K in each sweep.
struct UniformModel {
    corpus: Corpus,
    prior: Prior,
    generator: Generator,
    sweep_count: u32,
}

impl UniformModel {
    fn new() -> Self {
        Self {
            corpus: create_corpus(),
            prior: Prior::new_symmetric(2, 0.5, 0.1).unwrap(),
            generator: Generator::new(1, 0),
            sweep_count: 0,
        }
    }

    fn divide_count(&self, count: usize) -> f64 {
        count as f64 / self.topic_count() as f64
    }
}

impl TopicModel for UniformModel {
    fn capabilities(&self) -> Capabilities {
        Capabilities { has_token_assignments: false, ..ModelKind::Lda.capabilities() }
    }

    fn corpus(&self) -> &Corpus {
        &self.corpus
    }

    fn prior(&self) -> &Prior {
        &self.prior
    }

    fn generator(&self) -> &Generator {
        &self.generator
    }

    fn sweep_count(&self) -> u32 {
        self.sweep_count
    }

    fn cursor(&self) -> usize {
        0
    }

    fn advance_sweep(&mut self, _budget: usize) -> usize {
        self.prior = Prior::new_symmetric(2 * self.topic_count(), 0.5, 0.1).unwrap();
        self.sweep_count += 1;
        self.corpus.token_count()
    }

    fn log_likelihood(&self) -> f64 {
        -(self.corpus.vocabulary_size() as f64).ln()
    }

    fn to_state(&self) -> ModelState {
        ModelState {
            sweep_count: self.sweep_count,
            alpha: self.prior.alpha().to_vec(),
            beta: self.prior.beta(),
            generator: self.generator.clone(),
            assignments: Vec::new(),
        }
    }

    fn topic_sizes(&self) -> Vec<f64> {
        vec![self.divide_count(self.corpus.token_count()); self.topic_count()]
    }

    fn add_document_counts(&self, document: usize, sums: &mut [f64]) {
        for sum in sums {
            *sum += self.divide_count(self.corpus.document(document).len());
        }
    }

    fn read_word_counts(&self, word: u32, row: &mut Vec<(usize, f64)>) {
        let count = self.divide_count(self.corpus.frequencies()[word as usize] as usize);
        row.clear();
        row.extend((0..self.topic_count()).filter(|_| count > 0.0).map(|topic| (topic, count)));
    }
}

#[test]
fn evaluation_reads_fractional_counts() {
    let mut model = UniformModel::new();
    let estimates = Estimates::new(&model, None);
    assert_eq!(model.document_topic_count(2, 1), 2.5);
    assert_eq!(estimates.compute_theta(2), [0.5; 2]);
    assert!((estimates.compute_phi(3)[0] - 1.6 / 5.0).abs() < 1e-12);
    assert_eq!(estimates.find_top_words(1), [[(3, 1.5)]; 2]);
    assert_eq!(rank_words(&model, 1, 1.0, 2), [(3, 1.5), (0, 1.0)]);
    assert!((compute_similarities(&model)[0][1] - 1.0).abs() < 1e-12);
    assert_eq!(score_topics(&estimates)[0].unwrap().exclusivity, 0.5);

    let mut learner = PriorLearner::new(LearningMethod::Minka, 0, Generator::new(1, 1));
    assert!(!learner.update_prior_if_due(&mut model));
}

#[test]
fn averages_restart_when_the_topic_count_changes() {
    let mut model = UniformModel::new();
    let mut averages = Averages::new(model.corpus(), model.topic_count()).unwrap();
    averages.add_sample(&model);
    averages.add_sample(&model);
    assert_eq!(Estimates::new(&model, Some(&averages)).word_counts(3), [1.5; 2]);

    model.finish_sweep();
    assert_eq!(Estimates::new(&model, Some(&averages)).word_counts(3), [0.75; 4]);
    averages.add_sample(&model);
    assert_eq!(averages.sample_count(), 1);
    assert_eq!(Estimates::new(&model, Some(&averages)).document_counts(2), [1.25; 4]);
}
