//! The state of a run as the page draws it. Its size is independent of the corpus size.

use lda::Capabilities;
use serde::{Deserialize, Serialize};

use super::evaluation::Evaluation;
use super::trace::Trace;
use super::typed_array;
use super::variant::SupervisionSummary;

/// The number of words in a topic's cloud.
pub const CLOUD_WORD_COUNT: usize = 25;

/// The number of topics whose clouds one snapshot holds.
pub const TOPICS_PER_PAGE: usize = 30;

/// The maximum number of characters in a topic's name.
pub const MAX_TOPIC_NAME_LENGTH: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub capabilities: Capabilities,
    pub sweep_count: u32,
    /// Changes whenever a token's topic may have changed, which invalidates query results.
    pub revision: u64,
    /// The number of tokens in each topic.
    #[serde(with = "typed_array")]
    pub topic_sizes: Vec<u32>,
    /// Each topic's name, from the user or the model. Empty if it has none.
    pub topic_names: Vec<String>,
    /// Whether any name differs from the model's default.
    pub has_renamed_topics: bool,
    /// Each topic's three most relevant words, separated by commas.
    pub keywords: Vec<String>,
    /// The clouds of the requested page of topics.
    pub topics: Vec<TopicWords>,
    /// log p(w, z) per token.
    pub log_likelihood: Trace,
    pub evaluation: Evaluation,
    pub supervision: SupervisionSummary,
}

impl Snapshot {
    /// The name of `topic`, if it has one.
    pub fn topic_name(&self, topic: u32) -> Option<&str> {
        self.topic_names.get(topic as usize).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The name of `topic`, or else its keywords.
    pub fn topic_title(&self, topic: u32) -> &str {
        let keywords = self.keywords.get(topic as usize).map_or("", String::as_str);
        self.topic_name(topic).unwrap_or(keywords)
    }

    /// The one-based number and the title of `topic`.
    pub fn topic_label(&self, topic: u32) -> String {
        format!("{} · {}", topic + 1, self.topic_title(topic))
    }

    /// The fraction of the tokens that is assigned to `topic`.
    pub fn topic_fraction(&self, topic: usize) -> f64 {
        f64::from(self.topic_sizes[topic]) / f64::from(self.topic_sizes.iter().sum::<u32>().max(1))
    }
}

/// A topic's top words, by descending weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TopicWords {
    /// The topic's index.
    pub topic: u32,
    pub words: Vec<String>,
    /// p(word | topic), from a moving average of the counts.
    #[serde(with = "typed_array")]
    pub weights: Vec<f32>,
}
