//! CSV tables for spreadsheets, R and pandas. Topics are numbered from 1, as on screen.

use std::io::{self, Write};

use crate::csv::{CsvWriter, Dialect};
use crate::results::{ModelResults, RankedWords};
use crate::word_frequencies::WordFrequencies;

/// Writes a row per input document: its name, metadata, training token count and topic
/// proportions. A metadata column whose name collides with another column is prefixed with
/// `input_`.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_document_topics(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let collection = results.collection;
    let mut header = vec!["document".to_owned()];
    for column in &collection.columns {
        let mut name = column.name.clone();
        while name == "tokens" || name.starts_with("topic_") || header.contains(&name) {
            name.insert_str(0, "input_");
        }
        header.push(name);
    }
    header.push("tokens".to_owned());
    header.extend(format_topic_columns(results));

    let mut writer = CsvWriter::new(Dialect::Spreadsheet, header);
    for (document, word_ids) in results.documents.iter().enumerate() {
        writer.write_text(collection.names.get(document));
        for column in &collection.columns {
            writer.write_text(column.values.get(document));
        }
        writer.write_integer(word_ids.len() as u64);
        writer.write_probabilities(to_single_precision((results.theta)(document)));
        writer.end_row();
        writer.flush_rows(output)?;
    }
    writer.flush_rows(output)
}

/// Writes a row per topic and a column per word, most frequent first. The names of the first two
/// columns contain a space, so they cannot collide with a word.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_topic_words(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let word_ids = WordFrequencies::new(&results.documents).ranked_word_ids;
    let words = word_ids.iter().map(|&word_id| results.word(word_id));
    let header = ["topic number", "topic name"].into_iter().chain(words);
    let mut writer = CsvWriter::new(Dialect::Spreadsheet, header);
    results.visit_topic_rows(&word_ids, |topic, probabilities| {
        writer.write_integer(topic as u64 + 1);
        writer.write_text(&results.topic_names[topic]);
        writer.write_probabilities(probabilities.iter().copied());
        writer.end_row();
        writer.flush_rows(output)
    })?;
    writer.flush_rows(output)
}

/// Writes a row per entry of `top_words`, which is indexed by topic.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_top_words(
    results: &ModelResults,
    top_words: &[RankedWords],
    output: &mut dyn Write,
) -> io::Result<()> {
    let header = ["topic", "name", "rank", "word", "probability"];
    let mut writer = CsvWriter::new(Dialect::Spreadsheet, header);
    for (topic, ranked_words) in top_words.iter().enumerate() {
        for (&(word_id, probability), rank) in ranked_words.iter().zip(1..) {
            writer.write_integer(topic as u64 + 1);
            writer.write_text(&results.topic_names[topic]);
            writer.write_integer(rank);
            writer.write_text(results.word(word_id));
            writer.write_probabilities([probability as f32]);
            writer.end_row();
        }
    }
    writer.flush_rows(output)
}

/// Writes a row per word, most frequent first: its count, its document frequency and its
/// probability in each topic.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_vocabulary(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let frequencies = WordFrequencies::new(&results.documents);
    let leading_columns = ["word", "count", "documents"].map(String::from);
    let header = leading_columns.into_iter().chain(format_topic_columns(results));
    let mut writer = CsvWriter::new(Dialect::Spreadsheet, header);
    for word_id in frequencies.ranked_word_ids {
        writer.write_text(results.word(word_id));
        writer.write_integer(frequencies.word_counts[word_id as usize].into());
        writer.write_integer(frequencies.document_frequencies[word_id as usize].into());
        writer.write_probabilities(to_single_precision((results.phi)(word_id)));
        writer.end_row();
        writer.flush_rows(output)?;
    }
    writer.flush_rows(output)
}

/// Writes a row per recorded sweep and a column per trace. Each trace is a name and its
/// `(sweep, value)` points, sorted by sweep.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_traces(traces: &[(&str, Vec<(u32, f64)>)], output: &mut dyn Write) -> io::Result<()> {
    let mut sweeps: Vec<u32> =
        traces.iter().flat_map(|(_, points)| points).map(|&(sweep, _)| sweep).collect();
    sweeps.sort_unstable();
    sweeps.dedup();
    let header = ["sweep"].into_iter().chain(traces.iter().map(|&(name, _)| name));
    let mut writer = CsvWriter::new(Dialect::Spreadsheet, header);
    for sweep in sweeps {
        writer.write_integer(sweep.into());
        for (_, points) in traces {
            match points.binary_search_by_key(&sweep, |&(point_sweep, _)| point_sweep) {
                Ok(index) => writer.write_float(points[index].1),
                Err(_) => writer.write_text(""),
            }
        }
        writer.end_row();
    }
    writer.flush_rows(output)
}

fn format_topic_columns(results: &ModelResults) -> impl Iterator<Item = String> + use<> {
    (1..=results.topic_count()).map(|topic_number| format!("topic_{topic_number}"))
}

fn to_single_precision(values: Vec<f64>) -> impl Iterator<Item = f32> {
    values.into_iter().map(|value| value as f32)
}
