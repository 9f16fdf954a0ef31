//! A chain's tokens and their topics, with the vocabulary that gives the word ids their meaning.

use std::collections::HashMap;

use corpus::{EncodedDocuments, StringArray};
use lda::{Topic, UNASSIGNED};
use serde::{Deserialize, Serialize};

/// A chain's tokens and their topics, in reading order.
///
/// It has its own vocabulary, so it can be applied to the same text under another tokenizer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenAssignments {
    /// The word for each id.
    pub vocabulary: StringArray,
    /// The index of each document's first token, followed by the token count.
    pub document_offsets: Vec<u32>,
    /// Each token's index in `vocabulary`.
    pub word_ids: Vec<u32>,
    /// Each token's topic.
    pub topics: Vec<Topic>,
}

impl TokenAssignments {
    /// Whether `documents` have exactly these tokens, with the same ids.
    pub fn has_same_tokens(&self, documents: &EncodedDocuments) -> bool {
        self.document_offsets == documents.document_offsets
            && self.word_ids == documents.word_ids
            && self.vocabulary == *documents.vocabulary
    }

    /// The topic of each token of `documents`.
    ///
    /// The nth occurrence of a word in a document gets the topic of the nth stored occurrence, or
    /// [`UNASSIGNED`] if there is none.
    pub fn into_topics(self, documents: &EncodedDocuments) -> Vec<Topic> {
        if self.has_same_tokens(documents) {
            return self.topics;
        }
        let vocabulary = documents.vocabulary;
        let id_by_word: HashMap<&str, usize> = vocabulary.iter().zip(0..).collect();
        let new_ids: Vec<Option<usize>> =
            self.vocabulary.iter().map(|word| id_by_word.get(word).copied()).collect();
        // For each word, a stack of its topics in the current document, with the first on top.
        let mut topic_stacks = vec![Vec::new(); vocabulary.len()];
        let mut topics = Vec::with_capacity(documents.word_ids.len());
        let mut token_ranges =
            self.document_offsets.array_windows().map(|&[start, end]| start as usize..end as usize);
        for word_ids in documents.iter() {
            let token_range = token_ranges.next().unwrap_or_default();
            let stored_tokens = token_range.filter_map(|token| {
                Some((new_ids[self.word_ids[token] as usize]?, self.topics[token]))
            });
            for (word_id, topic) in stored_tokens.clone().rev() {
                topic_stacks[word_id].push(topic);
            }
            for &word_id in word_ids {
                topics.push(topic_stacks[word_id as usize].pop().unwrap_or(UNASSIGNED));
            }
            for (word_id, _) in stored_tokens {
                topic_stacks[word_id].clear();
            }
        }
        topics
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn into_topics_matches_occurrences_under_another_tokenization() {
        let stored = TokenAssignments {
            vocabulary: ["a", "b", "removed"].into_iter().collect(),
            document_offsets: vec![0, 4, 5],
            word_ids: vec![0, 2, 1, 0, 1],
            topics: vec![1, 2, 3, 4, 5],
        };
        let documents = EncodedDocuments {
            vocabulary: &["added", "b", "a"].into_iter().collect(),
            document_offsets: &[0, 3, 5],
            word_ids: &[2, 0, 2, 1, 1],
        };
        assert!(!stored.has_same_tokens(&documents));
        assert_eq!(stored.into_topics(&documents), [1, UNASSIGNED, 4, 5, UNASSIGNED]);
    }
}
