//! Text with a topic for each token, and a document's topic mixture.

use std::ops::Range;

use lda::{Topic, UNASSIGNED};
use serde::{Deserialize, Serialize};

use super::typed_array;

/// A range of a document's original text, with its tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    pub text: String,
    /// Five numbers for each [`PassageToken`].
    #[serde(with = "typed_array")]
    encoded_tokens: Vec<u32>,
}

/// One token of a passage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassageToken {
    /// Its byte range in the text.
    pub span: Range<usize>,
    /// Its index among the document's tokens before cleaning.
    pub position: u32,
    /// `None` if the token is not modeled.
    pub topic: Option<Topic>,
    /// Whether it matches the search query.
    pub is_match: bool,
}

impl Passage {
    /// Appends `token`, whose span must follow those of the earlier tokens.
    pub fn push_token(&mut self, token: PassageToken) {
        self.encoded_tokens.extend([
            token.span.start as u32,
            token.span.end as u32,
            token.position,
            token.topic.unwrap_or(UNASSIGNED).into(),
            token.is_match.into(),
        ]);
    }

    /// The tokens, in reading order.
    pub fn words(&self) -> impl Iterator<Item = PassageToken> {
        let (tokens, _) = self.encoded_tokens.as_chunks();
        tokens.iter().map(|&[start, end, position, topic, is_match]| PassageToken {
            span: start as usize..end as usize,
            position,
            topic: Some(topic as Topic).filter(|&topic| topic != UNASSIGNED),
            is_match: is_match != 0,
        })
    }
}

/// The ten largest components of a topic mixture, in descending order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mixture {
    #[serde(with = "typed_array")]
    pub topics: Vec<u32>,
    #[serde(with = "typed_array")]
    pub fractions: Vec<f32>,
}

impl Mixture {
    const MAX_TOPICS: usize = 10;

    /// From the fraction of every topic. Ties are ordered by topic.
    pub fn from_fractions(fractions: &[f64]) -> Self {
        let fraction = |topic: &u32| fractions[*topic as usize];
        let mut topics: Vec<u32> = (0..fractions.len() as u32).collect();
        topics.sort_by(|left, right| fraction(right).total_cmp(&fraction(left)));
        topics.truncate(Self::MAX_TOPICS);
        Self { fractions: topics.iter().map(|topic| fraction(topic) as f32).collect(), topics }
    }

    /// Each topic and its fraction.
    pub fn components(&self) -> impl Iterator<Item = (u32, f64)> {
        self.topics.iter().zip(&self.fractions).map(|(&topic, &fraction)| (topic, fraction.into()))
    }
}
