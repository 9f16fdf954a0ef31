//! Writes the current state of a run as tables and as the files of other tools.

use std::io::Write;

use export::{ModelResults, counts, ldavis, mallet, tables};

use crate::api::export::ExportFormat;
use crate::error::EngineError;
use crate::queries::inference::MixtureEstimator;
use crate::run::TrainingRun;

/// MALLET's default number of words in a topic's keys.
const TOPIC_KEY_COUNT: usize = 20;

pub fn write_export(
    run: &TrainingRun,
    format: ExportFormat,
    output: &mut dyn Write,
) -> Result<(), EngineError> {
    let prior = run.model().prior();
    let estimator = MixtureEstimator::new(run);
    let results = ModelResults {
        collection: run.corpus.collection(),
        documents: run.corpus.training_documents(),
        alpha: prior.alpha(),
        topic_names: &run.edits.topic_names,
        theta: &|document| estimator.compute_theta(document),
        phi: &|word_id| estimator.estimates.compute_phi(word_id),
    };
    let cleaned_documents = run.corpus.cleaned_documents();
    match format {
        ExportFormat::DocumentTopics => tables::write_document_topics(&results, output),
        ExportFormat::TopicWords => tables::write_topic_words(&results, output),
        ExportFormat::TopWords => tables::write_top_words(&results, &list_clouds(run), output),
        ExportFormat::Vocabulary => tables::write_vocabulary(&results, output),
        ExportFormat::Traces => tables::write_traces(&list_traces(run), output),
        ExportFormat::MalletState => {
            mallet::write_state(&results, prior.beta(), &run.sampler()?.assignments(), output)
        }
        ExportFormat::MalletInput => mallet::write_input(&results, output),
        ExportFormat::MalletDocTopics => mallet::write_doc_topics(&results, output),
        ExportFormat::MalletTopicKeys => {
            let top_words = estimator.estimates.find_top_words(TOPIC_KEY_COUNT);
            mallet::write_topic_keys(&results, &top_words, output)
        }
        ExportFormat::Ldavis => ldavis::write_arguments(&results, output),
        ExportFormat::Uci => counts::write_uci(&cleaned_documents, output),
        ExportFormat::Libsvm => counts::write_libsvm(&cleaned_documents, output),
        ExportFormat::WordList => counts::write_vocabulary(&cleaned_documents, output),
    }?;
    Ok(())
}

/// The word ids and weights of every topic's cloud.
fn list_clouds(run: &TrainingRun) -> Vec<Vec<(u32, f64)>> {
    let model = run.model();
    let averages = run.recorder.clouds().compute_current_averages(model, 0..model.topic_count());
    averages
        .iter()
        .enumerate()
        .map(|(topic, average)| average.compute_cloud(model, topic))
        .collect()
}

/// Every non-empty trace with its column name. Each ends with the value that a snapshot has.
fn list_traces(run: &TrainingRun) -> Vec<(&'static str, Vec<(u32, f64)>)> {
    let model = run.model();
    let mut history = run.recorder.history.clone();
    history.log_likelihood.record_value(model.sweep_count(), model.log_likelihood());
    if let Some(scorer) = &run.recorder.scorer {
        scorer.record_latest_score(&mut history.perplexity);
    }
    let traces = [
        ("log_likelihood_per_token", history.log_likelihood),
        ("held_out_perplexity", history.perplexity),
        ("alpha_sum", history.alpha_sum),
        ("beta", history.beta),
    ];
    traces
        .into_iter()
        .filter(|(_, trace)| !trace.sweeps.is_empty())
        .map(|(column, trace)| (column, trace.points().collect()))
        .collect()
}
