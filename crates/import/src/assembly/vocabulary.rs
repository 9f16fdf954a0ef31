//! Matches files of word counts with their vocabulary files.

use std::collections::BTreeSet;

use import_types::{ImportError, SkipReason, SkippedFile};

use crate::content::{Content, Records};
use crate::source::Source;

/// Converts each source of counts to records, using the large enough word list whose path is most
/// similar to its own. Removes those word lists from `sources` and returns their number. Counts
/// without a vocabulary move to `skipped`.
pub(super) fn apply_vocabularies(
    sources: &mut Vec<Source>,
    skipped: &mut Vec<SkippedFile>,
) -> Result<usize, ImportError> {
    let mut vocabulary_indices = BTreeSet::new();
    for index in 0..sources.len() {
        let Source { path, content: Content::Counts(counts), .. } = &sources[index] else {
            continue;
        };
        let vocabulary_size = counts.vocabulary_size;
        let Some((vocabulary_index, words)) = find_vocabulary(sources, path, vocabulary_size)
        else {
            let reason = SkipReason::MissingVocabulary { vocabulary_size };
            skipped.push(SkippedFile { path: path.clone(), reason });
            continue;
        };
        let texts = counts.expand_to_texts(&words)?;
        sources[index].content =
            Content::Records(Records { texts, is_pretokenized: true, ..Records::default() });
        vocabulary_indices.insert(vocabulary_index);
    }
    for &index in vocabulary_indices.iter().rev() {
        sources.remove(index);
    }
    sources.retain(|source| !matches!(source.content, Content::Counts(_)));
    Ok(vocabulary_indices.len())
}

/// Returns the index and words of the best vocabulary for the counts at `counts_path`. Among
/// equally similar paths, a list of exactly `vocabulary_size` words is preferred.
fn find_vocabulary<'a>(
    sources: &'a [Source],
    counts_path: &str,
    vocabulary_size: usize,
) -> Option<(usize, Vec<&'a str>)> {
    let candidates = sources.iter().enumerate().filter_map(|(index, source)| {
        let Content::Prose(prose) = &source.content else { return None };
        let words = parse_vocabulary(&prose.text).filter(|words| words.len() >= vocabulary_size)?;
        Some((index, words))
    });
    candidates.max_by_key(|(index, words)| {
        (count_shared_parts(counts_path, &sources[*index].path), words.len() == vocabulary_size)
    })
}

/// Returns one term per line of `text`, or `None` if most lines have several words.
fn parse_vocabulary(text: &str) -> Option<Vec<&str>> {
    let lines = text.trim_end().lines();
    let phrase_count =
        lines.clone().filter(|line| line.split_whitespace().nth(1).is_some()).count();
    (2 * phrase_count <= lines.clone().count()).then(|| lines.map(str::trim).collect())
}

/// Counts the alphanumeric parts of `path` that occur in `other_path`. "docword.kos.txt" and
/// "vocab.kos.txt" share two.
fn count_shared_parts(path: &str, other_path: &str) -> usize {
    let is_delimiter = |character: char| !character.is_alphanumeric();
    let is_shared = |part: &&str| other_path.split(is_delimiter).any(|other| other == *part);
    path.split(is_delimiter).filter(is_shared).count()
}
