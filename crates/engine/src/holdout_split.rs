//! Splits the cleaned documents into a training set and a test set.

use std::sync::Arc;

use corpus::{CleanedTokens, StringArray, Tokens};
use lda::Corpus;
use lda::holdout::{self, TestSet};

use crate::api::config::Holdout;
use crate::api::evaluation::TestSetSummary;
use crate::error::EngineError;
use crate::random_stream::RandomStream;

/// The held-out documents.
pub struct HoldoutSplit {
    pub holdout: Holdout,
    /// For each document, whether it is held out.
    pub is_held_out: Vec<bool>,
    pub test_set: TestSet,
    pub summary: TestSetSummary,
}

/// Returns the training corpus, in which held-out documents are empty, and the split.
///
/// Renumbers the words of `cleaned` to the ids of the training corpus. Words that occur only in
/// held-out documents get the highest ids.
pub fn split_documents(
    tokens: &Tokens,
    cleaned: &mut CleanedTokens,
    holdout: Holdout,
) -> Result<(Corpus, HoldoutSplit), EngineError> {
    // Eligibility is decided before cleaning, so the split is independent of the cleaning options.
    let is_eligible: Vec<bool> =
        tokens.document_offsets.array_windows().map(|[start, end]| start < end).collect();
    let mut generator = RandomStream::HoldoutSplit.create_generator(holdout.seed);
    let is_held_out = holdout::select_documents(&is_eligible, holdout.fraction, &mut generator);
    let vocabulary_size = renumber_words(cleaned, &is_held_out);

    let documents = 0..is_held_out.len();
    let training_documents = documents
        .clone()
        .map(|document| if is_held_out[document] { &[] } else { cleaned.document(document) });
    let error = EngineError::InsufficientHoldoutText { fraction: holdout.fraction };
    let corpus = match Corpus::from_documents(training_documents, vocabulary_size) {
        Err(lda::Error::NoTokens) => return Err(error),
        result => result?,
    };
    let test_documents = documents
        .filter(|&document| is_held_out[document])
        .map(|document| cleaned.document(document))
        .filter(|word_ids| !word_ids.is_empty());
    let document_count = test_documents.clone().count() as u32;
    let test_set = TestSet::new(&corpus, test_documents).ok_or(error)?;
    let summary = TestSetSummary {
        document_count,
        scored_token_count: test_set.scored_token_count as u32,
        dropped_token_count: test_set.dropped_token_count as u32,
        unigram_perplexity: test_set.unigram_perplexity,
    };
    Ok((corpus, HoldoutSplit { holdout, is_held_out, test_set, summary }))
}

/// Gives the lowest ids to the words of the training documents, and returns their number.
fn renumber_words(cleaned: &mut CleanedTokens, is_held_out: &[bool]) -> usize {
    let mut is_trained = vec![false; cleaned.vocabulary.len()];
    for document in (0..is_held_out.len()).filter(|&document| !is_held_out[document]) {
        for &word_id in cleaned.document(document) {
            is_trained[word_id as usize] = true;
        }
    }
    let (trained_ids, unseen_ids): (Vec<_>, Vec<_>) =
        (0..is_trained.len()).partition(|&word_id| is_trained[word_id]);
    let mut new_ids = vec![0; is_trained.len()];
    let mut vocabulary = StringArray::default();
    let mut raw_word_ids = Vec::new();
    for &old_id in trained_ids.iter().chain(&unseen_ids) {
        new_ids[old_id] = raw_word_ids.len() as u32;
        vocabulary.push(cleaned.vocabulary.get(old_id));
        raw_word_ids.push(cleaned.raw_word_ids[old_id]);
    }
    cleaned.vocabulary = vocabulary;
    cleaned.raw_word_ids = raw_word_ids;
    let mapped_ids = cleaned.id_mapping.iter_mut().flatten();
    for word_id in Arc::make_mut(&mut cleaned.word_ids).iter_mut().chain(mapped_ids) {
        *word_id = new_ids[*word_id as usize];
    }
    trained_ids.len()
}
