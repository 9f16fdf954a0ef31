//! JSON Lines, and JSON arrays of records.

use std::collections::BTreeMap;

use import_types::SkipReason;
use serde_json::Value;
use serde_json::value::RawValue;

use super::text_file::TextFile;
use crate::content::Content;
use crate::error::ReadError;
use crate::lines::is_blank;
use crate::source::{Source, SourceFormat};
use crate::table::{Grid, extract_records};

/// Bounds the width for records that use data as keys. Further keys are ignored.
const MAX_COLUMNS: usize = 1000;

pub(super) fn read_json(file: &TextFile) -> Result<Option<Source>, ReadError> {
    let has_json_extension = matches!(file.extension, "json" | "jsonl" | "ndjson");
    let Some(raw_records) = split_records(file.strip_code_fence(), has_json_extension)? else {
        return Ok(None);
    };
    let mut keys = Vec::new();
    let mut grid = Grid::default();
    for raw_record in raw_records {
        let record = serde_json::from_str(raw_record.get()).map_err(to_skip_reason)?;
        let mut cells = vec![String::new(); keys.len()];
        flatten_value("", record, &mut keys, &mut cells);
        grid.push_row(cells.iter().map(String::as_str))?;
    }
    let records = extract_records(Some(keys), grid, None, file.options)?;
    Ok(Some(file.create_source(SourceFormat::Json, Content::Records(records))))
}

/// Returns the records of `text`, or `None` if it is not JSON. They stay unparsed, so that a large
/// file is never held in memory as a tree.
fn split_records(
    text: &str,
    has_json_extension: bool,
) -> Result<Option<Vec<&RawValue>>, SkipReason> {
    if is_blank(text) || !(has_json_extension || text.trim_start().starts_with(['{', '['])) {
        return Ok(None);
    }
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let values: Vec<&RawValue> = match values.collect() {
        Ok(values) => values,
        Err(error) if has_json_extension || text.trim_start().starts_with("{\"") => {
            return Err(to_skip_reason(error));
        }
        Err(_) => return Ok(None),
    };
    let nested_records = if let [root] = values[..] { find_record_array(root) } else { None };
    Ok(Some(nested_records.unwrap_or(values)))
}

/// Returns the items of `root` if it is an array, or else those of its largest field.
fn find_record_array(root: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(root.get()).ok().or_else(|| {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(root.get()).ok()?;
        let largest_field = fields.into_values().max_by_key(|value| value.get().len())?;
        serde_json::from_str(largest_field.get()).ok()
    })
}

/// Stores `value` in the cell for `key`, adding the key if it is new. The keys of nested objects
/// are joined with dots.
fn flatten_value(key: &str, value: Value, keys: &mut Vec<String>, cells: &mut Vec<String>) {
    if let Value::Object(fields) = value {
        for (name, value) in fields {
            let nested_key = if key.is_empty() { name } else { format!("{key}.{name}") };
            flatten_value(&nested_key, value, keys, cells);
        }
        return;
    }
    let key = if key.is_empty() { "text" } else { key };
    if let Some(index) = keys.iter().position(|known| known == key) {
        cells[index] = format_cell(value);
    } else if keys.len() < MAX_COLUMNS {
        keys.push(key.to_owned());
        cells.push(format_cell(value));
    }
}

fn format_cell(value: Value) -> String {
    let join_items = |items: &mut dyn Iterator<Item = Value>| {
        items.map(format_cell).collect::<Vec<_>>().join(", ")
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(items) => join_items(&mut items.into_iter()),
        Value::Object(fields) => join_items(&mut fields.into_values()),
        scalar => scalar.to_string(),
    }
}

fn to_skip_reason(error: serde_json::Error) -> SkipReason {
    SkipReason::InvalidJson { detail: error.to_string() }
}
