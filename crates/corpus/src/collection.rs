//! Documents with their names and metadata, and their serialization.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::string_array::StringArray;

/// A set of documents. `names`, `texts` and each column have one entry per document.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// The name of each document.
    pub names: StringArray,
    /// The text of each document. In unspaced scripts, [`WORD_BREAK`](crate::WORD_BREAK) separates
    /// words.
    pub texts: StringArray,
    /// The metadata columns.
    pub columns: Vec<Column>,
    /// The language and its stop words.
    pub language: Language,
    /// Whether the texts are space-separated tokens, such as those expanded from word counts.
    pub is_pretokenized: bool,
}

/// One metadata field, such as the year, for all documents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    /// The field name.
    pub name: String,
    /// The value for each document; empty where it is missing.
    pub values: StringArray,
}

impl Column {
    /// The name of the default label column.
    pub const LABEL: &str = "label";
}

/// Why [`Collection::from_bytes`] rejected its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum DecodeError {
    /// The buffer is shorter than its length field, or than the text length in that field.
    #[error("The stored documents are damaged: the buffer is truncated at {byte_count} bytes.")]
    Truncated {
        /// The length of the buffer.
        byte_count: usize,
    },
    /// The section after the texts does not deserialize.
    #[error("The stored documents are damaged: the metadata section is malformed.")]
    MalformedMetadata,
    /// The texts are not valid UTF-8.
    #[error("The stored documents are damaged: the text has invalid UTF-8 at byte {offset}.")]
    InvalidUtf8 {
        /// The offset of the first invalid byte.
        offset: usize,
    },
    /// The names, texts and columns differ in length, or a string offset is out of range.
    #[error("The stored documents are damaged: the string offsets are inconsistent.")]
    InconsistentOffsets,
}

impl Collection {
    /// A collection of English documents without metadata, from `(name, text)` pairs.
    pub fn from_english_documents(
        documents: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Self {
        let mut collection = Self { language: Language::english(), ..Self::default() };
        for (name, text) in documents {
            collection.names.push(name.as_ref());
            collection.texts.push(text.as_ref());
        }
        collection
    }

    /// The number of documents.
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// Whether there are no documents.
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Returns the metadata column called `name`.
    pub fn find_column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.name == name)
    }

    /// Serializes the collection and a caller-defined `attachment` for transfer within one build.
    ///
    /// The buffer holds the concatenated texts, then all other fields and `attachment` in postcard
    /// format, then the length of the texts as a little-endian `u32`. The texts come first so that
    /// both directions reuse their allocation.
    ///
    /// # Panics
    ///
    /// If postcard cannot serialize `attachment`.
    pub fn into_bytes(mut self, attachment: &impl Serialize) -> Vec<u8> {
        let mut bytes = std::mem::take(&mut self.texts.buffer).into_bytes();
        let mut trailer = postcard::to_vec(&(&self, attachment))
            .expect("attachment is not serializable by postcard");
        trailer.extend((bytes.len() as u32).to_le_bytes());
        bytes.reserve_exact(trailer.len());
        bytes.extend(trailer);
        bytes
    }

    /// The inverse of [`into_bytes`](Self::into_bytes): returns the collection and the attachment.
    ///
    /// # Errors
    ///
    /// [`DecodeError`] if `bytes` is truncated or corrupt.
    pub fn from_bytes<A: DeserializeOwned>(mut bytes: Vec<u8>) -> Result<(Self, A), DecodeError> {
        let truncated = DecodeError::Truncated { byte_count: bytes.len() };
        let (body, length_field) = bytes.split_last_chunk().ok_or(truncated)?;
        let text_length = u32::from_le_bytes(*length_field) as usize;
        let metadata = body.get(text_length..).ok_or(truncated)?;
        let (mut collection, attachment): (Self, A) =
            postcard::from_bytes(metadata).map_err(|_| DecodeError::MalformedMetadata)?;
        bytes.truncate(text_length);
        collection.texts.buffer = String::from_utf8(bytes).map_err(|error| {
            DecodeError::InvalidUtf8 { offset: error.utf8_error().valid_up_to() }
        })?;
        if !collection.is_valid() {
            return Err(DecodeError::InconsistentOffsets);
        }
        Ok((collection, attachment))
    }

    fn is_valid(&self) -> bool {
        let columns = self.columns.iter().map(|column| &column.values);
        let mut arrays = columns.chain([&self.names, &self.texts]);
        arrays.all(|array| array.len() == self.len() && array.is_valid())
    }
}
