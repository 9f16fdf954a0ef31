//! Tokenizes, cleans and splits documents into the corpus that a model is trained on.

use std::rc::Rc;

use corpus::{
    CleanedTokens, CleaningOptions, Collection, EncodedDocuments, TokenizationMode, Tokenizer,
    Tokens,
};
use import_types::{ImportReport, ImportedCollection};
use lda::{Corpus, Topic, UNASSIGNED};

use crate::api::config::Holdout;
use crate::api::summary::CorpusSize;
use crate::error::EngineError;
use crate::holdout_split::{self, HoldoutSplit};

/// The amount of text that is tokenized between progress reports.
const TOKENIZER_SLICE_BYTES: usize = 1 << 16;

/// A collection under one set of cleaning options and one holdout split.
pub struct PreparedCorpus {
    documents: Rc<ImportedCollection>,
    pub tokens: Rc<Tokens>,
    pub cleaning: CleaningOptions,
    /// Every document, including the held-out ones.
    pub cleaned: CleanedTokens,
    /// Documents and words have the same indices as in `cleaned`. Held-out documents are empty, and
    /// the words that only they contain have ids beyond this vocabulary.
    pub training: Corpus,
    pub(crate) split: Option<Rc<HoldoutSplit>>,
}

/// The reason for which a word is not in the training vocabulary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MissingWordReason {
    #[error("not in the text")]
    Absent,
    #[error("removed by cleaning")]
    Removed,
    #[error("only in held-out documents")]
    HeldOut,
}

impl PreparedCorpus {
    pub(crate) fn new(
        documents: &Rc<ImportedCollection>,
        cleaning: &CleaningOptions,
        holdout: Option<Holdout>,
        report_progress: impl FnMut(f64),
    ) -> Result<Self, EngineError> {
        let mode = cleaning.tokenization_mode();
        let tokens = tokenize_collection(&documents.collection, mode, report_progress)?;
        Self::from_tokens(Rc::clone(documents), Rc::new(tokens), cleaning, holdout)
    }

    /// The same tokens under other options.
    pub(crate) fn with_options(
        &self,
        cleaning: &CleaningOptions,
        holdout: Option<Holdout>,
    ) -> Result<Self, EngineError> {
        Self::from_tokens(Rc::clone(&self.documents), Rc::clone(&self.tokens), cleaning, holdout)
    }

    fn from_tokens(
        documents: Rc<ImportedCollection>,
        tokens: Rc<Tokens>,
        cleaning: &CleaningOptions,
        holdout: Option<Holdout>,
    ) -> Result<Self, EngineError> {
        if tokens.word_ids.is_empty() {
            return Err(EngineError::NoTokens);
        }
        let mut cleaned = CleanedTokens::new(&tokens, cleaning);
        if cleaned.word_ids.is_empty() {
            return Err(EngineError::NoTokensAfterCleaning);
        }
        let (training, split) = match holdout {
            Some(holdout) => {
                let (training, split) =
                    holdout_split::split_documents(&tokens, &mut cleaned, holdout)?;
                (training, Some(Rc::new(split)))
            }
            None => {
                let word_ids = cleaned.word_ids.clone();
                let document_offsets = cleaned.document_offsets.clone();
                (Corpus::new(word_ids, document_offsets, cleaned.vocabulary.len())?, None)
            }
        };
        Ok(Self { documents, tokens, cleaning: cleaning.clone(), cleaned, training, split })
    }

    /// The original documents.
    pub fn collection(&self) -> &Collection {
        &self.documents.collection
    }

    pub(crate) fn import_report(&self) -> &ImportReport {
        &self.documents.report
    }

    pub(crate) fn holdout(&self) -> Option<Holdout> {
        self.split.as_ref().map(|split| split.holdout)
    }

    /// Whether `document` is in the test set.
    pub fn is_held_out(&self, document: usize) -> bool {
        self.split.as_ref().is_some_and(|split| split.is_held_out[document])
    }

