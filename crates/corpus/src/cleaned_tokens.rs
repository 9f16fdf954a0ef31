//! The tokens that remain after cleaning.

use std::sync::Arc;

use strum::EnumCount;

use crate::cleaning::{CleaningOptions, CleaningRule};
use crate::string_array::StringArray;
use crate::tokenizer::Tokens;

/// [`Tokens`] without the words that a cleaning rule removes. The remaining words have consecutive
/// ids from 0, in order of first occurrence. A document that becomes empty keeps its index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CleanedTokens {
    /// The word id of each remaining token, in text order. A model shares this allocation.
    pub word_ids: Arc<Vec<u32>>,
    /// The offset of each document in `word_ids`, followed by the end of the last document.
    pub document_offsets: Vec<u32>,
    /// The word for each id.
    pub vocabulary: StringArray,
    /// For each cleaned word id, the id of the same word in [`Tokens`].
    pub raw_word_ids: Vec<u32>,
    /// For each word id in [`Tokens`], its cleaned id or the rule that removed it.
    pub id_mapping: Vec<Result<u32, CleaningRule>>,
    removed_token_counts: [u32; CleaningRule::COUNT],
}

impl CleanedTokens {
    /// Applies `options` to `tokens`.
    pub fn new(tokens: &Tokens, options: &CleaningOptions) -> Self {
        let mut cleaned = Self::default();
        for (raw_id, rule) in options.match_rules(tokens).into_iter().enumerate() {
            cleaned.id_mapping.push(rule.map_or(Ok(cleaned.raw_word_ids.len() as u32), Err));
            if let Some(rule) = rule {
                cleaned.removed_token_counts[rule as usize] += tokens.word_counts[raw_id];
            } else {
                cleaned.raw_word_ids.push(raw_id as u32);
                cleaned.vocabulary.push(tokens.vocabulary.get(raw_id));
            }
        }

        // Branchless compaction: every token is written, and the length advances only for a kept
        // one. The extra slot takes the writes that follow the last kept token.
        const REMOVED: u32 = u32::MAX;
        let cleaned_ids: Vec<u32> =
            cleaned.id_mapping.iter().map(|mapping| mapping.unwrap_or(REMOVED)).collect();
        let removed_count = cleaned.removed_token_counts.iter().sum::<u32>() as usize;
        let mut word_ids = vec![0; tokens.word_ids.len() - removed_count + 1];
        let mut kept_count = 0;
        cleaned.document_offsets.push(0);
        for document in 0..tokens.document_count() {
            for &raw_id in tokens.document(document) {
                word_ids[kept_count] = cleaned_ids[raw_id as usize];
                kept_count += usize::from(cleaned_ids[raw_id as usize] != REMOVED);
            }
            cleaned.document_offsets.push(kept_count as u32);
        }
        word_ids.pop();
        Self { word_ids: Arc::new(word_ids), ..cleaned }
    }

    /// The number of documents, including empty ones.
    pub fn document_count(&self) -> usize {
        self.document_offsets.len().saturating_sub(1)
    }

    /// The number of documents with at least one token.
    pub fn nonempty_document_count(&self) -> usize {
        self.document_offsets.array_windows().filter(|[start, end]| start < end).count()
    }

    /// The word ids of the document at `index`.
    pub fn document(&self, index: usize) -> &[u32] {
        let start = self.document_offsets[index] as usize;
        let end = self.document_offsets[index + 1] as usize;
        &self.word_ids[start..end]
    }

    /// The number of tokens that `rule` removed.
    pub fn removed_token_count(&self, rule: CleaningRule) -> u32 {
        self.removed_token_counts[rule as usize]
    }

    /// Yields, for each token of `document` before cleaning, its index in
    /// [`word_ids`](Self::word_ids) or the rule that removed it. The items correspond one-to-one
    /// to [`Tokens::scan_spans`].
    pub fn map_token_indices(
        &self,
        tokens: &Tokens,
        document: usize,
    ) -> impl Iterator<Item = Result<usize, CleaningRule>> {
        let mut next_index = self.document_offsets[document] as usize;
        tokens.document(document).iter().map(move |&raw_id| {
            self.id_mapping[raw_id as usize]?;
            next_index += 1;
            Ok(next_index - 1)
        })
    }

    /// Maps per-token `assignments` from a `previous` cleaning of the same `tokens` to this one.
    /// Yields one item per token of `self`: `None` for a token that `previous` had removed.
    pub fn remap_assignments<T: Copy>(
        &self,
        tokens: &Tokens,
        previous: &Self,
        assignments: &[T],
    ) -> impl Iterator<Item = Option<T>> {
        let mut assignments = assignments.iter().copied();
        tokens.word_ids.iter().filter_map(move |&raw_id| {
            let assignment =
                previous.id_mapping[raw_id as usize].ok().and_then(|_| assignments.next());
            self.id_mapping[raw_id as usize].is_ok().then_some(assignment)
        })
    }
}
