//! Updates one token of a run, and reports every term of its conditional distribution.

use lda::conditional::Conditional;
use lda::{Pseudocounts, Topic};
use sampling::{Generator, UniformSource};

use super::excerpt::AnnotatedDocument;
use crate::api::inspection::{ConditionalTerm, STEP_PAGE_TOKEN_COUNT, StepToken, TokenStep};
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::run::TrainingRun;
use crate::text::truncate_value;

/// The number of rows that fit on a projector.
const MAX_TERM_COUNT: usize = 10;

struct TokenLocation {
    document: usize,
    /// The index among the document's tokens before cleaning.
    position: usize,
    /// The index in the training corpus.
    token: usize,
}

pub fn step_token(run: &mut TrainingRun, request: StepToken) -> Result<TokenStep, EngineError> {
    let first_document = run.corpus.validate_document(request.document)?;
    let TokenLocation { document, position, token } =
        find_modeled_token(&run.corpus, first_document, request.position as usize)
            .ok_or(EngineError::NoTokensAfterCleaning)?;
    // A sweep in progress holds a sample of φ, which the new assignment would invalidate.
    if request.draw && run.model().capabilities().samples_parameters {
        run.finish_sweep();
    }
    let mut generator = run.edits.stepper_generator.clone();
    let conditional = run.sampler()?.compute_conditional(token, &mut generator);
    let drawn = request.draw.then(|| resample_token(run, token, &conditional, generator));
    let drawn = drawn.transpose()?.map(|(uniform, topic)| (uniform, u32::from(topic)));

    let previous_topic = u32::from(conditional.current_topic);
    let drawn_topic = drawn.map_or(previous_topic, |(_, topic)| topic);
    let weights = conditional.weights();
    let total_weight: f64 = weights.iter().sum();
    let topics = select_displayed_topics(&weights, [previous_topic, drawn_topic]);
    let document = AnnotatedDocument::new(run, document, None);
    let page = document.find_page(position, STEP_PAGE_TOKEN_COUNT as usize);
    Ok(TokenStep {
        sweep_count: run.model().sweep_count(),
        excerpt: document.build_excerpt(page, None),
        position: position as u32,
        word: truncate_value(run.corpus.word(run.corpus.training.words()[token])),
        previous_topic,
        drawn,
        terms: topics.into_iter().map(|topic| build_term(&conditional, topic)).collect(),
        probabilities: weights.iter().map(|weight| weight / total_weight).collect(),
    })
}

/// Assigns `token` a topic drawn from `conditional`, and returns the uniform variate and the topic.
/// `generator` becomes the stepper's generator.
fn resample_token(
    run: &mut TrainingRun,
    token: usize,
    conditional: &Conditional,
    mut generator: Generator,
) -> Result<(f64, Topic), EngineError> {
    let sampler = run.driver.model.as_sampler_mut().ok_or(EngineError::NoTokenAssignments)?;
    let uniform = generator.draw_uniform();
    let topic = conditional.select_topic(uniform);
    sampler.reassign_token(token, topic);
    run.edits.stepper_generator = generator;
    run.edits.stepped_token_count += 1;
    Ok((uniform, topic))
}

/// The first training token of `document` at or after `position`. If there is none, the first one
/// of the following documents, wrapping around.
fn find_modeled_token(
    corpus: &PreparedCorpus,
    document: usize,
    position: usize,
) -> Option<TokenLocation> {
    let training = &corpus.training;
    let find_in_document = |document: usize, min_position: usize| {
        let indices = corpus.cleaned.map_token_indices(&corpus.tokens, document).enumerate();
        indices
            .filter(|(_, index)| index.is_ok())
            .zip(training.token_range(document))
            .map(|((position, _), token)| TokenLocation { document, position, token })
            .find(|location| location.position >= min_position)
    };
    let next_token = training.token_range(document).end % training.token_count();
    find_in_document(document, position)
        .or_else(|| find_in_document(training.find_document(next_token), 0))
}

/// `required_topics` and the others with the largest `weights`, in ascending order.
fn select_displayed_topics(weights: &[f64], required_topics: [u32; 2]) -> Vec<u32> {
    let priority = |topic: &u32| {
        if required_topics.contains(topic) { f64::MAX } else { weights[*topic as usize] }
    };
    let mut topics: Vec<u32> = (0..weights.len() as u32).collect();
    topics.sort_by(|left, right| priority(right).total_cmp(&priority(left)));
    // If some topics are omitted, the page uses the last row for their total.
    topics.truncate(MAX_TERM_COUNT - usize::from(weights.len() > MAX_TERM_COUNT));
    topics.sort_unstable();
    topics
}

fn build_term(conditional: &Conditional, topic: u32) -> ConditionalTerm {
    let term = &conditional.terms[topic as usize];
    let Pseudocounts { alpha, beta, beta_sum } = term.prior;
    ConditionalTerm {
        topic,
        counts: term.counts.map(f64::from),
        priors: [alpha, beta, beta_sum],
        factors: [term.document_factor, term.word_factor, term.weight],
    }
}
