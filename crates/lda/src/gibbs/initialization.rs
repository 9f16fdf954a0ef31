//! The initial topic assignments.

use sampling::{Generator, UniformSource};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::corpus::Corpus;
use crate::prior::Prior;
use crate::topic::{Topic, UNASSIGNED};

/// How the initial topic of each token is chosen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Initialization {
    /// Uniformly among the topics that the document may use. A seed word starts in a seeded topic.
    #[default]
    Uniform,
    /// From the token's conditional distribution, given the preceding tokens.
    Sequential,
}

impl Initialization {
    /// Returns assignments in reading order. The kernel draws those that are [`UNASSIGNED`].
    pub(super) fn create_assignments(
        self,
        corpus: &Corpus,
        prior: &Prior,
        generator: &mut Generator,
    ) -> Vec<Topic> {
        match self {
            Self::Uniform => draw_uniform_assignments(corpus, prior, generator),
            Self::Sequential => vec![UNASSIGNED; corpus.token_count()],
        }
    }
}

fn draw_uniform_assignments(
    corpus: &Corpus,
    prior: &Prior,
    generator: &mut Generator,
) -> Vec<Topic> {
    let all_topics = 0..prior.topic_count() as Topic;
    let mut allowed_topics: Vec<Topic> = all_topics.clone().collect();
    let mut assignments = Vec::with_capacity(corpus.token_count());
    for document in 0..corpus.document_count() {
        let is_allowed = |&topic: &Topic| prior.document_alpha(document, topic.into()) > 0.0;
        if prior.labels().is_some() {
            allowed_topics = all_topics.clone().filter(is_allowed).collect();
        }
        for &word in corpus.document(document) {
            let uniform = generator.draw_uniform();
            let select_index = |length: usize| (uniform * length as f64) as usize;
            let seed_pairs = prior.seeds().word_pairs(word);
            let seed_pair = seed_pairs.get(select_index(seed_pairs.len()));
            let seed_topic = seed_pair.map(|&(_, topic)| topic).filter(is_allowed);
            let uniform_topic = allowed_topics[select_index(allowed_topics.len())];
            assignments.push(seed_topic.unwrap_or(uniform_topic));
        }
    }
    assignments
}
