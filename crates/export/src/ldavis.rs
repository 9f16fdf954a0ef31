//! The arguments of `pyLDAvis.prepare`, as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::results::ModelResults;
use crate::word_frequencies::WordFrequencies;

/// Writes a JSON object for `pyLDAvis.prepare(**json.load(file))`. Documents without tokens are
/// omitted, and topics keep their order.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_arguments(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let frequencies = WordFrequencies::new(&results.documents);
    let word_ids = &frequencies.ranked_word_ids;
    let vocabulary: Vec<&str> = word_ids.iter().map(|&word_id| results.word(word_id)).collect();
    let word_counts: Vec<u32> =
        word_ids.iter().map(|&word_id| frequencies.word_counts[word_id as usize]).collect();
    let lengths = results.documents.iter().map(<[u32]>::len);
    let (nonempty_documents, document_lengths): (Vec<usize>, Vec<usize>) =
        lengths.enumerate().filter(|&(_, length)| length > 0).unzip();

    write!(output, "{{\"sort_topics\":false")?;
    write_field(output, "vocab", &vocabulary)?;
    write_field(output, "term_frequency", &word_counts)?;
    write_field(output, "doc_lengths", &document_lengths)?;
    // The two matrices may not fit in memory, so they are streamed by row.
    write!(output, ",\n\"topic_term_dists\":[")?;
    results.visit_topic_rows(word_ids, |topic, phi| write_matrix_row(output, topic, phi))?;
    write!(output, "],\n\"doc_topic_dists\":[")?;
    for (row_index, document) in nonempty_documents.into_iter().enumerate() {
        let theta: Vec<f32> =
            (results.theta)(document).into_iter().map(|proportion| proportion as f32).collect();
        write_matrix_row(output, row_index, &theta)?;
    }
    writeln!(output, "]}}")
}

fn write_matrix_row(output: &mut dyn Write, row_index: usize, values: &[f32]) -> io::Result<()> {
    output.write_all(if row_index == 0 { b"\n" } else { b",\n" })?;
    Ok(serde_json::to_writer(output, values)?)
}

fn write_field(output: &mut dyn Write, name: &str, value: &impl Serialize) -> io::Result<()> {
    write!(output, ",\n\"{name}\":")?;
    Ok(serde_json::to_writer(output, value)?)
}
