//! Documents, tokenization and cleaning. This crate knows no file format and no browser.
//!
//! A [`Collection`] is tokenized once, into [`Tokens`]. [`CleaningOptions`] define a filter over
//! word ids, so changed options give new [`CleanedTokens`] without scanning the text again.
//!
//! ```
//! use corpus::{CleanedTokens, CleaningOptions, Collection, TokenizationMode, Tokens};
//!
//! let documents = [("a", "The rose’s thorn"), ("b", "It is a ROSE.")];
//! let collection = Collection::from_english_documents(documents);
//! let tokens = Tokens::new(&collection, TokenizationMode::Words)?;
//! let cleaned = CleanedTokens::new(&tokens, &CleaningOptions::default());
//! assert_eq!(cleaned.vocabulary.iter().collect::<Vec<_>>(), ["rose", "thorn"]);
//! assert_eq!(cleaned.document(0), [0, 1]);
//! assert_eq!(cleaned.document(1), [0]);
//! # Ok::<(), corpus::TokenizeError>(())
//! ```

mod characters;
mod cleaned_tokens;
mod cleaning;
mod collection;
mod encoded_documents;
mod interner;
mod language;
pub mod limits;
mod normalization;
mod scanner;
mod spelling_cache;
mod string_array;
mod tokenizer;

pub use characters::{WORD_BREAK, is_unspaced_script};
pub use cleaned_tokens::CleanedTokens;
pub use cleaning::{CleaningOptions, CleaningRule};
pub use collection::{Collection, Column, DecodeError};
pub use encoded_documents::EncodedDocuments;
pub use language::Language;
pub use string_array::StringArray;
pub use tokenizer::{TokenizationMode, TokenizeError, Tokenizer, Tokens};
