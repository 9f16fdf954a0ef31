//! Size limits of input files. [`corpus::limits`] has those of the resulting collection.

/// The maximum size of one file in bytes, after decompression if it is in an archive.
pub const MAX_FILE_BYTES: usize = 500_000_000;

/// The maximum total decompressed size of all archives, in bytes.
pub const MAX_EXTRACTED_BYTES: usize = 1_000_000_000;

/// The maximum nesting depth of archives.
pub const MAX_ARCHIVE_DEPTH: usize = 4;

/// The maximum number of cells in a table, and in the metadata of a collection.
pub const MAX_CELLS: usize = 150_000_000;

/// The maximum size of a stop word file, in bytes.
pub const MAX_STOP_WORD_FILE_BYTES: usize = 200_000;

pub(crate) const BYTES_PER_MEGABYTE: usize = 1_000_000;
