//! Parses the bundled example corpora, which don't need the reader worker.

use corpus::{Collection, Column};

use crate::error::EngineError;

/// Parses a JSON list of `[name, values]` columns: the documents' names, their texts, and then any
/// metadata.
///
/// # Errors
///
/// Fails unless `json` has that shape, with at least two columns, all of the same length.
pub fn parse_example_corpus(json: &[u8]) -> Result<Collection, EngineError> {
    let columns: Vec<(String, Vec<String>)> =
        serde_json::from_slice(json).map_err(|_| EngineError::InvalidExample)?;
    let [(_, names), (_, texts), metadata @ ..] = &columns[..] else {
        return Err(EngineError::InvalidExample);
    };
    if columns.iter().any(|(_, values)| values.len() != names.len()) {
        return Err(EngineError::InvalidExample);
    }
    let mut collection = Collection::from_english_documents(names.iter().zip(texts));
    for (name, values) in metadata {
        collection.columns.push(Column { name: name.clone(), values: values.iter().collect() });
    }
    Ok(collection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_example_corpus_reads_names_texts_and_metadata() {
        let json = br#"[["name", ["a"]], ["text", ["rose"]], ["year", ["1609"]]]"#;
        let collection = parse_example_corpus(json).unwrap();
        assert_eq!((collection.names.get(0), collection.texts.get(0)), ("a", "rose"));
        assert_eq!(collection.find_column("year").unwrap().values.get(0), "1609");
    }

    #[test]
    fn parse_example_corpus_rejects_missing_and_ragged_columns() {
        for json in ["<html>", r#"[["name", ["a"]]]"#, r#"[["name", ["a"]], ["text", []]]"#] {
            assert_eq!(parse_example_corpus(json.as_bytes()), Err(EngineError::InvalidExample));
        }
    }
}
