//! Groups documents by a label or a date.

use std::collections::{BTreeMap, BTreeSet};

use corpus::{Collection, Column, StringArray};

use super::dates;
use crate::text::truncate_value;

/// A column with more distinct values than this is not categorical.
const MAX_LABEL_COUNT: usize = 1000;

/// The documents, grouped by one column.
pub struct Grouping {
    pub column: String,
    /// The label of each group.
    pub labels: Vec<String>,
    /// For dates, the start of each group's period, in years. Otherwise empty.
    pub times: Vec<f64>,
    /// Each document's index into `labels`.
    pub document_groups: Vec<Option<u32>>,
}

impl Grouping {
    /// A grouping for each eligible column. Labels that most documents have are first, and dates
    /// are last. Document names are searched for dates only if no column has any.
    pub fn list_groupings(collection: &Collection) -> Vec<Self> {
        let mut groupings: Vec<Self> =
            collection.columns.iter().filter_map(Self::from_column).collect();
        if !groupings.iter().any(Self::has_dates) {
            groupings.extend(Self::from_dates("date in the name", &collection.names));
        }
        groupings.sort_by_cached_key(|grouping| {
            let is_unique = grouping.labels.len() == collection.len();
            let is_sparse =
                2 * grouping.document_groups.iter().flatten().count() < collection.len();
            (grouping.has_dates(), is_unique, is_sparse)
        });
        groupings
    }

    pub fn has_dates(&self) -> bool {
        !self.times.is_empty()
    }

    fn from_column(Column { name, values }: &Column) -> Option<Self> {
        Self::from_dates(name, values).or_else(|| Self::from_labels(name, values))
    }

    fn from_dates(column: &str, values: &StringArray) -> Option<Self> {
        let periods = dates::parse_periods(values)?;
        let mut distinct_periods: Vec<_> = periods.iter().flatten().copied().collect();
        distinct_periods.sort_unstable();
        distinct_periods.dedup();
        let find_group = |period: &Option<_>| {
            distinct_periods.binary_search(period.as_ref()?).ok().map(|index| index as u32)
        };
        Some(Self {
            column: column.to_owned(),
            labels: distinct_periods.iter().map(ToString::to_string).collect(),
            times: distinct_periods.iter().map(|period| period.to_years()).collect(),
            document_groups: periods.iter().map(find_group).collect(),
        })
    }

    /// Numeric labels are in ascending order, followed by the others in order of first occurrence.
    fn from_labels(column: &str, values: &StringArray) -> Option<Self> {
        let mut seen_labels = BTreeSet::new();
        let mut labels: Vec<&str> = values
            .iter()
            .map(str::trim)
            .filter(|&value| !value.is_empty() && seen_labels.insert(value))
            .take(MAX_LABEL_COUNT + 1)
            .collect();
        if !(2..=MAX_LABEL_COUNT).contains(&labels.len()) {
            return None;
        }
        let parse_number = |label: &str| label.parse().unwrap_or(f64::INFINITY);
        labels.sort_by(|left, right| parse_number(left).total_cmp(&parse_number(right)));
        let group_by_label: BTreeMap<&str, u32> = labels.iter().copied().zip(0..).collect();
        let find_group = |value: &str| group_by_label.get(value.trim()).copied();
        Some(Self {
            column: column.to_owned(),
            labels: labels.into_iter().map(truncate_value).collect(),
            times: Vec::new(),
            document_groups: values.iter().map(find_group).collect(),
        })
    }
}