    /// The word with `word_id` after cleaning.
    pub(crate) fn word(&self, word_id: u32) -> &str {
        self.cleaned.vocabulary.get(word_id as usize)
    }

    /// Whether the word with `word_id` after cleaning occurs in a training document.
    pub(crate) fn is_trained_word(&self, word_id: u32) -> bool {
        (word_id as usize) < self.training.vocabulary_size()
    }

    /// The id in the training vocabulary of a word as the user typed it.
    pub(crate) fn find_trained_word(&self, spelling: &str) -> Result<u32, MissingWordReason> {
        let raw_id = self.tokens.find_word_id(spelling).ok_or(MissingWordReason::Absent)?;
        let word_id =
            self.cleaned.id_mapping[raw_id as usize].map_err(|_| MissingWordReason::Removed)?;
        self.is_trained_word(word_id).then_some(word_id).ok_or(MissingWordReason::HeldOut)
    }

    /// `document` as an index, if it is in range.
    pub(crate) fn validate_document(&self, document: u32) -> Result<usize, EngineError> {
        let document_count = self.collection().len();
        if document as usize >= document_count {
            return Err(EngineError::DocumentOutOfRange { document, document_count });
        }
        Ok(document as usize)
    }

    /// Maps `topics`, the assignments of `previous`, to the training tokens of this corpus. Both
    /// must have the same tokens and split. A token that `previous` removed is [`UNASSIGNED`].
    pub(crate) fn remap_assignments(&self, previous: &Self, topics: &[Topic]) -> Vec<Topic> {
        // Cleaning is independent of the split, so the mapping covers the held-out tokens too.
        let mut previous_topics = vec![UNASSIGNED; previous.cleaned.word_ids.len()];
        for document in 0..self.training.document_count() {
            let start = previous.cleaned.document_offsets[document] as usize;
            let document_topics = &topics[previous.training.token_range(document)];
            previous_topics[start..][..document_topics.len()].copy_from_slice(document_topics);
        }
        let cleaned_topics: Vec<Topic> = self
            .cleaned
            .remap_assignments(&self.tokens, &previous.cleaned, &previous_topics)
            .map(|topic| topic.unwrap_or(UNASSIGNED))
            .collect();
        let mut training_topics = Vec::with_capacity(self.training.token_count());
        for document in 0..self.training.document_count() {
            let start = self.cleaned.document_offsets[document] as usize;
            let token_count = self.training.token_range(document).len();
            training_topics.extend_from_slice(&cleaned_topics[start..][..token_count]);
        }
        training_topics
    }

    /// The tokens that the model is trained on.
    pub(crate) fn training_documents(&self) -> EncodedDocuments<'_> {
        EncodedDocuments {
            vocabulary: &self.cleaned.vocabulary,
            document_offsets: self.training.document_offsets(),
            word_ids: self.training.words(),
        }
    }

    /// Every cleaned token, including the held-out ones.
    pub(crate) fn cleaned_documents(&self) -> EncodedDocuments<'_> {
        EncodedDocuments {
            vocabulary: &self.cleaned.vocabulary,
            document_offsets: &self.cleaned.document_offsets,
            word_ids: &self.cleaned.word_ids,
        }
    }

    pub(crate) fn size(&self) -> CorpusSize {
        CorpusSize {
            document_count: self.cleaned.nonempty_document_count() as u32,
            token_count: self.cleaned.word_ids.len() as u32,
            vocabulary_size: self.cleaned.vocabulary.len() as u32,
            skipped_file_count: self.import_report().skipped.len() as u32,
        }
    }
}

fn tokenize_collection(
    collection: &Collection,
    mode: TokenizationMode,
    mut report_progress: impl FnMut(f64),
) -> Result<Tokens, EngineError> {
    let mut tokenizer = Tokenizer::new(collection, mode);
    while !tokenizer.process_slice(collection, TOKENIZER_SLICE_BYTES)? {
        report_progress(tokenizer.progress());
    }
    Ok(tokenizer.finish())
}
