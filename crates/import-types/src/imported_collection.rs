//! The result of an import.

use corpus::{Collection, DecodeError};

use crate::report::ImportReport;

/// A collection with the report of its import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportedCollection {
    /// The documents.
    pub collection: Collection,
    /// What the import read, detected and skipped.
    pub report: ImportReport,
}

impl ImportedCollection {
    /// Serializes the value for transfer between workers of one build. The encoding is not stable;
    /// checkpoints have their own.
    pub fn into_bytes(self) -> Vec<u8> {
        self.collection.into_bytes(&self.report)
    }

    /// The inverse of [`into_bytes`](Self::into_bytes).
    ///
    /// # Errors
    ///
    /// [`DecodeError`] if `bytes` is truncated or corrupt.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, DecodeError> {
        let (collection, report) = Collection::from_bytes(bytes)?;
        Ok(Self { collection, report })
    }
}

/// Wraps a collection that the importer did not produce, such as an example. The report lists only
/// its language, if that is known.
impl From<Collection> for ImportedCollection {
    fn from(collection: Collection) -> Self {
        let code = &collection.language.code;
        let languages = Vec::from_iter((!code.is_empty()).then(|| code.clone()));
        Self { collection, report: ImportReport { languages, ..ImportReport::default() } }
    }
}
