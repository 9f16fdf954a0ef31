//! The user's changes to a run.

use lda::TopicModel;
use sampling::{Generator, UniformSource};

use crate::api::snapshot::MAX_TOPIC_NAME_LENGTH;
use crate::model_builder::Supervision;

/// Edits apply to the chain's topics, so they persist across changes of cleaning and seed words.
#[derive(Clone, Debug)]
pub struct UserEdits {
    /// Each topic's name. Empty if it has none.
    pub topic_names: Vec<String>,
    /// The token stepper's generator, so that it consumes none of the chain's random numbers.
    pub stepper_generator: Generator,
    pub stepped_token_count: u64,
    /// The number of times that the cleaning options or seed words changed during the run.
    pub corpus_revision: u64,
}

impl UserEdits {
    pub fn new(model: &dyn TopicModel, supervision: &Supervision) -> Self {
        let default_name = |topic| supervision.default_topic_name(topic).to_owned();
        Self {
            topic_names: (0..model.topic_count()).map(default_name).collect(),
            stepper_generator: Generator::new(model.generator().clone().draw_bits(), 0),
            stepped_token_count: 0,
            corpus_revision: 0,
        }
    }

    /// Whether an edit has made the chain differ from a new one with the same configuration.
    pub fn has_changed_chain(&self) -> bool {
        self.corpus_revision != 0 || self.stepped_token_count != 0
    }

    /// Whether any name differs from its default in `supervision`.
    pub fn has_renamed_topics(&self, supervision: &Supervision) -> bool {
        let mut names = self.topic_names.iter().enumerate();
        names.any(|(topic, name)| name != supervision.default_topic_name(topic))
    }

    /// Replaces the name of each topic whose default differs between `previous` and `current`.
    pub fn update_default_names(&mut self, previous: &Supervision, current: &Supervision) {
        for (topic, name) in self.topic_names.iter_mut().enumerate() {
            if current.default_topic_name(topic) != previous.default_topic_name(topic) {
                current.default_topic_name(topic).clone_into(name);
            }
        }
    }

    /// Sets the name of `topic` to `name`, with normalized white space and bounded length.
    pub fn rename_topic(&mut self, topic: usize, name: &str) {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        self.topic_names[topic] = name.chars().take(MAX_TOPIC_NAME_LENGTH).collect();
    }
}
