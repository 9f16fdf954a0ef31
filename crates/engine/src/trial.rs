//! Runs and compares independent chains: the cells of a grid search, and other seeds.

use checkpoint::v1;
use lda::matching::{TopicProfile, match_topics};
use lda::{Estimates, quality};
use sampling::stats::compute_split_r_hat;

use crate::api::evaluation::{
    ChainComparison, CompareChains, HeldOutScore, TopicStability, Trial, TrialResult,
};
use crate::api::trace::Trace;
use crate::error::EngineError;
use crate::model_builder::resolve_model;
use crate::prepared_corpus::PreparedCorpus;
use crate::queries::{Query, QueryCache};
use crate::run::chain_driver::ChainDriver;
use crate::run::{TrainingRun, schedule, scorer};

/// The number of top words that identify a topic in a comparison.
const TITLE_WORD_COUNT: usize = 6;

/// Runs `trial` on `corpus`, and reports the completed fraction after each sweep.
pub fn run_trial(
    corpus: &PreparedCorpus,
    trial: &Trial,
    mut report_progress: impl FnMut(f64),
) -> Result<TrialResult, EngineError> {
    let settings = &trial.config.model;
    let config = resolve_model(settings, corpus)?.config;
    let mut driver = ChainDriver::new(&config, settings, &corpus.training)?;
    let mut log_likelihood = Trace::default();
    while driver.model.sweep_count() < trial.sweep_count {
        if trial.is_traced && schedule::is_recording_due(&*driver.model) {
            log_likelihood.record_value(driver.model.sweep_count(), driver.model.log_likelihood());
        }
        driver.advance_sweep(usize::MAX);
        report_progress(f64::from(driver.model.sweep_count()) / f64::from(trial.sweep_count));
    }
    let model = &*driver.model;
    log_likelihood.record_value(model.sweep_count(), model.log_likelihood());
    let held_out = corpus.split.as_ref().map(|split| {
        let value = scorer::compute_perplexity(model, split, settings.seed);
        let perplexity = Trace::default().with_value(model.sweep_count(), value);
        HeldOutScore { test_set: split.summary, perplexity }
    });
    let estimates = Estimates::new(model, None);
    let profiles =
        if trial.is_traced { TopicProfile::from_estimates(&estimates) } else { Vec::new() };
    Ok(TrialResult {
        held_out,
        quality: quality::compute_mean_quality(&estimates),
        alpha_sum: model.prior().alpha_sum(),
        beta: model.prior().beta(),
        log_likelihood: log_likelihood.to_thinned(),
        profiles: encode_profiles(profiles),
    })
}

/// Checkpoints store these bytes as they are, so they have the encoding of the file format.
fn encode_profiles(profiles: Vec<TopicProfile>) -> Vec<u8> {
    v1::encode_profiles(&profiles.into_iter().map(Into::into).collect::<Vec<_>>())
}

fn decode_profiles(bytes: &[u8], vocabulary_size: usize) -> Result<Vec<TopicProfile>, EngineError> {
    let profiles: Vec<TopicProfile> =
        v1::decode_profiles(bytes)?.into_iter().map(Into::into).collect();
    let max_word_id = profiles.iter().flat_map(TopicProfile::words).max();
    match max_word_id {
        Some(word_id) if word_id as usize >= vocabulary_size => {
            Err(EngineError::VocabularyMismatch { word_id, vocabulary_size })
        }
        _ => Ok(profiles),
    }
}

impl Query for CompareChains {
    type Output = ChainComparison;

    fn compute_output(
        &self,
        run: &TrainingRun,
        _: &mut QueryCache,
    ) -> Result<Self::Output, EngineError> {
        let corpus = run.corpus();
        let vocabulary_size = corpus.cleaned.vocabulary.len();
        let chains = self.0.iter().map(|result| decode_profiles(&result.profiles, vocabulary_size));
        let chains: Vec<_> = chains.collect::<Result<_, _>>()?;
        let (first, others) = chains.split_first().ok_or(EngineError::NoChainsToCompare)?;
        let format_title = |profile: &TopicProfile| {
            let word_ids = profile.words().take(TITLE_WORD_COUNT);
            word_ids.map(|word_id| corpus.word(word_id)).collect::<Vec<_>>().join(", ")
        };
        let mut topics: Vec<TopicStability> = first
            .iter()
            .map(|profile| TopicStability { words: vec![format_title(profile)], overlaps: vec![] })
            .collect();
        for other in others {
            for (topic, best_match) in topics.iter_mut().zip(match_topics(first, other)) {
                topic
                    .words
                    .push(best_match.map_or_default(|(index, _)| format_title(&other[index])));
                topic.overlaps.push(best_match.map_or(0.0, |(_, overlap)| overlap));
            }
        }
        let traces: Vec<_> =
            self.0.iter().map(|result| discard_first_half(&result.log_likelihood)).collect();
        let r_hat = compute_split_r_hat(&traces).filter(|r_hat| r_hat.is_finite());
        Ok(ChainComparison { r_hat, topics })
    }
}

/// The values of `trace` after half of its last sweep.
fn discard_first_half(trace: &Trace) -> Vec<f64> {
    let middle_sweep = trace.sweeps.last().map_or(0, |last_sweep| last_sweep / 2);
    trace.points().filter(|&(sweep, _)| sweep > middle_sweep).map(|(_, value)| value).collect()
}
