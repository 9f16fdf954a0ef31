//! Conventional column names. All comparisons ignore ASCII case.

/// Names of a text column.
pub(super) const TEXT_COLUMN_NAMES: [&str; 12] = [
    "text",
    "content",
    "body",
    "abstract",
    "review",
    "comment",
    "description",
    "desc",
    "message",
    "tweet",
    "response",
    "sentence",
];

/// Names of a column that identifies the documents, in order of preference.
pub(super) const IDENTIFIER_COLUMN_NAMES: [&str; 9] =
    ["name", "document", "doc", "doc_id", "filename", "file", "title", "id", "docid"];

const METADATA_COLUMN_NAMES: [&str; 5] = ["label", "year", "date", "author", "category"];

pub(super) fn contains_name(names: &[impl AsRef<str>], name: &str) -> bool {
    names.iter().any(|candidate| candidate.as_ref().eq_ignore_ascii_case(name))
}

/// Whether `cell` is a conventional name of a text, identifier or metadata column.
pub(crate) fn is_common_column_name(cell: &str) -> bool {
    let name = cell.trim();
    contains_name(&TEXT_COLUMN_NAMES, name)
        || contains_name(&IDENTIFIER_COLUMN_NAMES, name)
        || contains_name(&METADATA_COLUMN_NAMES, name)
}
