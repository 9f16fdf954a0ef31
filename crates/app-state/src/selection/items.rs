//! The selected topic, document, token and group, which all tabs share.

use protocol::topics::explore::DocumentGroup;

use crate::url_state::{InvalidValue, Setting, SettingsReader, parse_integer};

pub const TOPIC: Setting<u32> =
    Setting { name: "topic", label: "Topic", hint: "The topic to look at.", parse: parse_index };

pub const DOCUMENT: Setting<u32> =
    Setting { name: "doc", label: "Document", hint: "", parse: parse_index };

pub const POSITION: Setting<u32> =
    Setting { name: "at", label: "Word", hint: "", parse: parse_index };

pub const GROUP: Setting<u32> = Setting {
    name: "group",
    label: "Period",
    hint: "Whose passages to show. Or click the chart.",
    parse: parse_index,
};

pub const COLUMN: Setting<String> = Setting {
    name: "by",
    label: "Group by",
    hint: "The column that groups the documents.",
    parse: |text| Ok(text.to_owned()),
};

/// Converts a one-based number in the URL to a zero-based index.
fn parse_index(text: &str) -> Result<u32, InvalidValue> {
    parse_integer(text, 1..=1_000_000_000).map(|number| number as u32 - 1)
}

/// All indices are zero-based, and may be out of range for the current run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    topic: Option<u32>,
    pub document: Option<u32>,
    /// The index of a token in `document`, before cleaning.
    pub position: u32,
    /// The metadata column that groups the documents. Empty selects the first suitable column.
    pub column: String,
    group_index: Option<u32>,
}

impl Selection {
    pub fn from_reader(reader: &mut SettingsReader) -> Self {
        Self {
            topic: reader.get(&TOPIC),
            document: reader.get(&DOCUMENT),
            position: reader.get(&POSITION).unwrap_or(0),
            column: reader.get(&COLUMN).unwrap_or_default(),
            group_index: reader.get(&GROUP),
        }
    }

    /// The selected topic, if it is less than `topic_count`.
    pub fn topic(&self, topic_count: u32) -> Option<u32> {
        self.topic.filter(|&topic| topic < topic_count)
    }

    pub fn group(&self) -> Option<DocumentGroup> {
        Some(DocumentGroup { column: self.column.clone(), index: self.group_index? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::url_state::UrlState;

    fn parse_selection(fragment: &str) -> Selection {
        Selection::from_reader(&mut SettingsReader::new(&UrlState::parse(fragment)))
    }

    #[test]
    fn from_reader_converts_url_numbers_to_indices() {
        let selection = parse_selection("#/topics?topic=3&doc=1&at=12&by=year&group=2");
        assert_eq!(selection.topic(6), Some(2));
        assert_eq!(selection.document, Some(0));
        assert_eq!(selection.position, 11);
        assert_eq!(selection.group(), Some(DocumentGroup { column: "year".to_owned(), index: 1 }));
    }

    #[test]
    fn topic_is_none_beyond_topic_count() {
        assert_eq!(parse_selection("#/topics?topic=7").topic(6), None);
    }

    #[test]
    fn parse_index_rejects_zero() {
        assert!(parse_index("0").is_err());
    }
}
