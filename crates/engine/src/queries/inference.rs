//! Infers the topics of documents that the model was not trained on.

use std::ops::Range;

use corpus::{Collection, Tokens, is_unspaced_script};
use lda::{Estimates, Inference, Topic};
use sampling::Generator;

use super::query::{Query, QueryCache};
use crate::api::evaluation::{InferTopics, InferenceResult};
use crate::api::passage::{Mixture, PassageToken};
use crate::api::variant::{GetLabelAccuracy, LabelAccuracy};
use crate::error::EngineError;
use crate::random_stream::RandomStream;
use crate::run::TrainingRun;
use crate::supervision::labels::find_label_column;
use crate::text::extract_passage;

/// The maximum number of tokens in the passage of an [`InferenceResult`].
const MAX_PASSAGE_TOKENS: usize = 2000;

/// The maximum length of a word of an unspaced script, in characters.
const MAX_UNSPACED_WORD_LENGTH: usize = 8;

/// Estimates the topic mixtures of documents under the current topics of a run.
pub struct MixtureEstimator<'a> {
    run: &'a TrainingRun,
    pub estimates: Estimates<'a>,
    /// Every inference starts from this state, so its result is independent of the others.
    generator: Generator,
}

impl<'a> MixtureEstimator<'a> {
    pub fn new(run: &'a TrainingRun) -> Self {
        let generator = RandomStream::Inference.create_generator(run.settings.seed);
        Self { run, estimates: run.estimates(), generator }
    }

    /// θ of `document`. If the model uses labels, that of a held-out document is inferred from its
    /// words, so that its labels can be predicted.
    pub fn compute_theta(&self, document: usize) -> Vec<f64> {
        let corpus = self.run.corpus();
        if !self.run.model().capabilities().uses_labels || !corpus.is_held_out(document) {
            return self.estimates.compute_theta(document);
        }
        let mut word_ids = corpus.cleaned.document(document).to_vec();
        word_ids.retain(|&word_id| corpus.is_trained_word(word_id));
        self.run_inference(&word_ids).compute_mixture()
    }

    fn run_inference(&self, word_ids: &[u32]) -> Inference {
        let mut inference = Inference::new(&self.estimates, word_ids);
        inference.finish_sampling(&mut self.generator.clone());
        inference
    }
}

impl Query for InferTopics {
    type Output = InferenceResult;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let text = &self.0[..self.0.floor_char_boundary(Self::MAX_TEXT_BYTES)];
        let spans = tokenize_text(&run.corpus.tokens, text);
        let find_word =
            |span: &Range<usize>| run.corpus.find_trained_word(&text[span.clone()]).ok();
        let word_ids: Vec<Option<u32>> = spans.iter().map(find_word).collect();
        let known_word_ids: Vec<u32> = word_ids.iter().copied().flatten().collect();
        let inference = MixtureEstimator::new(run).run_inference(&known_word_ids);

        let end = spans.get(MAX_PASSAGE_TOKENS).map_or(text.len(), |span| span.start);
        let mut topics = inference.find_most_probable_topics().into_iter();
        let tokens =
            spans.into_iter().zip(&word_ids).zip(0..).map(|((span, word_id), position)| {
                let topic = word_id.and_then(|_| topics.next());
                PassageToken { span, position, topic, is_match: false }
            });
        Ok(InferenceResult {
            passage: extract_passage(text, 0..end, tokens.take(MAX_PASSAGE_TOKENS)),
            mixture: Mixture::from_fractions(&inference.compute_mixture()),
            token_count: word_ids.len() as u32,
            known_token_count: known_word_ids.len() as u32,
        })
    }
}

impl Query for GetLabelAccuracy {
    type Output = LabelAccuracy;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let label_count =
            run.model().prior().labels().ok_or(EngineError::UnlabeledModel)?.label_count();
        let column = find_label_column(run.corpus.collection(), &run.settings.variant)?;
        let estimator = MixtureEstimator::new(run);
        let mut accuracy = LabelAccuracy::default();
        for (document, true_labels) in column.document_labels.iter().enumerate() {
            if run.corpus.is_held_out(document) && !true_labels.is_empty() {
                let theta = estimator.compute_theta(document);
                let predicted_label = (0..label_count)
                    .fold(0, |best, label| if theta[label] > theta[best] { label } else { best });
                accuracy.tested_count += 1;
                accuracy.correct_count +=
                    u32::from(true_labels.contains(&(predicted_label as Topic)));
            }
        }
        Ok(accuracy)
    }
}

/// The byte ranges of the tokens of `text`. Typed Chinese or Japanese has no word breaks, so it is
/// segmented by the longest match in the vocabulary of `tokens`.
fn tokenize_text(tokens: &Tokens, text: &str) -> Vec<Range<usize>> {
    let is_known = |word: &str| tokens.find_word_id(word).is_some();
    let mut spans = Vec::new();
    for Range { mut start, end } in tokens.scan_spans(text) {
        let needs_segmentation =
            text[start..end].starts_with(is_unspaced_script) && !is_known(&text[start..end]);
        while needs_segmentation && let Some(first_character) = text[start..end].chars().next() {
            let remaining = &text[start..end];
            let length = remaining
                .char_indices()
                .take(MAX_UNSPACED_WORD_LENGTH)
                .map(|(offset, character)| offset + character.len_utf8())
                .filter(|&length| is_known(&remaining[..length]))
                .last()
                .unwrap_or(first_character.len_utf8());
            spans.push(start..start + length);
            start += length;
        }
        if start < end {
            spans.push(start..end);
        }
    }
    spans
}

/// The texts of `collection` as one document, truncated just beyond
/// [`InferTopics::MAX_TEXT_BYTES`].
pub fn concatenate_texts(collection: &Collection) -> String {
    let mut output = String::new();
    for text in collection.texts.iter().filter(|text| !text.is_empty()) {
        let remaining_bytes = (InferTopics::MAX_TEXT_BYTES + 1).saturating_sub(output.len());
        if remaining_bytes == 0 {
            break;
        }
        if !output.is_empty() {
            output.push_str("\n\n");
        }
        output.push_str(&text[..text.ceil_char_boundary(remaining_bytes)]);
    }
    output
}
