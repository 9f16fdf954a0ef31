//! Combines the sources into one collection.

mod builder;
mod vocabulary;

use import_types::{ImportError, ImportOptions, ImportedCollection, SkippedFile};

use self::builder::CollectionBuilder;
use self::vocabulary::apply_vocabularies;
use crate::path::to_sort_key;
use crate::source::{Source, SourceFormat};

/// Builds the collection. The result does not depend on the order of `sources` or `skipped`.
pub(crate) fn assemble_collection(
    mut sources: Vec<Source>,
    mut skipped: Vec<SkippedFile>,
    options: ImportOptions,
) -> Result<ImportedCollection, ImportError> {
    // The first sort breaks ties between files with the same path.
    sources.sort_by(|left, right| {
        left.path.cmp(&right.path).then_with(|| left.content.text().cmp(right.content.text()))
    });
    sources.sort_by_cached_key(|source| to_sort_key(&source.path));
    let vocabulary_count = apply_vocabularies(&mut sources, &mut skipped)?;
    skipped.sort_by_cached_key(|file| (to_sort_key(&file.path), file.reason.to_string()));

    let mut builder = CollectionBuilder::new(&sources, options);
    for _ in 0..vocabulary_count {
        builder.record_format(SourceFormat::Vocabulary);
    }
    for source in sources {
        builder.add_source(source)?;
    }
    builder.finish(skipped)
}
