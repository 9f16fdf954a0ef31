//! Writes a run in format version 1.

use std::borrow::Cow;
use std::io::{self, Write};

use checkpoint::v1;
use lda::Averages;

use super::conversion::encode_history;
use crate::api::config::RunConfig;
use crate::api::metadata::RunMetadata;
use crate::run::TrainingRun;

/// Writes the part of a file that follows the documents. `run` must be at the end of a sweep.
pub fn write_run(
    run: &TrainingRun,
    metadata: RunMetadata,
    output: &mut dyn Write,
) -> io::Result<()> {
    let state = run.model().to_state();
    let count_averages = run.recorder.count_averages.as_ref();
    let documents = run.corpus.training_documents();
    let config = RunConfig { cleaning: run.corpus.cleaning.clone(), model: run.settings.clone() };
    let saved = v1::Run {
        metadata: metadata.into(),
        config: config.into(),
        chain: v1::ChainState {
            sweep_count: state.sweep_count,
            alpha: state.alpha,
            beta: state.beta,
            generator: state.generator.into(),
            averaged_sweep_count: count_averages.map_or(0, Averages::sample_count),
        },
        tokens: v1::Tokens {
            vocabulary: documents.vocabulary.iter().map(Cow::Borrowed).collect(),
            document_offsets: Cow::Borrowed(documents.document_offsets),
            word_ids: Cow::Borrowed(documents.word_ids),
            topics: state.assignments,
        },
        edits: run.edits.clone().into(),
        history: encode_history(run.recorder.history.clone(), run.driver.learner.clone()),
        clouds: run.recorder.clouds().clone().into(),
        count_sums: count_averages
            .into_iter()
            .flat_map(Averages::sums)
            .map(Cow::Borrowed)
            .collect(),
    };
    saved.write_sections(output)
}
