//! MALLET's file formats. Documents and topics are numbered from 0, as in MALLET.

use std::io::{self, BufWriter, Write};

use corpus::Column;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::integer::write_integer;
use crate::results::{ModelResults, RankedWords};

/// Writes the gzipped `--output-state` format: three header lines, then a line per token with its
/// topic from `assignments`. Type indices follow first occurrence, as `--input-state` requires.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_state(
    results: &ModelResults,
    beta: f64,
    assignments: &[u16],
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 16, GzEncoder::new(output, Compression::fast()));
    write!(file, "#doc source pos typeindex type topic\n#alpha : ")?;
    results.alpha.iter().try_for_each(|alpha| write!(file, "{alpha} "))?;
    writeln!(file, "\n#beta : {beta}")?;

    let mut type_indices = vec![None; results.documents.vocabulary.len()];
    let mut type_count = 0;
    let mut assignments = assignments.iter();
    for (word_ids, document) in results.documents.iter().zip(0..) {
        for ((&word_id, &topic), position) in word_ids.iter().zip(&mut assignments).zip(0..) {
            let type_index = *type_indices[word_id as usize].get_or_insert_with(|| {
                type_count += 1;
                type_count - 1
            });
            write_integer(&mut file, document, b" NA ")?;
            write_integer(&mut file, position, b" ")?;
            write_integer(&mut file, type_index, b" ")?;
            file.write_all(results.word(word_id).as_bytes())?;
            file.write_all(b" ")?;
            write_integer(&mut file, topic.into(), b"\n")?;
        }
    }
    file.into_inner().map_err(io::IntoInnerError::into_error)?.finish().map(drop)
}

/// Writes the corpus of the state in the `import-file` format: name, label and tokens per line.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_input(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let labels = results.collection.find_column(Column::LABEL);
    for (document, word_ids) in results.documents.iter().enumerate() {
        let name = sanitize_field(results.collection.names.get(document));
        let label = sanitize_field(labels.map_or("", |labels| labels.values.get(document)));
        let words: Vec<&str> = word_ids.iter().map(|&word_id| results.word(word_id)).collect();
        writeln!(output, "{name}\t{label}\t{}", words.join(" "))?;
    }
    Ok(())
}

/// Writes the `--output-doc-topics` format: index, name and topic proportions per document.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_doc_topics(results: &ModelResults, output: &mut dyn Write) -> io::Result<()> {
    let mut float_buffer = zmij::Buffer::new();
    for (document, name) in results.collection.names.iter().enumerate() {
        write!(output, "{document}\t{}", sanitize_field(name))?;
        for proportion in (results.theta)(document) {
            write!(output, "\t{}", float_buffer.format(proportion))?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// Writes the `--output-topic-keys` format: index, α and `top_words` per topic.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_topic_keys(
    results: &ModelResults,
    top_words: &[RankedWords],
    output: &mut dyn Write,
) -> io::Result<()> {
    for (topic, ranked_words) in top_words.iter().enumerate() {
        let words: Vec<&str> =
            ranked_words.iter().map(|&(word_id, _)| results.word(word_id)).collect();
        writeln!(output, "{topic}\t{}\t{}", results.alpha[topic], words.join(" "))?;
    }
    Ok(())
}

/// MALLET ends a name or label at whitespace or a comma, and requires both to be non-empty.
fn sanitize_field(text: &str) -> String {
    let field = text.replace(|character: char| character.is_whitespace() || character == ',', "_");
    if field.is_empty() { "NA".to_owned() } else { field }
}
