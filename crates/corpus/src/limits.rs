//! Size limits of a collection. They keep it well within a 32-bit address space.

/// The maximum total length of the texts, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 400_000_000;

/// The maximum number of tokens before cleaning.
pub const MAX_TOKENS: usize = 80_000_000;

/// The maximum number of distinct spellings.
pub const MAX_SPELLINGS: usize = 10_000_000;

/// The maximum number of documents.
pub const MAX_DOCUMENTS: usize = 5_000_000;
