//! Parses each document's labels from a metadata column.

use std::collections::BTreeMap;

use corpus::{Collection, Column};
use lda::{Labels, Prior, Topic};

use crate::api::variant::{ModelVariant, SupervisionSummary};
use crate::error::EngineError;
use crate::prepared_corpus::PreparedCorpus;
use crate::text::truncate_value;

const MAX_TOPIC_COUNT: usize = *Prior::TOPIC_COUNT_RANGE.end();

/// A summary lists no column if there are more than this. The user then types the name.
const MAX_SUMMARY_COLUMNS: usize = 100;

/// The maximum number of columns that an error lists.
const MAX_ERROR_COLUMNS: usize = 20;

/// A column with one of these names takes precedence in detection.
const PREFERRED_COLUMN_NAMES: [&str; 7] =
    [Column::LABEL, "labels", "tag", "tags", "category", "categories", "class"];

/// The labels that a model is trained on.
pub struct ResolvedLabels {
    pub labels: Labels,
    /// The names of the labels, followed by those of the background topics.
    pub topic_names: Vec<String>,
    pub summary: SupervisionSummary,
}

/// Parses the labels that `variant` specifies, and hides those of the held-out documents.
pub fn resolve_labels(
    variant: &ModelVariant,
    corpus: &PreparedCorpus,
) -> Result<ResolvedLabels, EngineError> {
    let LabelColumn { name: column, label_names, mut document_labels } =
        find_label_column(corpus.collection(), variant)?;
    let label_count = label_names.len();
    let background_topic_count = variant.background_topic_count as usize;
    if !Prior::TOPIC_COUNT_RANGE.contains(&label_count.saturating_add(background_topic_count)) {
        return Err(EngineError::LabeledTopicCountOutOfRange {
            column,
            label_count,
            background_topic_count,
            max_topic_count: MAX_TOPIC_COUNT,
        });
    }
    let unlabeled_count = document_labels.iter().filter(|labels| labels.is_empty()).count();
    for (document, labels) in document_labels.iter_mut().enumerate() {
        if corpus.is_held_out(document) {
            labels.clear();
        }
    }
    let mut topic_names = label_names;
    topic_names.extend((1..=background_topic_count).map(|number| format!("Background {number}")));
    let columns = &corpus.collection().columns;
    let listed_columns = if columns.len() <= MAX_SUMMARY_COLUMNS { &columns[..] } else { &[] };
    let summary = SupervisionSummary {
        label_column: column,
        available_columns: listed_columns.iter().map(|column| column.name.clone()).collect(),
        label_count: label_count as u32,
        unlabeled_document_count: unlabeled_count as u32,
        ..SupervisionSummary::default()
    };
    Ok(ResolvedLabels { labels: Labels::new(label_count, &document_labels)?, topic_names, summary })
}

/// A metadata column, parsed as labels.
pub struct LabelColumn {
    name: String,
    /// The distinct labels, ordered by [`build_sort_key`].
    label_names: Vec<String>,
    /// For each document, indices into `label_names`.
    pub document_labels: Vec<Vec<Topic>>,
}

/// Parses the column that `variant` names. Without one, it takes a column with a preferred name,
/// else the first categorical column, else the first column with two labels.
pub fn find_label_column(
    collection: &Collection,
    variant: &ModelVariant,
) -> Result<LabelColumn, EngineError> {
    let columns = &collection.columns;
    let find_by_name = |name: &str| {
        columns.iter().find(|column| build_sort_key(&column.name) == build_sort_key(name))
    };
    let parse = |column| LabelColumn::from_column(column, variant.label_separators.as_deref());
    if let Some(name) = &variant.label_column {
        let column = find_by_name(name).ok_or_else(|| {
            let listed_columns = columns.iter().take(MAX_ERROR_COLUMNS);
            EngineError::UnknownLabelColumn {
                column: truncate_value(name),
                available_columns: listed_columns
                    .map(|column| truncate_value(&column.name))
                    .collect(),
            }
        })?;
        return parse(column);
    }
    let parse_candidate = |column| parse(column).ok().filter(|parsed| parsed.label_names.len() > 1);
    let preferred_column = PREFERRED_COLUMN_NAMES.into_iter().find_map(find_by_name);
    if let Some(candidate) = preferred_column.and_then(parse_candidate) {
        return Ok(candidate);
    }
    let mut fallback = None;
    for candidate in columns.iter().filter_map(parse_candidate) {
        if candidate.is_categorical() {
            return Ok(candidate);
        }
        fallback.get_or_insert(candidate);
    }
    fallback.map_or_else(|| parse(preferred_column.ok_or(EngineError::NoLabels)?), Ok)
}

impl LabelColumn {
    /// Whether the labels repeat, and are not all integers.
    fn is_categorical(&self) -> bool {
        self.label_names.len() < self.document_labels.len()
            && !self.label_names.iter().all(|name| is_integer(name))
    }

    fn from_column(column: &Column, separators: Option<&str>) -> Result<Self, EngineError> {
        let has_list_separators = column.values.as_concatenated().contains([';', '|']);
        let separators = separators.unwrap_or(if has_list_separators { ";|" } else { "," });
        let name = truncate_value(&column.name);
        let mut spelling_by_key = BTreeMap::new();
        for label in column.values.iter().flat_map(|value| split_labels(value, separators)) {
            spelling_by_key.entry(build_sort_key(label)).or_insert(label);
            if spelling_by_key.len() > MAX_TOPIC_COUNT {
                let max_label_count = MAX_TOPIC_COUNT;
                return Err(EngineError::TooManyLabels { column: name, max_label_count });
            }
        }
        if spelling_by_key.is_empty() {
            return Err(EngineError::EmptyLabelColumn { column: name });
        }
        let label_names = spelling_by_key.values().map(|&label| label.to_owned()).collect();
        let topic_by_key: BTreeMap<String, Topic> = spelling_by_key.into_keys().zip(0..).collect();
        let parse_cell = |value| {
            let labels = split_labels(value, separators);
            labels.map(|label| topic_by_key[&build_sort_key(label)]).collect()
        };
        let document_labels = column.values.iter().map(parse_cell).collect();
        Ok(Self { name, label_names, document_labels })
    }
}

/// The labels in a cell, which may be a Python or JSON list.
fn split_labels<'a>(value: &'a str, separators: &'a str) -> impl Iterator<Item = &'a str> {
    let list_items = value.trim().strip_prefix('[').and_then(|inner| inner.strip_suffix(']'));
    let is_padding = move |character: char| {
        character.is_whitespace() || (list_items.is_some() && "'\"".contains(character))
    };
    list_items
        .unwrap_or(value)
        .split(|character| separators.contains(character))
        .map(move |label| label.trim_matches(is_padding))
        .filter(|label| !label.is_empty())
}

/// The key that identifies and orders a label: case-insensitive, with 2 before 10.
fn build_sort_key(label: &str) -> String {
    if is_integer(label) { format!("{label:>20}") } else { label.trim().to_lowercase() }
}

fn is_integer(label: &str) -> bool {
    label.bytes().all(|byte| byte.is_ascii_digit())
}
