//! A change of selection, as a value that is independent of the current URL.

use super::inside::INSIDE_SECTION;
use super::items::{COLUMN, DOCUMENT, GROUP, POSITION, TOPIC};
use super::tab::{TAB, Tab};
use crate::url_state::{Choice, Parameter, Setting, UrlState};

/// A sequence of edits to the URL's selection. All indices are zero-based.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Navigation {
    edits: Vec<Parameter>,
}

impl Navigation {
    pub fn from_tab(tab: Tab) -> Self {
        Self::default().with_parameter(&TAB, Some(tab.name()))
    }

    /// Opens the token stepper, which is the default section of its tab.
    pub fn new_stepper() -> Self {
        Self::from_tab(Tab::Inside).without_parameter(&INSIDE_SECTION)
    }

    pub fn with_topic(self, topic: u32) -> Self {
        self.with_index(&TOPIC, topic)
    }

    pub fn without_topic(self) -> Self {
        self.without_parameter(&TOPIC)
    }

    /// Selects `document`, and the token at `position` in it.
    pub fn with_token(self, document: u32, position: u32) -> Self {
        let navigation = self.with_index(&DOCUMENT, document);
        match position {
            0 => navigation.without_parameter(&POSITION),
            _ => navigation.with_index(&POSITION, position),
        }
    }

    pub fn without_document(self) -> Self {
        self.without_parameter(&DOCUMENT)
    }

    /// Groups the documents by `column`. Clears the group, whose index is specific to a column.
    pub fn with_column(self, column: &str) -> Self {
        self.without_group().with_parameter(&COLUMN, Some(column))
    }

    /// Selects group `index` of `column`. Clears the document, which may not be in that group.
    pub fn with_group(self, column: &str, index: u32) -> Self {
        self.with_parameter(&COLUMN, Some(column)).with_index(&GROUP, index).without_document()
    }

    pub fn without_group(self) -> Self {
        self.without_parameter(&GROUP)
    }

    /// Returns `url` with the edits applied in order.
    #[must_use]
    pub fn apply_to_url(&self, url: &UrlState) -> UrlState {
        self.edits.iter().fold(url.clone(), |url, (name, value)| match value {
            Some(value) => url.with(name, value),
            None => url.without(name),
        })
    }

    fn with_index(self, setting: &Setting<u32>, index: u32) -> Self {
        self.with_parameter(setting, Some(index + 1))
    }

    fn without_parameter<T>(self, setting: &Setting<T>) -> Self {
        self.with_parameter(setting, None::<&str>)
    }

    fn with_parameter<T>(mut self, setting: &Setting<T>, value: Option<impl ToString>) -> Self {
        self.edits.push(setting.to_parameter(value));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn apply_to_query(navigation: &Navigation, query: &str) -> String {
        let url = navigation.apply_to_url(&UrlState::parse(&format!("#/topics?{query}")));
        url.to_string().replace("#/topics?", "")
    }

    #[test]
    fn apply_writes_one_based_numbers_and_keeps_other_settings() {
        let navigation = Navigation::from_tab(Tab::Documents).with_topic(0).with_token(4, 9);
        assert_eq!(apply_to_query(&navigation, "k=6"), "k=6&tab=documents&topic=1&doc=5&at=10");
    }

    #[test]
    fn with_token_omits_first_position() {
        assert_eq!(apply_to_query(&Navigation::default().with_token(1, 0), "at=7"), "doc=2");
    }

    #[test]
    fn with_group_clears_document() {
        let navigation = Navigation::default().with_group("year", 2);
        assert_eq!(apply_to_query(&navigation, "doc=3"), "by=year&group=3");
    }

    #[test]
    fn with_column_clears_group() {
        let navigation = Navigation::default().with_column("party");
        assert_eq!(apply_to_query(&navigation, "by=year&group=3"), "by=party");
    }

    #[test]
    fn new_stepper_clears_inside_section() {
        assert_eq!(apply_to_query(&Navigation::new_stepper(), "inside=prior"), "tab=inside");
    }
}
