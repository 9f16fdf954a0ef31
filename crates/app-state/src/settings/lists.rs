//! Parses and formats lists of words or names.

use crate::url_state::{Setting, UrlState};

/// Each separator of items or lists, with its escape sequence inside an item.
const ESCAPES: [(&str, &str); 5] =
    [(",", "%2C"), (";", "%3B"), ("，", "%EF%BC%8C"), ("、", "%E3%80%81"), ("；", "%EF%BC%9B")];

fn escape_item(item: &str) -> String {
    ESCAPES
        .iter()
        .fold(item.to_owned(), |item, (separator, escape)| item.replace(separator, escape))
}

fn unescape_item(item: &str) -> String {
    ESCAPES
        .iter()
        .fold(item.to_owned(), |item, (separator, escape)| item.replace(escape, separator))
}

/// Parses a comma-separated list. Empty items are omitted.
pub fn parse_list(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(unescape_item).collect()
}

/// Parses a list that is separated by commas, including CJK commas, or by white space.
pub fn parse_words(text: &str) -> Vec<String> {
    let is_separator = |character: char| character.is_whitespace() || "，、".contains(character);
    parse_list(&text.replace(is_separator, ","))
}

pub fn format_list(items: &[String], separator: &str) -> String {
    items.iter().map(|item| escape_item(item)).collect::<Vec<_>>().join(separator)
}

/// A copy of `url` in which `setting` has the value `items`.
#[must_use]
pub fn with_list(url: &UrlState, setting: &Setting<Vec<String>>, items: &[String]) -> UrlState {
    let text = (!items.is_empty()).then(|| format_list(items, ","));
    url.with_optional(setting.name, text.as_deref())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_words_inverts_format_list_for_items_with_separators() {
        let items = ["1,000", "a;b", "甲，乙", "丙、丁；"].map(String::from);
        let text = format_list(&items, ", ");
        assert!(!text.contains([';', '；']));
        assert_eq!(parse_words(&text), items);
    }
}
