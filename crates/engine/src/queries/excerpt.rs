//! Builds excerpts of a document, with the current topics of its tokens.

use std::ops::Range;

use lda::{Estimates, Topic};

use super::search::SearchResult;
use crate::api::explore::Excerpt;
use crate::api::passage::{Mixture, PassageToken};
use crate::run::TrainingRun;
use crate::text::{extract_passage, truncate_value};

const MAX_METADATA_FIELDS: usize = 12;

/// One document's tokens before cleaning, with their topics and search matches.
pub struct AnnotatedDocument<'a> {
    run: &'a TrainingRun,
    document: usize,
    /// Each token's topic, if it is modeled.
    pub topics: Vec<Option<Topic>>,
    /// Whether each token matches the search.
    pub is_match: Vec<bool>,
}

impl<'a> AnnotatedDocument<'a> {
    pub fn new(run: &'a TrainingRun, document: usize, search: Option<&SearchResult>) -> Self {
        let topics = run.list_token_topics(document).into_iter();
        let raw_word_ids = run.corpus.tokens.document(document).iter();
        let is_match = |&word_id: &u32| search.is_some_and(|search| search.matches_word(word_id));
        Self {
            run,
            document,
            topics: topics.map(|topic| topic.ok().flatten()).collect(),
            is_match: raw_word_ids.map(is_match).collect(),
        }
    }

    /// The page of `page_size` tokens that contains `position`, or else the last page.
    pub fn find_page(&self, position: usize, page_size: usize) -> Range<usize> {
        let token_count = self.topics.len();
        let start = position.min(token_count.saturating_sub(1)) / page_size * page_size;
        start..token_count.min(start + page_size)
    }

    /// The excerpt with the tokens at `positions`. Consecutive excerpts partition the text.
    pub fn build_excerpt(&self, positions: Range<usize>, topic: Option<usize>) -> Excerpt {
        let collection = self.run.corpus.collection();
        let text = collection.texts.get(self.document);
        let mut spans = self.run.corpus.tokens.scan_spans(text).enumerate().skip(positions.start);
        let annotate = |(position, span): (usize, _)| PassageToken {
            span,
            position: position as u32,
            topic: self.topics[position],
            is_match: self.is_match[position],
        };
        let tokens: Vec<_> = spans.by_ref().take(positions.len()).map(annotate).collect();
        let start = match tokens.first() {
            Some(token) if positions.start > 0 => token.span.start,
            _ => 0,
        };
        let end = spans.next().map_or(text.len(), |(_, next_span)| next_span.start);
        let theta = self.compute_theta();
        Excerpt {
            document: self.document as u32,
            document_count: collection.len() as u32,
            name: truncate_value(collection.names.get(self.document)),
            metadata: self.format_metadata(),
            mixture: Mixture::from_fractions(&theta),
            topic_fraction: topic.and_then(|topic| theta.get(topic).copied()),
            passage: extract_passage(text, start..end, tokens),
            first_position: positions.start as u32,
            token_count: self.topics.len() as u32,
        }
    }

    /// θ from the current counts. Empty if the document has no training token.
    fn compute_theta(&self) -> Vec<f64> {
        let model = self.run.model();
        if model.corpus().token_range(self.document).is_empty() {
            return Vec::new();
        }
        Estimates::new(model, None).compute_theta(self.document)
    }

    fn format_metadata(&self) -> String {
        let columns = self.run.corpus.collection().columns.iter();
        let fields: Vec<String> = columns
            .map(|column| (&column.name, column.values.get(self.document)))
            .filter(|(_, value)| !value.is_empty())
            .take(MAX_METADATA_FIELDS)
            .map(|(name, value)| format!("{}: {}", truncate_value(name), truncate_value(value)))
            .collect();
        fields.join(" · ")
    }
}
