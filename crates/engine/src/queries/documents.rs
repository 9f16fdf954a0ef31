//! Lists documents, and reads one.

use std::ops::Range;

use lda::TopicModel;

use super::excerpt::AnnotatedDocument;
use super::paging::clamp_range;
use super::query::{Query, QueryCache};
use crate::api::explore::{DocumentPage, Excerpt, FindDocuments, ReadDocument};
use crate::error::EngineError;
use crate::run::TrainingRun;

const PASSAGE_TOKEN_COUNT: usize = 40;

impl Query for FindDocuments {
    type Output = DocumentPage;

    fn compute_output(
        &self,
        run: &TrainingRun,
        cache: &mut QueryCache,
    ) -> Result<DocumentPage, EngineError> {
        let topic = self.topic.map(|topic| run.validate_topic(topic)).transpose()?;
        let mut documents = cache.get_or_run_search(&run.corpus, &self.query).documents.clone();
        let group = self.group.as_ref().and_then(|group| {
            let groupings = cache.get_or_build_groupings(&run.corpus);
            let grouping = groupings.iter().find(|grouping| grouping.column == group.column)?;
            let label = grouping.labels.get(group.index as usize)?;
            documents.retain(|&document| {
                grouping.document_groups[document as usize] == Some(group.index)
            });
            Some(format!("{}: {label}", grouping.column))
        });
        let total_count = documents.len() as u32;
        let page = clamp_range(self.offset, Self::PAGE_SIZE, documents.len());
        if let Some(topic) = topic {
            documents = select_top_documents(run.model(), topic, &documents, page.end);
        }
        let search = cache.get_or_run_search(&run.corpus, &self.query);
        let excerpts = documents[page].iter().map(|&document| {
            let document = AnnotatedDocument::new(run, document as usize, Some(search));
            document.build_excerpt(find_best_passage(&document, topic), topic)
        });
        Ok(DocumentPage { total_count, group, excerpts: excerpts.collect() })
    }
}

impl Query for ReadDocument {
    type Output = Excerpt;

    fn compute_output(
        &self,
        run: &TrainingRun,
        cache: &mut QueryCache,
    ) -> Result<Excerpt, EngineError> {
        let document = run.corpus.validate_document(self.document)?;
        let search = cache.get_or_run_search(&run.corpus, &self.query);
        let document = AnnotatedDocument::new(run, document, Some(search));
        let page = document.find_page(self.position as usize, Self::PAGE_TOKEN_COUNT as usize);
        Ok(document.build_excerpt(page, None))
    }
}

/// The first `max_count` of `documents` by descending θ_dk, then by index. Documents without
/// training tokens are last.
fn select_top_documents(
    model: &dyn TopicModel,
    topic: usize,
    documents: &[u32],
    max_count: usize,
) -> Vec<u32> {
    let prior = model.prior();
    // Labels give each document its own Σα.
    let shared_alpha_sum = (!model.capabilities().uses_labels).then(|| prior.alpha_sum());
    let compute_theta = |document: usize| {
        let token_count = model.corpus().token_range(document).len();
        if token_count == 0 {
            return 0.0;
        }
        let alpha_sum =
            shared_alpha_sum.unwrap_or_else(|| prior.document_alphas(document).iter().sum());
        (model.document_topic_count(document, topic) + prior.document_alpha(document, topic))
            / (token_count as f64 + alpha_sum)
    };
    let mut scored: Vec<(f64, u32)> =
        documents.iter().map(|&document| (compute_theta(document as usize), document)).collect();
    let compare = |left: &(f64, u32), right: &(f64, u32)| {
        right.0.total_cmp(&left.0).then(left.1.cmp(&right.1))
    };
    if max_count < scored.len() {
        scored.select_nth_unstable_by(max_count, compare);
        scored.truncate(max_count);
    }
    scored.sort_unstable_by(compare);
    scored.into_iter().map(|(_, document)| document).collect()
}

/// The positions of the passage with the most search matches, and then the most tokens of `topic`.
fn find_best_passage(document: &AnnotatedDocument, topic: Option<usize>) -> Range<usize> {
    /// One search match outweighs a whole passage of the topic's tokens.
    const MATCH_WEIGHT: usize = PASSAGE_TOKEN_COUNT;
    /// The number of tokens of context after the last token that scores.
    const TRAILING_TOKEN_COUNT: usize = 8;
    let score_token = |position: usize| {
        let has_topic = topic.is_some() && document.topics[position].map(usize::from) == topic;
        usize::from(has_topic) + MATCH_WEIGHT * usize::from(document.is_match[position])
    };
    let token_count = document.topics.len();
    let mut score = 0;
    let mut best_score = 0;
    let mut best_end = 0;
    for position in 0..token_count {
        score += score_token(position);
        if let Some(expired) = position.checked_sub(PASSAGE_TOKEN_COUNT - TRAILING_TOKEN_COUNT) {
            score -= score_token(expired);
        }
        if score > best_score {
            best_score = score;
            best_end = position + 1;
        }
    }
    let end = (best_end + TRAILING_TOKEN_COUNT).max(PASSAGE_TOKEN_COUNT).min(token_count);
    end.saturating_sub(PASSAGE_TOKEN_COUNT)..end
}
