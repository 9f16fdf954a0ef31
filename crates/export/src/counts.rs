//! The cleaned corpus as sparse word counts, for gensim, scikit-learn and Spark.
//!
//! Document and word ids start at 1. Empty documents keep their ids, so the rows match those of
//! the CSV tables.

use std::io::{self, BufWriter, Write};

use corpus::EncodedDocuments;

use crate::integer::write_integer;

/// Writes the UCI bag-of-words format: the document, word and entry counts, then a line per entry.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_uci(documents: &EncodedDocuments, output: &mut dyn Write) -> io::Result<()> {
    let (_, document_frequencies) = documents.count_frequencies();
    let entry_count: u32 = document_frequencies.iter().sum();
    let document_count = documents.iter().count();
    writeln!(output, "{document_count}\n{}\n{entry_count}", documents.vocabulary.len())?;
    let mut output = BufWriter::new(output);
    for (word_ids, document_id) in documents.iter().zip(1..) {
        for (word_id, count) in to_bag_of_words(word_ids) {
            write_integer(&mut output, document_id, b" ")?;
            write_integer(&mut output, word_id + 1, b" ")?;
            write_integer(&mut output, count, b"\n")?;
        }
    }
    output.flush()
}

/// Writes the LIBSVM format: a line per document, with the document id as its label.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_libsvm(documents: &EncodedDocuments, output: &mut dyn Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    for (word_ids, document_id) in documents.iter().zip(1..) {
        write_integer(&mut output, document_id, b"")?;
        for (word_id, count) in to_bag_of_words(word_ids) {
            output.write_all(b" ")?;
            write_integer(&mut output, word_id + 1, b":")?;
            write_integer(&mut output, count, b"")?;
        }
        output.write_all(b"\n")?;
    }
    output.flush()
}

/// Writes one word per line, in id order.
///
/// # Errors
///
/// Any error of `output`.
pub fn write_vocabulary(documents: &EncodedDocuments, output: &mut dyn Write) -> io::Result<()> {
    documents.vocabulary.iter().try_for_each(|word| writeln!(output, "{word}"))
}

/// Returns `(word id, count)` for each distinct id in `word_ids`, sorted by id.
fn to_bag_of_words(word_ids: &[u32]) -> Vec<(u32, u32)> {
    let mut sorted_ids = word_ids.to_vec();
    sorted_ids.sort_unstable();
    sorted_ids.chunk_by(u32::eq).map(|run| (run[0], run.len() as u32)).collect()
}
